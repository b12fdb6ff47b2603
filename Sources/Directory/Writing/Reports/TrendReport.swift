/// What `orgdir trend` prints.
package struct TrendReport: Report {
  private let trend: Trend

  private static let figureNames = ["opening", "joined", "left", "movedIn", "movedOut", "closing", "turnover"]
  private static let keyWidth = 32
  private static let longestSparkline = 24

  package init(_ trend: Trend) { self.trend = trend }

  private func figures(of row: Trend.Row) -> [JSONValue] {
    [row.opening, row.joined, row.left, row.movedIn, row.movedOut, row.closing].map(JSONValue.whole)
      + [row.turnover.map(JSONValue.number) ?? .null]
  }

  package func writeJSON(to output: Output) throws {
    for row in trend.rows {
      let keys = JSONValue.object(zip(trend.rowFields, row.keys).map { ($0, .text($1)) })
      let members: [(String, JSONValue?)] = [
        ("from", .text(row.from.description)), ("to", .text(row.to.description)), ("keys", keys),
      ]
      try JSONValue.object(members + zip(Self.figureNames, figures(of: row)).map { ($0, $1) }).writeLine(to: output)
    }
  }

  private func table(_ name: String, of rows: [Trend.Row], fields: [String]) -> ReportTable {
    let cells = rows.map {
      [.day($0.from), .day($0.to)] + $0.keys.map(ReportTable.Cell.text) + figures(of: $0).map(ReportTable.Cell.init)
    }
    return ReportTable(name: name, headings: ["from", "to"] + fields + Self.figureNames, rows: cells)
  }

  package func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    try table("Trend", of: trend.rows, fields: trend.rowFields).writeCSV(guarding: guarding, to: output)
  }

  package func writeWorkbook(title: String?, to output: Output) throws {
    let totals = trend.rowFields.isEmpty ? [] : [table("Totals", of: trend.totals, fields: [])]
    try Workbook.write([table("Trend", of: trend.rows, fields: trend.rowFields)] + totals, title: title, to: output)
  }

  package func writeText(style: TextStyle, to output: Output) throws {
    let whole = TrendSeries(keys: [], rows: trend.totals, of: trend)
    let hasMoves = trend.rows.contains { $0.movedIn + $0.movedOut > 0 }
    func cells(_ row: Trend.Row) -> [String] {
      let counts = [row.opening, row.joined, row.left] + (hasMoves ? [row.movedIn, row.movedOut] : []) + [row.closing]
      return counts.map(Wording.number) + [row.turnover.map { $0.grouped(decimals: 2) + "%" } ?? ""]
    }
    let headings = ["Opening", "Joined", "Left"] + (hasMoves ? ["In", "Out"] : []) + ["Closing", "Turnover"]
    try output.line(
      style("Headcount from \(whole.summary.from) to \(whole.summary.to)", .strong) + "  "
        + sparkline(whole, style: style))
    try output.line()
    var periods = TextTable()
    periods.add(["To"] + headings, tone: .strong)
    for row in trend.totals { periods.add([row.to.description] + cells(row)) }
    if trend.totals.count > 1 { periods.add(["All"] + cells(whole.summary), tone: .strong) }
    try periods.write(style: style, to: output)

    if !trend.rowFields.isEmpty {
      var groups = TextTable(labelCount: trend.rowFields.count)
      groups.add(trend.rowFields + headings, tone: .strong)
      for series in trend.series {
        let keys = series.keys.map {
          $0.isEmpty ? "(none)" : DisplayWidth.cut($0, to: Self.keyWidth, ellipsis: style.ellipsis)
        }
        groups.rows.append(TextTable.Row(cells: keys + cells(series.summary), trailer: sparkline(series, style: style)))
      }
      try output.line()
      try groups.write(style: style, to: output)
    }
    try output.line()
    try output.line(style("Turnover is leavers as a percentage of the mean of opening and closing.", .dim))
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
