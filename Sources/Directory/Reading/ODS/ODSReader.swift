/// Reads the sheets of an OpenDocument spreadsheet: `<table:table-row><table:table-cell><text:p>Ana`.
final class ODSReader: SpreadsheetReader, XMLHandler {
  private var isSpreadsheet = false
  private var styleName = ""
  private var hiddenStyles: Set<String> = []
  private var outlineLevel = 0
  private var rowRepeats = 1
  /// The current row's cells that are not empty.
  private var values: [(column: Int, value: Extent)] = []
  private var column = 0
  private var cell: ODSCell?
  /// How many elements are open inside the cell.
  private var depthInCell = 0

  static func recognises(_ archive: ZipArchive) -> Bool { archive.contains("content.xml") }

  static func read(_ archive: ZipArchive, new: ValueCollector) throws -> [Sheet] {
    if let manifest = try archive.contents(of: "META-INF/manifest.xml") {
      let isEncrypted = withExtendedLifetime(manifest) { $0.bytes.find(Bytes(":encryption-data")) != nil }
      if isEncrypted { throw ZipArchive.encrypted }
    }
    let reader = ODSReader(new: new)
    reader.row = 1
    try archive.parse("content.xml", handler: reader)
    guard reader.isSpreadsheet else {
      throw DirectoryError(
        .unsupported, "this is an OpenDocument file, but not a spreadsheet",
        remedy: "Copy its table into a spreadsheet, and save that as .ods, .xlsx or CSV.")
    }
    return reader.sheets
  }

  func start(_ element: XMLElement) throws {
    if cell != nil { return try startInCell(element) }
    switch element.name.string {
    case "table-cell", "covered-table-cell":
      cell = ODSCell(element)
      pending.truncate()
    case "table-row":
      rowRepeats = element.count("number-rows-repeated") ?? 1
      column = 0
    case "table-row-group": outlineLevel += 1
    case "table":
      sheet = SheetBuilder(name: element["name"]?.string ?? "")
      sheet.isHidden = hiddenStyles.contains(element["style-name"]?.string ?? "")
      row = 1
    case "spreadsheet": isSpreadsheet = true
    case "style": styleName = element["name"]?.string ?? ""
    case "table-properties": if element["display"]?.string == "false" { hiddenStyles.insert(styleName) }
    default: break
    }
  }

  private func startInCell(_ element: XMLElement) throws {
    depthInCell += 1
    if depthInCell == 1 {
      // A comment or a drawing on the cell has paragraphs too, further in.
      isInText = element.name == "p"
      if pending.count > 0 { try text(Bytes("\n")) }
    } else if element.name == "s" {
      let spaces = min(element.count("c") ?? 1, Self.mostSpaces)
      try String(repeating: " ", count: spaces).withBytes(text)
    } else if element.name == "tab" {
      try text(Bytes("\t"))
    } else if element.name == "line-break" {
      try text(Bytes("\n"))
    }
  }

  /// A run of spaces is stored as a count, which could ask for any amount of memory.
  private static let mostSpaces = 200

  func end(_ name: Bytes) throws {
    if depthInCell > 0 {
      depthInCell -= 1
      if depthInCell == 0 { isInText = false }
    } else if let cell {
      self.cell = nil
      try end(cell, isCovered: name == "covered-table-cell")
    } else if name == "table-row" {
      try endRow()
    } else if name == "table-row-group" {
      outlineLevel -= 1
    } else if name == "table" {
      try endSheet()
    }
  }

  /// A cell that a merge covers may keep an old value, which nobody sees.
  private func end(_ cell: ODSCell, isCovered: Bool) throws {
    defer { column += cell.repeats }
    if isCovered { return }
    if cell.isError { return sheet.putError(pending.bytes, row: row, column: column) }
    let value = try new.add { cell.write(shown: pending.bytes, to: $0) }
    if value.isEmpty { return }
    try Limit.gridColumns.check(column + cell.repeats, line: row)
    try copies.add(cell.repeats - 1, row: row)
    values += (column..<column + cell.repeats).map { ($0, value) }
    sheet.merge(column: column, from: row, downTo: row + cell.rowSpan - 1)
  }

  /// Sheets end with one empty row that is repeated a million times, which costs nothing here.
  private func endRow() throws {
    defer { row += rowRepeats }
    if values.isEmpty { return }
    try Limit.records.check(row + rowRepeats - 1)
    try copies.add(values.count * (rowRepeats - 1), row: row)
    for number in row..<row + rowRepeats {
      for (column, value) in values { try sheet.put(value, row: number, column: column) }
      try sheet.endRow(number, outlineLevel: outlineLevel)
    }
    values.removeAll(keepingCapacity: true)
  }
}
