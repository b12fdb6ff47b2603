import Platform

/// The records of an `.xls` workbook (MS-XLS), one after another, and the text in them.
struct XLSRecords {
  /// Those that are of use, under plainer names than the standard's.
  enum Kind: Int {
    case start = 0x809
    case end = 0x0A
    case password = 0x2F
    case codePage = 0x42
    case dateSystem = 0x22
    case numberFormat = 0x41E
    case cellStyle = 0xE0
    case sheetName = 0x85
    case sharedStrings = 0xFC
    case row = 0x208
    case mergedCells = 0xE5
    case sharedString = 0xFD
    case text = 0x204
    case richText = 0xD6
    case number = 0x203
    case shortNumber = 0x27E
    case shortNumbers = 0xBD
    case flagOrError = 0x205
    case formula = 0x06
    case formulaText = 0x207
  }

  private var stream: BinaryFields
  /// Whether it is from Excel 97 or later, whose text is Unicode. Earlier text is in a code page.
  var isUnicode = true
  var encoding: String?

  init(_ bytes: Bytes) { stream = BinaryFields(bytes) }

  /// The next record that is of use.
  mutating func next() throws -> (kind: Kind, fields: BinaryFields) {
    let continuation: [UInt8] = [0x3C, 0]
    while true {
      let kind = Kind(rawValue: try stream.number(2))
      let first = try stream.bytes(try stream.number(2))
      var later: [Bytes] = []
      while stream.rest.starts(with: continuation) {
        try stream.skip(2)
        later.append(try stream.bytes(try stream.number(2)))
      }
      if let kind { return (kind, BinaryFields(first, continuedBy: later)) }
    }
  }

  /// Text whose length comes first, in so many bytes.
  func text(in fields: inout BinaryFields, lengthSize: Int = 2) throws -> String {
    let length = try fields.number(lengthSize)
    if isUnicode { return try fields.unicodeText(length: length) }
    let stored = try fields.bytes(length)
    if stored.isASCII { return stored.string }
    let buffer = ByteBuffer()
    buffer.append(stored)
    _ = try Encoding(
      converting: buffer, requested: encoding ?? (UTF8Survey(stored).invalid == 0 ? nil : "windows-1252"))
    return withExtendedLifetime(buffer) { $0.bytes.string }
  }

  /// iconv's name for a code page.
  static func encoding(ofCodePage number: Int) -> String {
    switch number {
    case 10000, 32768: "MACINTOSH"
    case 367, 1200, 32769: "windows-1252"
    case 65001: "UTF-8"
    default: "CP\(number)"
    }
  }
}
