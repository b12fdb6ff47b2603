/// How many terminal cells text takes, and text made safe to show in one line.
package enum DisplayWidth {
  /// 2 for East Asian wide characters and emoji, 0 for accents and invisible marks, else 1.
  package static func of(scalar value: UInt32) -> Int {
    if value < 0x300 { return 1 }
    if (0x4E00...0x9FFF).contains(value) { return 2 }
    switch Unicode.Scalar(lossy: value).properties.generalCategory {
    case .nonspacingMark, .enclosingMark, .format: return isControl(value) ? 1 : 0
    default: return 1 + wideBounds.partitionPoint(where: { $0 > value }) % 2
    }
  }

  package static func of(_ text: String) -> Int { text.withBytes { fit($0, in: .max).width } }

  /// The length in bytes, and the width, of the longest start of `text` that takes at most `width` cells.
  package static func fit(_ text: Bytes, in width: Int) -> (length: Int, width: Int) {
    var position = min(text.skipASCII(), max(0, width))
    var used = position
    while position < text.count {
      let (value, length) = text.scalar(at: position)
      let next = used + of(scalar: value)
      if next > width { break }
      (position, used) = (position + length, next)
    }
    return (position, used)
  }

  /// The text on one line, cut with an ellipsis if it would take more than `width` cells.
  package static func cut(_ text: String, to width: Int, ellipsis: String = "…") -> String {
    text.printable.withBytes { bytes in
      if fit(bytes, in: width).length == bytes.count { return bytes.string }
      guard width >= ellipsis.count else { return "" }
      return bytes.head(fit(bytes, in: width - ellipsis.count).length).string + ellipsis
    }
  }

  /// Whether a character would move the cursor, start an escape sequence or reorder the rest of the line.
  @inline(__always)
  static func isControl(_ value: UInt32) -> Bool {
    value < 0x20 || (0x7F...0x9F).contains(value) || (0x2028...0x202E).contains(value)
      || (0x2066...0x2069).contains(value)
  }
}

extension ByteBuffer {
  /// Appends text for people to read: line breaks and tabs become spaces, and other control characters U+FFFD.
  @inline(__always)
  package func append(printable text: Bytes) {
    // Control characters are single low bytes, DEL, or start with C2 or E2.
    var isPlain = true
    for byte in text where byte < 0x20 || byte == 0x7F || byte | 0x20 == 0xE2 { isPlain = false }
    if isPlain { append(text) } else { appendReplacingControls(text) }
  }

  private func appendReplacingControls(_ text: Bytes) {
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
  package var printable: String {
    let buffer = ByteBuffer()
    withBytes { buffer.append(printable: $0) }
    return buffer.bytes.string
  }
}
