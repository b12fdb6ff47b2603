/// A word, name, string, number or sign of SQL.
struct SQLToken {
  enum Kind {
    case word, number, symbol, end
    /// In backticks, brackets or double quotes. MySQL takes the last for a string.
    case name
    case string
  }

  var kind = Kind.end
  /// As it is written, without its quotes.
  var text = Bytes.empty
  var line = 1
  var startsLine = false
  /// The closing quote, if there is one.
  var quote: UInt8 = 0
  /// Whether `text` may differ from what it stands for.
  var hasEscapes = false
  /// Whether a backslash in it escapes anything, and not just a quote.
  var takesBackslashes = false

  @inline(__always)
  func `is`(_ symbol: Unicode.Scalar) -> Bool { kind == .symbol && text[0].is(symbol) }

  /// `keyword` is in lower case.
  func `is`(word keyword: StaticString) -> Bool { kind == .word && text.equals(ignoringCase: keyword) }

  /// In lower case. It is empty for anything but a word.
  var keyword: String { kind == .word ? text.string.lowercased() : "" }

  var isName: Bool { kind == .word || kind == .name }

  var isLiteral: Bool { kind == .number || kind == .string || quote == .quote }

  /// 0 or 1, if it is one of MySQL's ways to write a bit: as a byte, or in hexadecimal.
  @inline(__always)
  var bit: Bytes? {
    guard text.count <= 4 else { return nil }
    if kind == .number ? text == "0x01" : text == "\u{1}" { return Bytes("1") }
    return (kind == .number ? text == "0x00" : takesBackslashes && text == "\\0") ? Bytes("0") : nil
  }

  /// What it stands for.
  var value: String {
    guard hasEscapes else { return text.string }
    let buffer = ByteBuffer()
    decode(into: buffer)
    return withExtendedLifetime(buffer) { $0.bytes.string }
  }

  func decode(into buffer: ByteBuffer) {
    var position = 0
    while position < text.count {
      let byte = text[position]
      let next = position + 1 < text.count ? text[position + 1] : nil
      if let next, byte == .backslash, takesBackslashes {
        buffer.append(Self.escaped(next))
        position += 2
      } else if next == quote, byte == quote || (byte == .backslash && isQuoteAlone(at: position + 1)) {
        buffer.append(quote)
        position += 2
      } else {
        buffer.append(byte)
        position += 1
      }
    }
  }

  private func isQuoteAlone(at position: Int) -> Bool { position + 1 == text.count || text[position + 1] != quote }

  /// What a character stands for after a backslash.
  static func escaped(_ byte: UInt8) -> UInt8 {
    switch byte {
    case "n": .lineFeed
    case "r": .carriageReturn
    case "t": .tab
    case "0": 0
    default: byte
    }
  }
}
