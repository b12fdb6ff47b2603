/// The ways in which a reference may differ from a key, after a trip through a spreadsheet, and still be linked to it.
@usableFromInline package struct NearMiss: OptionSet, Sendable {
  @usableFromInline package let rawValue: UInt8

  @inlinable package init(rawValue: UInt8) { self.rawValue = rawValue }

  static var letterCase: NearMiss { NearMiss(rawValue: 1) }
  static var leadingZeros: NearMiss { NearMiss(rawValue: 2) }
  static var trailingZero: NearMiss { NearMiss(rawValue: 4) }
  static var digitWidth: NearMiss { NearMiss(rawValue: 8) }
  @inlinable package static var all: NearMiss { NearMiss(rawValue: 1 | 2 | 4 | 8) }
  package static let each: [NearMiss] = [.letterCase, .leadingZeros, .trailingZero, .digitWidth]

  private static let fullWidthForms: ClosedRange<UInt32> = 0xFF01...0xFF5E
  private static let fullWidthOffset: UInt32 = 0xFEE0

  /// Appends the text with these differences taken out.
  @usableFromInline package func appendNormalised(_ original: Bytes, to buffer: ByteBuffer) {
    guard contains(.digitWidth), !original.isASCII else { return appendNarrow(original, to: buffer) }
    let narrow = original.string.unicodeScalars.map {
      Self.fullWidthForms.contains($0.value) ? Unicode.Scalar(lossy: $0.value - Self.fullWidthOffset) : $0
    }
    String(String.UnicodeScalarView(narrow)).withBytes { appendNarrow($0, to: buffer) }
  }

  private func appendNarrow(_ original: Bytes, to buffer: ByteBuffer) {
    var text = contains(.trailingZero) ? Self.withoutZeroFraction(original) : original
    if contains(.leadingZeros) {
      while text.count > 1, text[0].is("0"), text[1].isDigit { text = text.slice(1) }
    }
    if contains(.letterCase) { Folding.lowercase(text, into: buffer) } else { buffer.append(text) }
  }

  /// `1001` for `1001.0` and `1001,00`.
  package static func withoutZeroFraction(_ text: Bytes) -> Bytes {
    guard text.last?.is("0") == true, let point = text.firstIndex(where: { !$0.isDigit }), point > 0 else {
      return text
    }
    let fraction = text.slice(point + 1)
    let isZero = fraction == "0" || fraction == "00"
    return isZero && (text[point].is(".") || text[point].is(",")) ? text.head(point) : text
  }

  private static let shortMarkers: [StaticString] = [
    "0", "-1", "null", "none", "false", "n/a", "xx", "#", "0.0", "-1.0", "#n/a", "\\n", "—", "–", "nan", "nil",
    "[]", "无", "なし", "없음", "нет",
  ]
  private static let longestShortMarker = 6
  private static let guidLengths = 32...38

  /// Whether a value is a database's or a spreadsheet's word for an empty one.
  @inlinable @inline(__always)
  package static func isNull(_ text: Bytes) -> Bool {
    text.count <= "null".utf8.count
      && (text.equals(ignoringCase: "null") || text.equals(ignoringCase: "n/a") || text == "#N/A" || text == "\\N")
  }

  private static let placeholders = Set(
    "blank null undefined empty unknown notapplicable notavailable na ka nvt nv nd нд".split(separator: " ").map(
      String.init))

  /// Whether a value only says that there is none: a marker, `(blank)`, `k.A.`, or a spreadsheet's error.
  package static func isPlaceholder(_ text: Bytes) -> Bool {
    isMarker(text) || placeholders.contains(text.string.matchKey)
      || (text.first?.is("#") == true && text.last?.is("!") == true)
  }

  /// Whether it is what a script writes for an object that it did not look into: `[object Object]`, `System.Object[]`.
  package static func isUnwrittenObject(_ text: Bytes) -> Bool {
    text.hasPrefix("[object ") || text.hasPrefix("System.") || text.hasPrefix("Microsoft.Graph.") || text == "Array"
  }

  /// Whether a reference says that there is no parent.
  package static func isMarker(_ text: Bytes) -> Bool {
    if text.count <= longestShortMarker {
      return text.allSatisfy { $0.is("-") || $0.is("~") || $0.is("?") }
        || shortMarkers.contains(where: text.equals(ignoringCase:))
    }
    if guidLengths.contains(text.count) { return text.allSatisfy { "0-{}".utf8.contains($0) } }
    return text.equals(ignoringCase: "no_manager") || text.equals(ignoringCase: "no manager")
  }
}
