/// Reads the sheets of Excel 2003's XML: `<Worksheet><Table><Row><Cell><Data ss:Type="String">Ana`.
final class Excel2003Reader: SpreadsheetReader, XMLHandler {
  private struct Cell {
    var column = 0
    var format = NumberFormat.general
    var type = ""
  }

  private var formats: [String: NumberFormat] = [:]
  private var styleID = ""
  /// A cell with no style has its row's, or else its column's.
  private var rowStyle: String?
  private var columnStyles: [(end: Int, style: String?)] = []
  private var nextRow = 1
  private var cell = Cell()
  private var nextColumn = 0
  /// A comment has a `<Data>` of its own.
  private var isInComment = false

  static func read(consuming buffer: ByteBuffer, new: ValueCollector) throws -> [Sheet] {
    let reader = Excel2003Reader(new: new)
    try XMLParser.parse(consuming: buffer, handler: reader)
    return reader.sheets
  }

  func start(_ element: XMLElement) throws {
    if isInComment { return }
    switch element.name.string {
    case "Cell": startCell(element)
    case "Data", "Visible":
      cell.type = element["Type"]?.string ?? ""
      isInText = true
      pending.truncate()
    case "Row":
      row = element.count("Index") ?? nextRow
      nextRow = row + 1 + (element.count("Span") ?? 0)
      nextColumn = 0
      rowStyle = element["StyleID"]?.string
      try Limit.records.check(row)
    case "Column": startColumn(element)
    case "Comment": isInComment = true
    case "Worksheet":
      sheet = SheetBuilder(name: element["Name"]?.string ?? "")
      nextRow = 1
      columnStyles = []
    case "Style":
      styleID = element["ID"]?.string ?? ""
      formats[styleID] = element["Parent"].flatMap { formats[$0.string] }
    case "NumberFormat": formats[styleID] = Self.format(element["Format"]?.string ?? "")
    default: break
    }
  }

  /// The formats that have names for codes.
  private static let namedCodes = ["Currency": "$0", "Euro Currency": "€0", "Percent": "0%"]

  private static func format(_ code: String) -> NumberFormat {
    switch NumberFormat(code: namedCodes[code] ?? code) {
    // Dates have a type of their own here, and a name such as `Standard` is no code for one.
    case .date, .time: .general
    case let format: format
    }
  }

  private func startColumn(_ element: XMLElement) {
    let lastEnd = columnStyles.last?.end ?? 0
    let start = max(lastEnd, (element.count("Index") ?? 0) - 1)
    columnStyles += [(start, nil), (start + 1 + (element.count("Span") ?? 0), element["StyleID"]?.string)]
  }

  private func startCell(_ element: XMLElement) {
    cell = Cell(column: element.count("Index").map { $0 - 1 } ?? nextColumn)
    let columnStyle = columnStyles[columnStyles.partitionPoint { $0.end > cell.column }...].first?.style
    let style = element["StyleID"]?.string ?? rowStyle ?? columnStyle
    cell.format = style.flatMap { formats[$0] } ?? .general
    nextColumn = cell.column + 1 + (element.count("MergeAcross") ?? 0)
    sheet.merge(column: cell.column, from: row, downTo: row + (element.count("MergeDown") ?? 0))
  }

  func end(_ name: Bytes) throws {
    if name == "Comment" { isInComment = false }
    if isInComment { return }
    switch name.string {
    case "Data":
      isInText = false
      let value = try value(pending.bytes.trimmed)
      try sheet.put(value, row: row, column: cell.column)
    case "Row": try sheet.endRow(row)
    case "Visible":
      isInText = false
      sheet.isHidden = pending.bytes.trimmed != Bytes("SheetVisible")
    case "Worksheet": try endSheet()
    default: break
    }
  }

  private func value(_ text: Bytes) throws -> Extent {
    if text.isEmpty { return .empty }
    switch cell.type {
    case "Number": return try new.add { cell.format.display(text, into: $0) }
    case "DateTime": return try new.add(NumberFormat.date(iso: text))
    case "Boolean": return try new.add(text == "0" ? "FALSE" : "TRUE")
    case "Error":
      sheet.putError(text, row: row, column: cell.column)
      return .empty
    default: return try new.add(text)
    }
  }
}
