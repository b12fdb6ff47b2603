extension ByteBuffer {
  /// Appends text for people to read: line breaks and tabs become spaces, and other control characters U+FFFD.
  @inlinable @inline(__always)
  package func append(printable text: Bytes) {
    // Control characters are single low bytes, DEL, or start with C2 or E2.
    var isPlain = true
    for byte in text where byte < 0x20 || byte == 0x7F || byte | 0x20 == 0xE2 { isPlain = false }
    if isPlain { append(text) } else { appendReplacingControls(text) }
  }

  @usableFromInline func appendReplacingControls(_ text: Bytes) {
    var position = 0
    while position < text.count {
      let (value, length) = text.scalar(at: position)
      if !DisplayWidth.isControl(value) {
        append(text.slice(position, position + length))
      } else {
        append(literal: Unicode.Scalar(lossy: value).properties.isWhitespace ? " " : "\u{FFFD}")
      }
      position += length
    }
  }
}

extension String {
  /// The text on one line, with no control characters.
  @inline(never)
  package var printable: String { withBytes { text in String(writing: { $0.append(printable: text) }) } }
}
