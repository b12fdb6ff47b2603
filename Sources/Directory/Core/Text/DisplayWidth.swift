import CUnicode

/// How many terminal cells text takes.
@usableFromInline package enum DisplayWidth {
  /// 2 for East Asian wide characters and emoji, 0 for accents and invisible marks, else 1.
  package static func of(scalar value: UInt32) -> Int {
    if value < 0x300 { return 1 }
    if (0x4E00...0x9FFF).contains(value) { return 2 }
    switch Unicode.Scalar(lossy: value).properties.generalCategory {
    case .nonspacingMark, .enclosingMark, .format: return isControl(value) ? 1 : 0
    default: return icu_is_wide(Int32(value)) ? 2 : 1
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
      position = position + length
      used = next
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
  @inlinable @inline(__always)
  package static func isControl(_ value: UInt32) -> Bool {
    value < 0x20 || (0x7F...0x9F).contains(value) || (0x2028...0x202E).contains(value)
      || (0x2066...0x2069).contains(value)
  }
}
