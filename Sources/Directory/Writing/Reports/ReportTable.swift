/// A report's rows, which CSV, a workbook and the terminal each write in their own way.
struct ReportTable {
  enum Cell {
    case text(String)
    case number(Double)
    case day(Day)

    static var empty: Cell { .text("") }

    init(_ text: String?) { self = .text(text ?? "") }
    init(_ count: Int?) { self = count.map { .number(Double($0)) } ?? .empty }

    init(_ value: JSONValue?) {
      switch value {
      case .text(let text): self = .text(text)
      case .whole(let count): self = .number(Double(count))
      case .number(let number): self = .number(number)
      default: self = .empty
      }
    }

    /// As a script wants it: plain decimals, and ISO dates.
    var plainText: String {
      switch self {
      case .text(let text): text
      case .number(let number): number.plainText
      case .day(let day): day.description
      }
    }
  }

  /// What its sheet is called.
  let name: String
  let headings: [String]
  var rows: [[Cell]]
  /// Whether the last row is the total of the others.
  var endsWithTotal = false

  func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    if guarding == .excel { output.write("\u{FEFF}") }
    output.buffer.append(csvRow: headings, guarding: guarding)
    for row in rows {
      output.buffer.append(csvRow: row.map(\.plainText), guarding: guarding)
      try output.flushIfFull()
    }
  }
}

/// The answer of a command other than a listing, in each of the formats that such commands share.
package protocol Report {
  func writeText(style: TextStyle, to output: Output) throws
  /// One object, or one a line.
  func writeJSON(to output: Output) throws
  func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws
  func writeWorkbook(title: String?, to output: Output) throws
}
