/// Text without its letter case, accents and width.
@usableFromInline package enum Folding {
  /// The part that a character plays in words.
  @usableFromInline package enum Class: UInt8, Sendable {
    case letter
    /// A letter of a script that puts no spaces between words.
    case unspacedLetter
    /// An accent or an invisible mark, which is passed over.
    case mark
    case punctuation
    case space
  }

  @inlinable @inline(__always)
  package static func classify(_ value: UInt32) -> Class {
    guard value < 0x80 else { return classify(pastASCII: value) }
    if UInt8(value).isLetter || UInt8(value).isDigit { return .letter }
    return value <= UInt8.space ? .space : .punctuation
  }

  @usableFromInline static func classify(pastASCII value: UInt32) -> Class {
    switch value {
    case 0x4E00...0x9FFF: .unspacedLetter
    case 0xC0...0xD6, 0xD8...0xF6, 0xF8...0x2AF, 0x400...0x481: .letter
    // Modifier letters that stand for apostrophes, as in Hawaiʻi.
    case 0x2B9...0x2BF: .punctuation
    case 0xAD, 0x200C...0x200F, 0x2060, 0xFE00...0xFE0F, 0xFF9E, 0xFF9F, 0xE0100...0xE01EF: .mark
    default: classifyByProperties(Unicode.Scalar(lossy: value))
    }
  }

  private static func classifyByProperties(_ scalar: Unicode.Scalar) -> Class {
    let properties = scalar.properties
    if properties.canonicalCombiningClass != .notReordered { return .mark }
    if properties.isWhitespace { return .space }
    guard properties.isAlphabetic || properties.numericType != nil else { return .punctuation }
    switch scalar.value {
    case 0xE00...0x109F, 0x1780...0x17FF, 0x3005...0x4DBF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF66...0xFF9D,
      0x20000...:
      return .unspacedLetter
    default: return .letter
    }
  }

  /// Calls `emit` with each character of a letter's folded form.
  @inlinable @inline(__always)
  package static func fold(letter value: UInt32, emit: (UInt32) -> Void) {
    if value < 0x80 { return emit(UInt32(UInt8(value).lowercased)) }
    guard !(0x4E00...0x9FFF).contains(value), let folded = ScalarTable.folding[value] else { return emit(value) }
    var position = 0
    while position < folded.count {
      let (part, length) = folded.scalar(at: position)
      emit(part)
      position += length
    }
  }

  /// Appends the folded text. Spaces and punctuation stay, unless `lettersOnly`.
  @usableFromInline package static func fold(_ text: Bytes, into buffer: ByteBuffer, lettersOnly: Bool = false) {
    var position = 0
    while position < text.count {
      let (value, length) = text.scalar(at: position)
      switch classify(value) {
      case .letter where value < 0x80: buffer.append(UInt8(value).lowercased)
      case .letter, .unspacedLetter: fold(letter: value) { buffer.append(scalar: $0) }
      case .punctuation, .space: if !lettersOnly { buffer.append(text.slice(position, position + length)) }
      case .mark: break
      }
      position += length
    }
  }

  /// Appends the text in lower case, with a keyboard's apostrophe and space for those that look like them.
  package static func typePlainly(_ text: Bytes, into buffer: ByteBuffer) {
    guard !text.isASCII else { return buffer.append(lowercasingASCII: text) }
    for scalar in text.string.unicodeScalars {
      switch scalar {
      case " "..."~": buffer.append(UInt8(ascii: scalar).lowercased)
      case "’", "‘", "ʼ": buffer.append(.apostrophe)
      case _ where scalar.properties.isWhitespace: buffer.append(.space)
      default: buffer.append(scalar.properties.lowercaseMapping)
      }
    }
  }

  /// Appends the text in lower case, with its accents.
  package static func lowercase(_ text: Bytes, into buffer: ByteBuffer) {
    guard text.isASCII else { return buffer.append(text.string.lowercased()) }
    buffer.append(lowercasingASCII: text)
  }
}

extension String {
  /// `eva o'neil` for `Eva O’Neil`.
  package var plainlyTyped: String { withBytes { text in String(writing: { Folding.typePlainly(text, into: $0) }) } }

  /// The folded letters and digits alone, so that `Parent_ID`, `parentId` and `Parent id` are one word.
  @inline(never)
  package var matchKey: String {
    withBytes { text in String(writing: { Folding.fold(text, into: $0, lettersOnly: true) }) }
  }
}
