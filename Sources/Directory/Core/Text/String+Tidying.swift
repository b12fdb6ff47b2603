import CUnicode

extension String {
  /// Composed (NFC), and without white space or invisible marks at either end: the form that values are kept in.
  package var tidied: String {
    var scalars = unicodeScalars.drop(while: \.isBlank)
    while scalars.last?.isBlank == true { scalars.removeLast() }
    return String(scalars).composed
  }

  /// Its lines, tidied.
  package var lines: [String] { linesAsWritten.map(\.tidied) }

  package var linesAsWritten: [String] {
    split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }.map(String.init)
  }

  /// No language has so many on one letter, and putting them in order takes quadratic time.
  private var hasPileOfMarks: Bool {
    let mostMarks = 255
    guard utf8.count > mostMarks else { return false }
    var run = 0
    for scalar in unicodeScalars {
      run = scalar.isMark ? run + 1 : 0
      if run > mostMarks { return true }
    }
    return false
  }

  private var composed: String {
    if withBytes(\.isASCII) || hasPileOfMarks { return self }
    // Unicode promises that NFC makes no text more than three times as long.
    let units = Array(utf16)
    var result = [UInt16](repeating: 0, count: units.count * 3)
    let count = icu_compose(units, Int32(clamping: units.count), &result, Int32(clamping: result.count))
    return count < 0 ? self : String(decoding: result.prefix(Int(count)), as: UTF16.self)
  }
}

extension Bytes {
  /// Its start, for looking up a word. Hashing a whole cell of combining marks would take quadratic time.
  package var word: String {
    let longestWord = 200
    return head(longestWord).string
  }
}

extension Unicode.Scalar {
  fileprivate var isMark: Bool {
    properties.generalCategory == .nonspacingMark || properties.canonicalCombiningClass != .notReordered
  }

  /// White space, a zero-width space, a mark of direction or a byte-order mark.
  fileprivate var isBlank: Bool {
    properties.isWhitespace || self == "\u{200B}" || self == "\u{200E}" || self == "\u{200F}" || self == "\u{FEFF}"
  }
}
