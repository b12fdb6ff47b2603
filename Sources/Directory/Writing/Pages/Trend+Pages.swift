/// A trend as charts.
extension Trend {
  private static let mostLines = 7

  /// The headcount beside those who joined and left, and then a page for each measure.
  package func pages(colors: SeriesColors) -> [ReportPage] {
    let flows = Flows(of: self)
    guard !splitsLeavers else { return [leaversPage(flows)] }
    let groups = rowFields.isEmpty ? [TrendSeries(keys: [], rows: totals, of: self)] : series
    let shown = groups.sorted { $0.summary.closing > $1.summary.closing }.prefix(Self.mostLines)
    let grouping = rowFields.isEmpty ? "" : " by " + rowFields.map(\.inSentence).joined(separator: " and ")
    let cut =
      shown.count < groups.count ? " The \(shown.count) largest of \(Wording.count(groups.count, "group"))." : ""
    var headcount = lines(
      of: .people, for: Array(shown), values: shown.map { $0.headcountValues(below: minimumGroup) }, colors: colors)
    headcount.title = "Headcount"
    let plots = (shown.isEmpty ? [] : [headcount]) + [flows.columns]
    let first = ReportPage(
      title: "Headcount" + grouping, remark: flows.remark + cut, tables: [headcount.table, flows.table],
      look: .plots(plots))
    return [first]
      + measures.indices.filter { _ in !shown.isEmpty }.map { index in
        let values = shown.map { $0.values(of: index) }
        let plot = lines(of: measures[index], for: Array(shown), values: values, colors: colors)
        return ReportPage(
          title: measures[index].heading + grouping, remark: flows.span + "." + cut, tables: [plot.table],
          look: Array(values.joined()).canBeDrawn ? .plots([plot]) : .table)
      }
  }

  /// A line for each group. Its values are at each close, and may start with one at the opening.
  fileprivate func lines(
    of measure: PivotTable.Measure, for groups: [TrendSeries], values: [[PivotTable.Value]], colors: SeriesColors
  ) -> Plot {
    let all = Array(values.joined())
    let days = ([totals[0].from.adding(days: -1)] + totals.map(\.to)).suffix(values.first?.count ?? 0)
    let table = ReportTable(
      "At the close of", labels: days.map(\.periodLabel),
      columns: zip(groups, values).map {
        ($0.keys.isEmpty ? measure.heading : $0.keys.label, measure.style(for: all), $1.map(\.cell))
      })
    let series = groups.enumerated().map { index, group in
      let color =
        group.keys.isEmpty ? measure.color : colors.color(of: group.keys.joined(), in: rowFields.joined(separator: ","))
      return Plot.Series(column: index + 1, color: color)
    }
    return Plot(kind: .lines, table: table, series: series, valueTitle: measure.heading(for: all))
  }

  private func leaversPage(_ flows: Flows) -> ReportPage {
    let groups = series.map(\.summary).filter { $0.left > 0 }.sorted { $0.left > $1.left }
    let counts = SmallCounts([groups.map(\.left)], least: minimumGroup)
    // Their order would give withheld counts away.
    let order =
      groups.indices.filter { !counts.isWithheld[$0] }
      + groups.indices.filter { counts.isWithheld[$0] }.sorted { groups[$0].keys.label < groups[$1].keys.label }
    let table = ReportTable(
      rowFields.joined(separator: " and ").asHeading, labels: order.map { groups[$0].keys.label },
      columns: [("Leavers", .whole, order.map { counts.cell(Double(groups[$0].left), at: $0) })])
    let plot = Plot(
      kind: .bars, table: table, series: [Plot.Series(column: 1, color: Palette.falling)], valueTitle: "Leavers")
    return ReportPage(
      title: "Leavers by " + rowFields.map(\.inSentence).joined(separator: " and "), remark: flows.remark,
      tables: [table],
      look: groups.isEmpty ? .table : .plots([plot]))
  }
}

/// Those who joined and left in each period of a trend, and in all of it.
struct Flows {
  let whole: Trend.Row
  let table: ReportTable
  /// The headcount at the opening, and at each close.
  let line: Plot
  private let counts: SmallCounts

  static let percentage = NumberStyle(decimals: 1, isPercentage: true)

