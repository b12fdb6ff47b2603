/// `_x001B_`: how workbooks, .NET and the native XML spell characters that XML itself cannot hold.
enum OfficeEscape {
  /// The character that an escape at `position` stands for, if there is one. An escape is 7 bytes long.
  static func scalar(in text: Bytes, at position: Int) -> UInt32? {
    guard position + 7 <= text.count, text[position].is("_"), text[position + 1].is("x"), text[position + 6].is("_")
    else { return nil }
    return text.hexNumber(at: position + 2, length: 4)
  }

  /// Appends the text with its escapes replaced.
  static func decode(_ text: Bytes, into buffer: ByteBuffer) {
    var start = 0
    while true {
      let position = text.skip(from: start, to: UInt8(ascii: "_"))
      buffer.append(text.slice(start, position))
      guard position < text.count else { return }
      let value = scalar(in: text, at: position)
      buffer.append(scalar: value ?? 0x5F)
      start = position + (value == nil ? 1 : 7)
    }
  }
}
