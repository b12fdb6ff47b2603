extension PivotTable {
  /// With more keys than this, the parts of a stack cannot be told apart, so its totals are drawn.
  private static let mostStacked = 8
  private static let mostPlotsOnPage = 3

  /// The table as bars, with a plot for each measure. Figures that bars cannot show stay a table.
  ///
  /// - Parameter largestFirst: It also drops the rows of nothing but zeros. Without it, rows are in their natural order, unless they are too many to show.
  package func pages(colors: SeriesColors, largestFirst: Bool = false) -> [ReportPage] {
    let keys = columnKeys.count > Self.mostStacked && scenarioAxis != .columns ? [] : Array(columnKeys.indices)
    let mostOnPage = keys.isEmpty ? Self.mostPlotsOnPage : 1
    return stride(from: 0, to: measures.count, by: mostOnPage).map { first in
      let own = Array(measures.indices[first...].prefix(mostOnPage))
      return page(of: own, columns: keys, colors: colors, largestFirst: largestFirst)
    }
  }

  private func page(of shown: [Int], columns: [Int], colors: SeriesColors, largestFirst: Bool) -> ReportPage {
    let isStacked = measures[shown[0]].addsUp && !columns.isEmpty && scenarioAxis != .columns
    var rows = rowKeys.indices.filter { row in !largestFirst || shown.contains { values(row: row)[$0].number != 0 } }
    let isCut = rows.count > Plot.mostBars / (isStacked ? 1 : max(1, columns.count))
    if largestFirst || isCut {
      let sizes = rowKeys.indices.map {
        values(row: $0, column: scenarioAxis == .columns ? 0 : nil)[shown[0]].number ?? -.infinity
      }
      rows.sort { sizes[$0] > sizes[$1] }
    }
    let keys: [Int?] = columns.isEmpty ? [nil] : columns
    let parts = shown.flatMap { measure in keys.map { (measure: measure, column: $0) } }
    let cells = parts.map { part in rows.map { values(row: $0, column: part.column)[part.measure] } }
    let table = ReportTable(
      rowFields.joined(separator: " and ").asHeading, labels: rows.map { rowKeys[$0].label },
      columns: zip(parts, cells).map { part, values in
        let measure = measures[part.measure]
        return (
          part.column.map { [columnKeys[$0]].label } ?? measure.heading, measure.style(for: values), values.map(\.cell)
        )
      })

    let plots = shown.map { measure in
      let series = parts.indices.filter { parts[$0].measure == measure }.map { index in
        let color = parts[index].column.map { colors.color(of: columnKeys[$0], in: columnField ?? "") }
        return Plot.Series(column: index + 1, color: color ?? measures[measure].color)
      }
      return Plot(
        kind: isStacked ? .stackedBars : .bars, table: table, series: series,
        valueTitle: measures[measure].heading(for: figures[measure]))
    }
    let canDraw = !rows.isEmpty && shown.allSatisfy { figures[$0].canBeDrawn }
    let grouping = (rowFields + (columns.isEmpty ? [] : [columnField ?? ""])).map(\.inSentence).joined(
      separator: " and ")
    let remarks = [
      isCut && canDraw ? "The \(plots[0].count) largest of \(Wording.number(rows.count))." : nil,
      columns.isEmpty && !columnKeys.isEmpty ? "\(columnField?.asHeading ?? "") has too many values to draw." : nil,
      cells.joined().contains(where: \.isWithheld) ? ReportPage.noteOnWithheld : nil,
    ]
    return ReportPage(
      title: "\(shown.map { measures[$0].heading }.joined(separator: " and ")) by \(grouping)",
      remark: (totals(of: shown) + remarks.compactMap(\.self)).joined(separator: " "), tables: [table],
      look: canDraw ? .plots(plots) : .table)
  }

  /// `In all: headcount 59, FTE 57.3.`
  private func totals(of shown: [Int]) -> [String] {
    let totals = shown.compactMap { measure in
      values()[measure].number.map {
        "\(measures[measure].heading.inSentence) \(measures[measure].style(for: figures[measure]).text($0))"
      }
    }
    return totals.isEmpty ? [] : ["In all: \(totals.joined(separator: ", "))."]
  }
}

extension PivotTable.Measure {
  /// `Headcount`, `FTE`, `Median pay`, or its own name.
  var heading: String {
    guard isShortForm, description == formulaText else { return description.asHeading }
    let words = ["people": "Headcount", "fte": "FTE", "sum": "Total", "min": "Least", "max": "Greatest"]
    return description.split(separator: ":", maxSplits: 1).enumerated().map {
      $0 == 0 ? words[String($1)] ?? String($1) : String($1)
    }
    .joined(separator: " ").asHeading
  }

  /// With the currency of its values.
  func heading(for values: [PivotTable.Value]) -> String {
    heading + (values.lazy.compactMap(\.currency).first.map { " (\($0))" } ?? "")
  }

  var color: String {
    self == .people
      ? Palette.colors[0]
      : self == .fte ? Palette.colors[4] : self == .vacancies ? Palette.colors[1] : Palette.colors[3]
  }

  /// On a chart, large amounts have no cents, and FTE has one decimal.
  func style(for values: [PivotTable.Value]) -> NumberStyle {
    let largestWithCents = 1000.0
    if self == .fte { return NumberStyle(decimals: min(1, decimals(for: values))) }
    return NumberStyle(
      decimals: values.contains { abs($0.number ?? 0) >= largestWithCents } ? 0 : decimals(for: values))
  }
}

extension [PivotTable.Value] {
  /// Bars cannot show dates or text, and would compare dollars with yen.
  var canBeDrawn: Bool {
    allSatisfy { $0.day == nil && $0.text == nil && !$0.mixesCurrencies } && Set(compactMap(\.currency)).count <= 1
  }
}

extension [String] {
  /// The keys of a group as one name.
  var label: String { map { $0.isEmpty ? "(none)" : $0 }.joined(separator: " · ") }
}

extension String {
  /// A heading of one word, as it stands inside a sentence: `site`, but `FTE` and `Cost Centre`.
  var inSentence: String { dropFirst().contains(where: \.isUppercase) ? self : lowercased() }
}