  init(of trend: Trend) {
    let rows = trend.totals
    let counts = SmallCounts([rows.map(\.joined), rows.map(\.left)], least: trend.minimumGroup)
    func cells(_ figure: (Trend.Row) -> Double?) -> [JSONValue] {
      rows.indices.map { counts.cell(figure(rows[$0]), at: $0) }
    }
    self.counts = counts
    let series = TrendSeries(keys: [], rows: rows, of: trend)
    whole = series.summary
    line = trend.lines(
      of: .people, for: [series], values: [series.headcountValues(below: trend.minimumGroup)], colors: SeriesColors())
    let periodName = rows.allSatisfy { $0.from.endOfMonth >= $0.to } ? "Month" : "Period to"
    table = ReportTable(
      periodName, labels: rows.map(\.to.periodLabel),
      columns: [
        ("Joiners", .whole, cells { Double($0.joined) }), ("Leavers", .whole, cells { Double($0.left) }),
        ("Turnover", NumberStyle(decimals: 2, isPercentage: true), cells(\.turnover)),
      ])
  }

  /// Whether even the joiners and leavers of the whole span are withheld.
  var isWholeWithheld: Bool { counts.isTotalWithheld }
  var span: String { "From \(whole.from.longLabel) to \(whole.to.longLabel)" }

  var remark: String {
    let turnover = whole.turnover.map { ", a turnover of \(Self.percentage.text($0))" } ?? ""
    let figures =
      isWholeWithheld
      ? "" : ", \(Wording.number(whole.joined)) joined and \(Wording.number(whole.left)) left\(turnover)"
    return "\(span)\(figures)." + (counts.isWithheld.contains(true) ? " " + ReportPage.noteOnWithheld : "")
  }

  var columns: Plot {
    let series = [Plot.Series(column: 1, color: Palette.rising), Plot.Series(column: 2, color: Palette.falling)]
    return Plot(kind: .columns, table: table, series: series, valueTitle: "People", title: "Joiners and leavers")
  }

  var turnover: Plot {
    Plot(
      kind: .columns, table: table, series: [Plot.Series(column: 3, color: Palette.falling)],
      valueTitle: "Leavers as a share of the mean headcount", title: "Turnover in each period")
  }

  /// From the opening headcount to the closing one. There is none if a step is too small to show.
  func bridge(least: Int?) -> Plot? {
    var changes = [(name: "Joined", size: whole.joined, falls: false)]
    if whole.movedIn > 0 { changes.append(("Moved in", whole.movedIn, false)) }
    changes.append(("Left", whole.left, true))
    if whole.movedOut > 0 { changes.append(("Moved out", whole.movedOut, true)) }
    guard !isWholeWithheld, (changes.map(\.size) + [whole.opening]).allSatisfy({ $0 == 0 || $0 >= least ?? 0 })
    else { return nil }
    var steps = [
      (name: whole.from.adding(days: -1).periodLabel, base: 0, size: whole.opening, color: Palette.colors[0])
    ]
    var level = whole.opening
    for (name, size, falls) in changes {
      steps.append((name, falls ? level - size : level, size, falls ? Palette.falling : Palette.rising))
      level += falls ? -size : size
    }
    steps.append((whole.to.periodLabel, 0, whole.closing, Palette.colors[0]))
    let table = ReportTable(
      "Opening, changes and close", labels: steps.map(\.name),
      columns: [
        ("People", .whole, steps.map { .whole($0.size) }), ("Unchanged", .whole, steps.map { .whole($0.base) }),
      ])
    return Plot(
      kind: .bridge, table: table, series: [2, 1].map { Plot.Series(column: $0, color: Palette.colors[0]) },
      valueTitle: "People", pointColors: steps.map(\.color))
  }
}

extension Day {
  private var monthName: String { FiscalYear.monthNames[month - 1].asHeading }

  /// `Jun 2026` for the end of that month, and otherwise `12 Jun 2026`.
  var periodLabel: String { (self == endOfMonth ? "" : "\(day) ") + "\(monthName.prefix(3)) \(year)" }

  /// `12 June 2026`.
  var longLabel: String { "\(day) \(monthName) \(year)" }
}
