/// The syntaxes that files come in.
package enum Syntax: Equatable, Sendable {
  case xml, propertyList, json, yaml, ldif, sql, sqlite
  case separated(UInt8)
  /// xlsx.
  case workbook
  /// xls.
  case oldWorkbook
  case openDocument, excel2003, html

  /// The separators that are recognised, with the names that mappings use. Earlier ones win ties.
  package static let separators: [(name: String, byte: UInt8)] = [
    ("tab", .tab), ("semicolon", UInt8(ascii: ";")), ("comma", UInt8(ascii: ",")), ("pipe", UInt8(ascii: "|")),
  ]

  /// What `orgdir inspect` calls it.
  package var name: String {
    switch self {
    case .xml: "XML"
    case .propertyList: "XML property list"
    case .json: "JSON"
    case .yaml: "YAML"
    case .ldif: "LDIF"
    case .sql: "SQL dump"
    case .sqlite: "SQLite database"
    case .separated(let separator): separator == .tab ? "TSV" : "CSV"
    case .workbook: "xlsx workbook"
    case .oldWorkbook: "xls workbook"
    case .openDocument: "ODS spreadsheet"
    case .excel2003: "Excel 2003 XML"
    case .html: "HTML table"
    }
  }

  /// Whether its tables are places of their own, whose lines are the numbers of their rows.
  package var hasSheets: Bool { isBinary || self == .excel2003 || self == .html }

  /// Whether it gives the tables that JSON would.
  package var isLikeJSON: Bool { self == .json || self == .yaml }

  /// Whether it is not text, and so has no encoding to choose.
  package var isBinary: Bool { [.workbook, .oldWorkbook, .openDocument, .sqlite].contains(self) }
}
