/// Keeps users' text as text in each syntax.
extension ByteBuffer {
  /// Appends a JSON string, with its quotes. Control characters that JSON allows are escaped too, for terminals' sake.
  @inline(__always)
  func append(json text: Bytes) {
    append(.quote)
    let isSpecial = { (byte: UInt8) in
      byte < 0x20 || byte == .quote || byte == .backslash || byte == 0x7F || byte.mayStartControl
    }
    append(text, escaping: isSpecial) { value, _ in
      switch value {
      case 0x22: append(literal: "\\\"")
      case 0x5C: append(literal: "\\\\")
      case 0x0A: append(literal: "\\n")
      case 0x09: append(literal: "\\t")
      case _ where DisplayWidth.isControl(value): append("\\u" + Self.hex(value))
      default: append(scalar: value)
      }
    }
    append(.quote)
  }

  @inline(never)
  func append(json text: String) { text.withBytes { append(json: $0) } }

  /// Appends XML text that is also safe inside a double-quoted attribute.
  ///
  /// What XML cannot hold becomes U+FFFD, or if `lossless` an `_x001B_` escape, for readers that know those.
  @inline(__always)
  func append(xml text: Bytes, lossless: Bool = false) {
    let isSpecial = { (byte: UInt8) in
      byte < 0x20 || byte == .quote || byte.is("&") || byte.is("<") || byte.is(">") || byte.is("_") || byte == 0x7F
        || byte.mayStartControl || byte == 0xEF
    }
    append(text, escaping: isSpecial) { value, position in
      switch value {
      case 0x22: append(literal: "&quot;")
      case 0x26: append(literal: "&amp;")
      case 0x3C: append(literal: "&lt;")
      case 0x3E: append(literal: "&gt;")
      case 0x5F
      where lossless && text.slice(position).hasPrefix("_x") && text.hexNumber(at: position + 2, length: 4) != nil:
        append(literal: "_x005F_")
      case 0..<9, 0x0B, 0x0C, 0x0E..<0x20, 0xFFFE, 0xFFFF: append(lossless ? "_x\(Self.hex(value))_" : "\u{FFFD}")
      case _ where DisplayWidth.isControl(value): append("&#\(value);")
      default: append(scalar: value)
      }
    }
  }

  @inline(never)
  package func append(xml text: String, lossless: Bool = false) {
    text.withBytes { append(xml: $0, lossless: lossless) }
  }

  /// Appends one cell of CSV or TSV, guarded against being run as a formula, and quoted if it needs to be.
  @inline(__always)
  package func append(cell text: Bytes, separator: UInt8, guarding: ExportOptions.Guarding) {
    let mayBeFormula = text.first.map { $0 < UInt8(ascii: "0") || $0.is("=") || $0.is("@") } == true
    let isGuarded =
      mayBeFormula && guarding != .raw && FormulaGuard.isNeeded(for: text, guardingPhoneNumbers: guarding == .excel)
    let isQuoted =
      text.skip(from: 0, to: separator, .quote, .lineFeed, .carriageReturn) < text.count || Self.mayHideFormula(text)
    if isQuoted { append(.quote) }
    if isGuarded { append(literal: "'") }
    append(text, escaping: { $0 == .quote }, with: { _, _ in append(literal: "\"\"") })
    if isQuoted { append(.quote) }
  }

  /// Half the world's spreadsheets split at a semicolon, and others at a tab, so a formula could start after one.
  @inline(__always)
  private static func mayHideFormula(_ text: Bytes) -> Bool {
    let semicolon = UInt8(ascii: ";")
    var position = text.skip(from: 0, to: semicolon, .tab, semicolon, semicolon)
    while position < text.count {
      // `Sales; Ops` is how several values are joined.
      let isList = text[position] == semicolon && position + 2 < text.count && text[position + 1] == .space
      guard isList, text[position + 2].isLetter || text[position + 2].isDigit || text[position + 2] >= 0x80 else {
        return true
      }
      position = text.skip(from: position + 1, to: semicolon, .tab, semicolon, semicolon)
    }
    return false
  }

  /// Appends a row of CSV.
  func append(csvRow cells: [String], separator: UInt8 = UInt8(ascii: ","), guarding: ExportOptions.Guarding) {
    for (index, cell) in cells.enumerated() {
      if index > 0 { append(separator) }
      cell.withBytes { append(cell: $0, separator: separator, guarding: guarding) }
    }
    append(.lineFeed)
  }

  /// Copies the text, leaving each character that starts with a special byte to `escape`.
  @inline(__always)
  func append(
    _ text: Bytes, escaping isSpecial: (UInt8) -> Bool, with escape: (_ value: UInt32, _ position: Int) -> Void
  ) {
    var start = 0
    var position = 0
    while position < text.count {
      guard isSpecial(text[position]) else {
        position &+= 1
        continue
      }
      append(text.slice(start, position))
      let (value, length) = text.scalar(at: position)
      escape(value, position)
      position += length
      start = position
    }
    append(text.slice(start))
  }

  private static func hex(_ value: UInt32) -> String {
    String(String(0x10000 + value, radix: 16, uppercase: true).suffix(4))
  }
}

extension String {
  @inline(never)
  var escapedForXML: String {
    let buffer = ByteBuffer()
    buffer.append(xml: self)
    return buffer.bytes.string
  }
}

extension UInt8 {
  /// Whether it is 0xC2 or 0xE2, with which the control characters past ASCII start in UTF-8.
  var mayStartControl: Bool { self | 0x20 == 0xE2 }
}
