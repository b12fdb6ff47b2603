/// One word of a query, with the field that it is confined to, if any.
struct Term {
  /// The word as it was typed, which an id must equal in full.
  let text: String
  let field: FieldPath?
  private let id: [UInt8]
  private var pattern: Pattern
  private var spelledOut: Pattern?
  private let isFuzzy: Bool
  private var isPlain: Bool
  private var word: [UInt32] = []
  private var measure = EditDistance()

  init(_ text: String, field: FieldPath?, isFuzzy: Bool) {
    (self.text, self.field, self.isFuzzy, pattern) = (text, field, isFuzzy, Pattern(text))
    (id, isPlain) = (text.utf8.map(\.lowercased), !isFuzzy)
    if !text.utf8.allSatisfy({ $0 < 0x80 }), case let other = Pattern(text, spellingOut: true),
      other.letters != pattern.letters
    {
      (spelledOut, isPlain) = (other, false)
    }
  }

  /// The higher, the fewer nodes it is likely to match.
  var rarity: Int { pattern.rarity }

  /// Whether it has anything but punctuation.
  var hasLetters: Bool { !pattern.letters.isEmpty }

  @inline(__always)
  func matches(id other: Bytes) -> Bool {
    other.count == id.count && other.indices.allSatisfy { other[$0].lowercased == id[$0] }
  }

  /// Where the word first matches in the text, at or after `start`.
  @inline(__always)
  mutating func firstMatch(in text: Bytes, from start: Int = 0, isName: Bool) -> Range<Int>? {
    text.isEmpty || (isPlain && pattern.rulesOut(text)) ? nil : search(text, from: start, isName: isName)
  }

  private mutating func search(_ text: Bytes, from start: Int, isName: Bool) -> Range<Int>? {
    guard hasLetters else { return nil }
    if let range = pattern.firstMatch(in: text, from: start, isName: isName, anywhere: isFuzzy) { return range }
    return isPlain ? nil : firstLooseMatch(in: text, from: start, isName: isName)
  }

  private static func bits(of letters: [UInt32]) -> UInt64 { letters.reduce(0) { $0 | 1 &<< UInt64($1) } }

  private mutating func firstLooseMatch(in text: Bytes, from start: Int, isName: Bool) -> Range<Int>? {
    if let range = spelledOut?.firstMatch(in: text, from: start, isName: isName, anywhere: isFuzzy) { return range }
    // Short words have too many neighbours for a typo to mean anything.
    let typos = pattern.letters.count < 4 ? 0 : pattern.letters.count < 8 ? 1 : 2
    guard isFuzzy, typos > 0, !pattern.letters.allSatisfy({ (48...57).contains($0) }) else { return nil }
    let letterBits = Self.bits(of: pattern.letters)
    var (position, began) = (start, start)
    word.removeAll(keepingCapacity: true)
    while position <= text.count {
      let (value, length) = position < text.count ? text.scalar(at: position) : (32, 1)
      switch Folding.classify(value) {
      case .letter, .unspacedLetter: Folding.fold(letter: value) { word.append($0) }
      case .mark: break
      case .punctuation where value == 0x27 || value == 0x2019: break
      case .punctuation, .space:
        // Each letter that the word lacks is a typo, which settles most words without measuring.
        if (letterBits & ~Self.bits(of: word)).nonzeroBitCount <= typos,
          measure.between(pattern.letters, and: word, most: typos, orItsStart: true) <= typos
        {
          return began..<position
        }
        word.removeAll(keepingCapacity: true)
        began = position + length
      }
      position += length
    }
    return nil
  }
}
