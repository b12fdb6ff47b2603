/// `_x001B_`: how workbooks, .NET and the native XML spell characters that XML itself cannot hold.
package enum OfficeEscape {
  private static var length: Int { 7 }

  /// The character that an escape at `position` stands for, if there is one.
  static func scalar(in text: Bytes, at position: Int) -> UInt32? {
    guard position + length <= text.count else { return nil }
    let escape = text.slice(position, position + length)
    guard escape.hasPrefix("_x"), escape[length - 1].is("_") else { return nil }
    return escape.hexNumber(at: 2, length: 4)
  }

  /// Appends the text with its escapes replaced.
  package static func decode(_ text: Bytes, into buffer: ByteBuffer) {
    var start = 0
    while true {
      let position = text.skip(from: start, to: UInt8(ascii: "_"))
      buffer.append(text.slice(start, position))
      guard position < text.count else { return }
      let value = scalar(in: text, at: position)
      buffer.append(scalar: value ?? UInt32(text[position]))
      start = position + (value == nil ? 1 : length)
    }
  }
}
