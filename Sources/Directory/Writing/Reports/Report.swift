/// The answer of a command other than a listing: tables of typed columns, which each format renders in its own way.
package struct Report {
  /// CSV has the first, and a workbook a sheet for each.
  let tables: [ReportTable]
  /// What JSON lines have, if not the first table.
  var records: ReportTable?
  /// If it is set, JSON is one object: these members, and then the records under their table's name.
  var summary: [(String, JSONValue?)]?
  /// Whom it is about, for the formats that say so inside.
  var basis: String?
  package var notes: [String] = []
  /// Writes what a terminal has: some tables, and the words around them.
  let writeText: (TextStyle, Output) throws -> Void

  package func write(as format: ExportFormat, options: ExportOptions = ExportOptions(), to output: Output) throws {
    output.basis = basis ?? output.basis
    switch format {
    case .json, .jsonLines: try writeJSON(to: output)
    case .csv: try tables[0].writeCSV(guarding: options.guarding, to: output)
    case .xlsx: try Workbook.write(tables, title: options.title, to: output)
    default: try writeText(options.style, output)
    }
  }

  private func writeJSON(to output: Output) throws {
    let table = records ?? tables[0]
    let objects = (0..<table.rowCount).lazy.map(table.object)
    guard let summary else {
      for object in objects { try object.writeLine(to: output) }
      return
    }
    try JSONValue.object(summary + [(table.name.lowercased(), .list(Array(objects)))]).writeLine(to: output)
  }
}
