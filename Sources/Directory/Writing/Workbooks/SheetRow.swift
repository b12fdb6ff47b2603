/// Writes one row of a worksheet, cell by cell.
struct SheetRow {
  /// Excel's limit for a cell.
  static let mostCharacters = 32_767

  private let line: Int
  private let buffer: ByteBuffer
  private var column = 0

  init(line: Int, outlineLevel: Int = 0, to buffer: ByteBuffer) {
    self.line = line
    self.buffer = buffer
    buffer.append(#"<row r="\#(line)" outlineLevel="\#(outlineLevel)">"#)
  }

  mutating func append(text: Bytes, style: Int) {
    startCell(style: style)
    guard !text.isEmpty else { return buffer.append(literal: "/>") }
    buffer.append(literal: " t=\"inlineStr\"><is><t>")
    if text.count <= Self.mostCharacters {
      buffer.append(xml: text, lossless: true)
    } else {
      let start = text.string.utf16.prefix(Self.mostCharacters)
      buffer.append(xml: String(decoding: start, as: UTF16.self), lossless: true)
    }
    buffer.append(literal: "</t></is></c>")
  }

  mutating func append(number: String, style: Int) {
    startCell(style: style)
    buffer.append(literal: "><v>")
    buffer.append(number)
    buffer.append(literal: "</v></c>")
  }

  func finish() { buffer.append(literal: "</row>") }

  private mutating func startCell(style: Int) {
    buffer.append(literal: "<c r=\"")
    buffer.append(Wording.letters(ofColumn: column))
    buffer.append(number: line)
    buffer.append(literal: "\" s=\"")
    buffer.append(number: style)
    buffer.append(.quote)
    column += 1
  }
}

extension Day {
  /// The number that Excel stores for it. Excel has no days before 1900, and is one off until that March.
  package var serialNumber: Int? {
    let serialOf1970 = 25_569
    return digits >= 1900_03_01 ? daysSince1970 + serialOf1970 : nil
  }
}
