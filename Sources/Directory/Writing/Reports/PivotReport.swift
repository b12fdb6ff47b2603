/// What `orgdir pivot` prints.
package struct PivotReport: Report {
  private let table: PivotTable

  /// The most cells that a key takes in a terminal.
  private static let keyWidth = 40
  private static let noKey = "(none)"
  private static let withheldMark = "*"
  private static let mixedMark = "mixed"

  package init(_ table: PivotTable) { self.table = table }

  /// The columns of the grid. With no column field, there is the one that totals them.
  private var columns: [Int?] { table.columnField == nil ? [nil] : Array(table.columnKeys.indices) }
  private var columnsWithTotal: [Int?] { table.columnField == nil ? columns : columns + [nil] }

  private func label(ofColumn column: Int?, blank: String) -> String {
    guard let column else { return "Total" }
    return table.columnKeys[column].isEmpty ? blank : table.columnKeys[column]
  }

  private func headings(of columns: [Int?]) -> [String] {
    guard table.columnField != nil else { return table.rowFields + table.measures.map(\.description) }
    let values = columns.flatMap { column in
      let label = label(ofColumn: column, blank: Self.noKey)
      return table.measures.count == 1 ? [label] : table.measures.map { "\(label) \($0)" }
    }
    return table.rowFields + values
  }

  private func keys(ofRow row: Int?, blank: String) -> [String] {
    guard let row else { return ["Total"] + table.rowFields.dropFirst().map { _ in "" } }
    return table.rowKeys[row].map { $0.isEmpty ? blank : $0 }
  }

  private func sheet(hasTotals: Bool) -> ReportTable {
    let columns = hasTotals ? columnsWithTotal : columns
    let rows: [Int?] = Array(table.rowKeys.indices) + (hasTotals ? [nil] : [])
    let cells = rows.map { row in
      let values = columns.flatMap { table.values(row: row, column: $0) }.map { value -> ReportTable.Cell in
        if let number = value.number { return .number(number) }
        return value.day.map(ReportTable.Cell.day) ?? .text(hasTotals ? Self.mark(of: value) : "")
      }
      return keys(ofRow: row, blank: hasTotals ? Self.noKey : "").map(ReportTable.Cell.text) + values
    }
    return ReportTable(name: "Pivot", headings: headings(of: columns), rows: cells, endsWithTotal: hasTotals)
  }

  private static func mark(of value: PivotTable.Value) -> String {
    value.isWithheld ? withheldMark : value.mixesCurrencies ? mixedMark : ""
  }

  package func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    try sheet(hasTotals: false).writeCSV(guarding: guarding, to: output)
  }

  package func writeWorkbook(title: String?, to output: Output) throws {
    try Workbook.write([sheet(hasTotals: true)], title: title, to: output)
  }

  package func writeJSON(to output: Output) throws {
    for row in table.rowKeys.indices {
      for column in columns {
        var keys: [(String, JSONValue?)] = zip(table.rowFields, table.rowKeys[row]).map { ($0, .text($1)) }
        if let field = table.columnField, let column { keys.append((field, .text(table.columnKeys[column]))) }
        let values = table.values(row: row, column: column)
        let members: [(String, JSONValue?)] = zip(table.measures, values).map { measure, value in
          (measure.description, value.number.map(JSONValue.number) ?? JSONValue(value.day?.description))
        }
        let withheld: JSONValue? = values.contains(where: \.isWithheld) ? .flag(true) : nil
        try JSONValue.object([("keys", .object(keys)), ("values", .object(members)), ("withheld", withheld)])
          .writeLine(to: output)
      }
    }
  }

  package func writeText(style: TextStyle, to output: Output) throws {
    func cut(_ key: String) -> String { DisplayWidth.cut(key, to: Self.keyWidth, ellipsis: style.ellipsis) }
    var text = TextTable(labelCount: table.rowFields.count)
    let measures = table.measures.map(\.description)
    if let field = table.columnField {
      try output.line(style("\(measures.joined(separator: ", ")) by \(field)", .dim))
      let labels = columnsWithTotal.flatMap { column in
        measures.indices.map { $0 == 0 ? cut(label(ofColumn: column, blank: Self.noKey)) : "" }
      }
      text.add((measures.count == 1 ? table.rowFields : table.rowFields.map { _ in "" }) + labels, tone: .strong)
    }
    if table.columnField == nil || measures.count > 1 {
      text.add(table.rowFields + columnsWithTotal.flatMap { _ in measures }, tone: .strong)
    }

    let firstRow = text.rows.count
    let rows: [Int?] = Array(table.rowKeys.indices) + [nil]
    let values = rows.map { row in columnsWithTotal.map { table.values(row: row, column: $0) } }
    // A measure has decimals in all its cells or in none, so that they line up.
    let decimals = measures.indices.map { index in
      values.joined().contains { $0[index].number.map { $0 != $0.rounded() } == true } ? 2 : 0
    }
    for (row, cells) in zip(rows, values) {
      let figures = cells.flatMap { cell in
        zip(cell, decimals).map { $0.number?.grouped(decimals: $1) ?? $0.day?.description ?? Self.mark(of: $0) }
      }
      text.add(keys(ofRow: row, blank: Self.noKey).map(cut) + figures, tone: row == nil ? .strong : nil)
    }
    // Bars would compare dollars with yen.
    if measures.count == 1, !table.values()[0].mixesCurrencies {
      text.addBars(table.rowKeys.indices.map { table.values(row: $0)[0].number }, fromRow: firstRow, style: style)
    }
    try text.write(style: style, to: output)
    if values.joined().joined().contains(where: \.isWithheld) {
      try output.line(style("\(Self.withheldMark) withheld", .dim))
    }
  }
}
