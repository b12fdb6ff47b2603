/// One word of a query, with the field that it is confined to, if any.
struct Term {
  /// Shorter words have too many neighbours for a typo to mean anything.
  private static let fewestLettersForOneTypo = 4
  private static let fewestLettersForTwoTypos = 8

  /// The word as it was typed, which an id must equal in full.
  let text: String
  let field: FieldPath?
  /// The word as a phone number, if it could be one.
  let phone: PhoneNumber?
  private let id: [UInt8]
  private var pattern: Pattern
  /// The pattern for `mueller`, if the word is `müller`.
  private var spelledOut: Pattern?
  private let isFuzzy: Bool
  /// Whether `pattern` alone decides, at the start of a word.
  private let isPlain: Bool
  /// Scratch space for the search through typos.
  private var wordOfText: [UInt32] = []
  private var distance = EditDistance()

  init(_ text: String, field: FieldPath?, isFuzzy: Bool) {
    self.text = text
    self.field = field
    self.isFuzzy = isFuzzy
    phone = PhoneNumber(text)
    id = text.utf8.map(\.lowercased)
    pattern = Pattern(text)
    if !text.unicodeScalars.allSatisfy(\.isASCII) {
      let other = Pattern(text, spellingOut: true)
      if other.letters != pattern.letters { spelledOut = other }
    }
    isPlain = !isFuzzy && spelledOut == nil
  }

  /// The higher, the fewer nodes it is likely to match.
  var rarity: Int { pattern.rarity }

  /// Whether it has anything but punctuation.
  var hasLetters: Bool { !pattern.letters.isEmpty }

  /// Whether its matches are marked in a row's name, or else in its title or description.
  func isHighlighted(inName: Bool) -> Bool {
    guard let field else { return true }
    return inName ? field.isOwnName : field.isShownAsDetail
  }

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
    if isPlain { return nil }
    if let range = spelledOut?.firstMatch(in: text, from: start, isName: isName, anywhere: isFuzzy) { return range }
    return isFuzzy ? firstMatchThroughTypos(in: text, from: start) : nil
  }

  /// A number is allowed none.
  private var allowedTypos: Int {
    let letters = pattern.letters
    let digits = UInt32(UInt8(ascii: "0"))...UInt32(UInt8(ascii: "9"))
    if letters.count < Self.fewestLettersForOneTypo || letters.allSatisfy(digits.contains) { return 0 }
    return letters.count < Self.fewestLettersForTwoTypos ? 1 : 2
  }

  /// A bit for each letter. Letters may share one.
  private static func bits(of letters: [UInt32]) -> UInt64 { letters.reduce(0) { $0 | (1 &<< UInt64($1)) } }

  private static func isApostrophe(_ value: UInt32) -> Bool { value == 0x27 || value == 0x2019 }

  private mutating func firstMatchThroughTypos(in text: Bytes, from start: Int) -> Range<Int>? {
    let typos = allowedTypos
    guard typos > 0 else { return nil }
    let letterBits = Self.bits(of: pattern.letters)
    var position = start
    var began = start
    wordOfText.removeAll(keepingCapacity: true)
    while position <= text.count {
      // A space past the end closes the last word.
      let (value, length) = position < text.count ? text.scalar(at: position) : (UInt32(UInt8.space), 1)
      switch Folding.classify(value) {
      case .letter, .unspacedLetter: Folding.fold(letter: value) { wordOfText.append($0) }
      case .mark: break
      case .punctuation where Self.isApostrophe(value): break
      case .punctuation, .space:
        // Each letter that the word lacks is a typo, which settles most words without measuring.
        let lackedCount = (letterBits & ~Self.bits(of: wordOfText)).nonzeroBitCount
        if lackedCount <= typos,
          distance.between(pattern.letters, and: wordOfText, most: typos, orItsStart: true) <= typos
        {
          return began..<position
        }
        wordOfText.removeAll(keepingCapacity: true)
        began = position + length
      }
      position += length
    }
    return nil
  }
}
