/// Reads an xlsx workbook's shared strings, and then its sheets one after another.
final class SheetReader: SpreadsheetReader, XMLHandler {
  private enum CellType {
    case number, shared, boolean, error, text

    init(_ code: Bytes) {
      switch code {
      case Bytes("s"): self = .shared
      case Bytes("n"): self = .number
      case Bytes("b"): self = .boolean
      case Bytes("e"): self = .error
      default: self = .text
      }
    }
  }

  private struct Cell {
    var column = 0
    var type = CellType.number
    var style = 0
    var hasFormula = false
  }

  @exclusivity(unchecked) private var shared: [Extent] = []
  @exclusivity(unchecked) private var outlineLevel = 0
  @exclusivity(unchecked) private var cell = Cell()
  @exclusivity(unchecked) private var nextColumn = 0
  /// Whether this is inside the reading aid that Japanese Excel keeps beside a string.
  @exclusivity(unchecked) private var isInPhonetics = false
  private let formats: CellFormats

  init(formats: CellFormats, new: ValueCollector) {
    self.formats = formats
    super.init(new: new)
  }

  func readSheet(consuming part: ByteBuffer, name: String, isHidden: Bool) throws {
    sheet = SheetBuilder(name: name)
    sheet.isHidden = isHidden
    row = 0
    try read(consuming: part, splittingNear: part.count < DocumentReader.splitSize ? nil : part.count / 2)
    try endSheet()
  }

  /// Another reader of the same workbook, for another thread.
  func sibling() throws -> SheetReader {
    let other = SheetReader(formats: formats, new: new.sibling())
    other.shared = try shared.map { try other.new.add(new[$0] ?? .empty) }
    return other
  }

  func start(_ element: XMLElement) throws {
    if element.name == "c" {
      startCell(element)
    } else if element.name == "v" || element.name == "t" {
      isInText = !isInPhonetics
    } else if element.name == "row" {
      row = element["r"]?.wholeNumber ?? row + 1
      outlineLevel = element["outlineLevel"]?.wholeNumber ?? 0
      nextColumn = 0
      try Limit.records.check(row)
    } else if element.name == "f" {
      cell.hasFormula = true
    } else if element.name == "rPh" {
      isInPhonetics = true
    } else if element.name == "mergeCell", let range = element["ref"] {
      merge(range)
    }
  }

  private func startCell(_ element: XMLElement) {
    cell = Cell(column: nextColumn)
    for index in 0..<element.attributeCount {
      let (name, _, value) = element.attribute(index)
      if name == "r" {
        cell.column = Self.column(of: value) ?? cell.column
      } else if name == "t" {
        cell.type = CellType(value)
      } else if name == "s" {
        cell.style = value.wholeNumber ?? 0
      }
    }
    nextColumn = cell.column + 1
  }

  /// Takes in a range such as `A2:A5`.
  private func merge(_ range: Bytes) {
    let colon = range.skip(to: UInt8(ascii: ":"))
    guard colon < range.count, let column = Self.column(of: range),
      let firstRow = Self.row(of: range.head(colon)), let lastRow = Self.row(of: range.slice(colon + 1))
    else { return }
    sheet.merge(column: column, from: firstRow, downTo: lastRow)
  }

  /// 27 for `AB12`.
  private static func column(of reference: Bytes) -> Int? {
    let mostLetters = 5
    let letters = reference.head(mostLetters).prefix(while: \.isLetter)
    guard !letters.isEmpty else { return nil }
    return letters.reduce(0) { $0 * 26 + Int($1.lowercased - UInt8(ascii: "a")) + 1 } - 1
  }

  /// 12 for `AB12`.
  private static func row(of reference: Bytes) -> Int? {
    reference.slice(reference.prefix(while: \.isLetter).count).wholeNumber
  }

  func end(_ name: Bytes) throws {
    isInText = false
    if name == "c" {
      let value = try value()
      try sheet.put(value, row: row, column: cell.column)
      pending.truncate()
    } else if name == "si" {
      shared.append(try new.add { OfficeEscape.decode(pending.bytes, into: $0) })
      pending.truncate()
    } else if name == "row" {
      try sheet.endRow(row, outlineLevel: outlineLevel)
    } else if name == "rPh" {
      isInPhonetics = false
    }
  }

  private func value() throws -> Extent {
    let text = pending.bytes.trimmed
    guard !text.isEmpty else {
      // A formula that gave no text says so by its type.
      if cell.hasFormula, cell.type == .number { sheet.putError(.empty, row: row, column: cell.column) }
      return .empty
    }
    switch cell.type {
    case .number: return try new.add { formats.display(text, style: cell.style, into: $0) }
    case .boolean: return try new.add(Bytes(text == "0" ? "FALSE" : "TRUE"))
    case .text: return try new.add { OfficeEscape.decode(text, into: $0) }
    case .error:
      sheet.putError(text, row: row, column: cell.column)
      return .empty
    case .shared:
      guard let index = text.wholeNumber, index < shared.count else {
        throw DirectoryError(.malformed, "row \(row) refers to a string that is not there", remedy: "")
      }
      return shared[index]
    }
  }
}
