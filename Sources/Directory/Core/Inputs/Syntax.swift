/// The syntaxes that files come in.
package enum Syntax: Equatable, Sendable {
  case xml, propertyList, json, ldif
  case separated(UInt8)
  /// xlsx.
  case workbook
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
    case .ldif: "LDIF"
    case .separated(let separator): separator == .tab ? "TSV" : "CSV"
    case .workbook: "xlsx workbook"
    case .openDocument: "ODS spreadsheet"
    case .excel2003: "Excel 2003 XML"
    case .html: "HTML table"
    }
  }

  /// Whether it gives a grid for each sheet or table, whose lines are the numbers of its rows.
  package var hasSheets: Bool { [.workbook, .openDocument, .excel2003, .html].contains(self) }

  /// Whether it is a zip archive, and so has no encoding to choose.
  package var isArchive: Bool { self == .workbook || self == .openDocument }
}
