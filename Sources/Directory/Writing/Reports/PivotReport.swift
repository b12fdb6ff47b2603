/// What `orgdir pivot` prints.
extension PivotTable {
  package var report: Report {
    let total: Int?? = scenarioAxis == .rows ? .none : .some(nil)
    let grid = ReportTable("Pivot", rows: rowKeys.indices.map(Optional.some), total: total, columns: gridColumns)
    let notes = notes + (rowKeys.isEmpty ? ["nobody is selected"] : [])
    return Report(tables: [grid], records: records, notes: notes) { style, output in
      if let columnField {
        try output.line(style("\(measures.map(\.description).joined(separator: ", ")) by \(columnField)", .dim))
      }
      // Bars would compare dollars with yen.
      try grid.writeText(
        style: style, bars: measures.count == 1 && scenarioAxis == nil && !values()[0].mixesCurrencies, to: output)
      if figures.joined().contains(where: \.isWithheld) {
        try output.line(style("\(Value.withheldMark) withheld", .dim))
      }
    }
  }

  /// With no column field, there is the one that totals them.
  private var columns: [Int?] { columnField == nil ? [nil] : Array(columnKeys.indices) }

  private func cell(_ measure: Int, row: Int?, column: Int?) -> JSONValue {
    figures[measure][grid.place(row: row, column: column)].cell
  }

  /// A row of nil is the total.
  private var gridColumns: [ReportColumn<Int?>] {
    var result = rowFields.enumerated().map { index, field in
      ReportColumn<Int?>.key(field) { row in row.map { rowKeys[$0][index] } ?? (index == 0 ? "Total" : nil) }
    }
    let decimals = zip(measures, figures).map { $0.decimals(for: $1) }
    for column in columnField == nil || scenarioAxis == .columns ? columns : columns + [nil] {
      let label = column.map { columnKeys[$0].isEmpty ? "(none)" : columnKeys[$0] } ?? "Total"
      for (index, measure) in measures.map(\.description).enumerated() {
        let isTwoLines = columnField != nil && measures.count > 1
        let title = columnField == nil || isTwoLines ? measure : label
        var own = ReportColumn<Int?>(isTwoLines ? "\(label) \(measure)" : title, title: title) {
          cell(index, row: $0, column: column)
        }
        own.heading.supertitle = isTwoLines && index == 0 ? label : nil
        own.heading.isTotal = columnField != nil && column == nil
        own.heading.style.decimals = decimals[index]
        result.append(own)
      }
    }
    return result
  }

  /// A row for each cell.
  private var records: ReportTable {
    typealias Column = ReportColumn<(row: Int, column: Int?)>
    var parts = rowFields.enumerated().map { index, field in Column.key(field) { rowKeys[$0.row][index] } }
    if let columnField { parts.append(.key(columnField) { $0.column.map { columnKeys[$0] } }) }
    parts += measures.enumerated().map { index, measure in
      Column(measure.description, under: ["values"]) { cell(index, row: $0.row, column: $0.column) }
    }
    parts.append(
      Column("withheld") { values(row: $0.row, column: $0.column).contains(where: \.isWithheld) ? .flag(true) : nil })
    return ReportTable(rows: rowKeys.indices.flatMap { row in columns.map { (row, $0) } }, columns: parts)
  }
}

extension PivotTable.Value {
  static let withheldMark = "*"

  var cell: JSONValue {
    let mark = isWithheld ? Self.withheldMark : mixesCurrencies ? "mixed" : ""
    return number.map(JSONValue.number) ?? day.map(JSONValue.day) ?? text.map(JSONValue.text) ?? .marked(mark, .null)
  }
}

extension PivotTable.Measure {
  /// A measure has as many decimals in all its cells, so that they line up. Small ratios keep up to four.
  func decimals(for values: [PivotTable.Value]) -> Int {
    let largestRatio = 10.0
    let numbers = values.compactMap(\.number)
    let most = numbers.lazy.map(\.decimalCount).max() ?? 0
    if isShortForm || numbers.contains(where: { abs($0) >= largestRatio }) {
      return most == 1 && !isShortForm ? 1 : most > 0 ? 2 : 0
    }
    return min(most, 4)
  }
}
