/// What `orgdir trend` prints.
extension Trend {
  private typealias Column = ReportColumn<Row>

  private static let longestSparkline = 24
  private static let percentage = NumberStyle(decimals: 2, isPercentage: true)

  package var report: Report {
    let period = [
      Column("from") { .day($0.from) }, Column("to") { .day($0.to) }, Column("keys", only: .json) { _ in .object([]) },
    ]
    var tables = [ReportTable("Trend", rows: rows, columns: period + keyColumns + figureColumns)]
    if !rowFields.isEmpty { tables.append(ReportTable("Totals", rows: totals, columns: period + figureColumns)) }
    return Report(tables: tables, notes: notes, writeText: writeText)
  }

  private var keyColumns: [Column] { rowFields.enumerated().map { index, field in .key(field) { $0.keys[index] } } }

  private var figureColumns: [Column] {
    let hasMoves = !splitsLeavers && rows.contains { $0.movedIn + $0.movedOut > 0 }
    return [
      Column("opening", title: "Opening") { .whole($0.opening) },
      Column("joined", title: "Joined") { .whole($0.joined) },
      Column("left", title: "Left") { .whole($0.left) },
      Column("movedIn", title: hasMoves ? "In" : nil) { .whole($0.movedIn) },
      Column("movedOut", title: hasMoves ? "Out" : nil) { .whole($0.movedOut) },
      Column("closing", title: "Closing") { .whole($0.closing) },
      Column("turnover", title: "Turnover") { $0.turnover.map(JSONValue.number) ?? .null }
        .with { $0.style = Self.percentage },
      Column("annualised", title: "Annualised") { $0.annualised.map(JSONValue.number) ?? .null }
        .with { $0.style = Self.percentage },
    ] + valueColumns
  }

  private var valueColumns: [Column] {
    measures.enumerated().map { index, measure in
      let decimals = measure.decimals(for: (rows + totals).compactMap { $0.values.dropFirst(index).first })
      let column = Column(measure.description, under: ["values"], title: measure.description) {
        $0.values.dropFirst(index).first?.cell ?? .null
      }
      return column.with { $0.style.decimals = decimals }
    }
  }

  private func writeText(style: TextStyle, to output: Output) throws {
    let whole = TrendSeries(keys: [], rows: totals, of: self)
    let title = style("Headcount from \(whole.summary.from) to \(whole.summary.to)", .strong)
    try output.line("\(title)  \(sparkline(whole, style: style))\n")
    let total = totals.count > 1 ? whole.summary : nil
    let end = Column.label("To") { $0 == total ? "All" : $0.to.description }
    try ReportTable(rows: totals, total: total, columns: [end] + figureColumns).writeText(style: style, to: output)
    if splitsLeavers {
      let figures = figureColumns.filter { ["left", "turnover", "annualised"].contains($0.heading.key) }
      try output.line()
      try ReportTable(rows: series.map(\.summary).filter { $0.left > 0 }, columns: keyColumns + figures).writeText(
        style: style, to: output)
    } else if !rowFields.isEmpty {
      let series = series
      let lines = Dictionary(uniqueKeysWithValues: series.map { ($0.keys, sparkline($0, style: style)) })
      let columns = keyColumns + figureColumns + [.label { lines[$0.keys] ?? "" }]
      try output.line()
      try ReportTable(rows: series.map(\.summary), columns: columns).writeText(style: style, to: output)
    }
    try output.line()
    try output.line(
      style("Turnover is leavers as a percentage of the mean headcount, at the opening and at each close.", .dim))
  }

  /// The headcounts from the least to the most. A long series is thinned out.
  private func sparkline(_ series: TrendSeries, style: TextStyle) -> String {
    let marks = Array(style.isASCII ? "_.-=+*#" : "▁▂▃▄▅▆▇█")
    let all = series.headcounts
    let length = min(all.count, Self.longestSparkline)
    let counts = (0..<length).map { all[$0 * (all.count - 1) / (length - 1)] }
    let least = counts.min() ?? 0
    let range = (counts.max() ?? 0) - least
    return String(counts.map { marks[range == 0 ? marks.count / 2 : ($0 - least) * (marks.count - 1) / range] })
  }
}
