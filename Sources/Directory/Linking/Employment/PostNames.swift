import Platform

/// Reads from names which posts are vacant or abolished: `Vacant (Sales)`, or no name beside a post's id.
struct PostNames: Sendable {
  private let words: StatusWords
  private let text: FrozenText
  /// Which pairs of ASCII letters the name of an unfilled post starts with, as `firstLetters(of:)` numbers them.
  private let startsName: [Bool]
  /// How those names open, as `opening(of:)` gives it, whether they are written once or twice. They are sorted.
  private let openings: [UInt64]

  private static let alphabetSize = 26
  private static let openingLength = 5
  private static let bitsPerLetter = 12

  init(words: StatusWords, text: FrozenText) {
    self.words = words
    self.text = text
    let names = words.vacant.union(words.eliminated)
    let spellings = names + names.map { $0 + $0 }
    openings = spellings.map { $0.withBytes(Self.opening(of:)) }.sorted()
    var startsName = [Bool](repeating: false, count: Self.alphabetSize * Self.alphabetSize)
    for pair in spellings.compactMap({ $0.withBytes(Self.firstLetters(of:)) }) { startsName[pair] = true }
    self.startsName = startsName
  }

  func statuses(of people: NodeTable) -> [PostStatus] {
    let names = people.names
    var statuses = mapInParallel(people.count) { node in
      text.warm(names.dense, after: node)
      return status(ofName: text[names[node]])
    }
    for node in unheldPosts(in: people) { statuses[node].insert(.vacant) }
    return statuses
  }

  /// The nameless records that have a post and nobody in it.
  private func unheldPosts(in people: NodeTable) -> [Int] {
    guard !people.names.isEmpty, people.names.filled < people.count, let posts = people.fieldsOfRoles[.post] else {
      return []
    }
    let holderIDs = (people.fieldsOfRoles[.id] ?? []).filter { !posts.contains($0) }
    func hasAny(_ fields: [Int], row: Int) -> Bool { fields.contains { !people.fields[$0][row].isEmpty } }
    return (0..<people.count).filter {
      people.names[$0].isEmpty && hasAny(posts, row: $0) && !hasAny(holderIDs, row: $0)
    }
  }

  /// Nearly every name is ruled out by its first letters, unless a note in brackets comes before them.
  @inline(__always)
  func status(ofName name: Bytes) -> PostStatus {
    guard !name.isEmpty else { return [] }
    if let pair = Self.firstLetters(of: name), !startsName[pair] { return [] }
    let startsWithNote = Folding.classify(name.scalar(at: 0).value) == .punctuation
    let opening = Self.opening(of: name)
    let position = openings.partitionPoint { $0 >= opening }
    return startsWithNote || (position < openings.count && openings[position] == opening)
      ? status(ofUnusualName: name.string) : []
  }

  /// What a whole name says, punctuation and a bracketed note aside.
  private func status(ofUnusualName name: String) -> PostStatus {
    var outside = ""
    var depth = 0
    // `VACANT - Analyst` says of what.
    for character in name.split(separator: " - ").first ?? "" {
      if character.unicodeScalars.contains(where: Self.opensBracket) { depth += 1 }
      if depth == 0 { outside.append(character) }
      if ")]）".contains(character) { depth = max(0, depth - 1) }
    }
    // Systems that insist on a first and a last name get `Vacant Vacant`.
    let halves = outside.split(separator: " ").map { String($0).matchKey }
    let whole = outside.matchKey.isEmpty ? name.matchKey : outside.matchKey
    let word = halves.count == 2 && halves[0] == halves[1] ? halves[0] : whole
    return words.vacant.contains(word) ? .vacant : words.eliminated.contains(word) ? .eliminated : []
  }

  private static func opensBracket(_ scalar: Unicode.Scalar) -> Bool { scalar == "(" || scalar == "[" || scalar == "（" }

  /// A number for the two ASCII letters that a name starts with, if it does.
  @inline(__always)
  private static func firstLetters(of name: Bytes) -> Int? {
    guard name.count >= 2, name[0].isLetter, name[1].isLetter else { return nil }
    let a = UInt8(ascii: "a")
    return Int(name[0].lowercased - a) * alphabetSize + Int(name[1].lowercased - a)
  }

  /// The first few folded letters before any bracket, in one number. One letter of a script with no spaces says as
  /// much.
  @inline(__always)
  private static func opening(of name: Bytes) -> UInt64 {
    var opening: UInt64 = 0
    var letterCount = 0
    var position = 0
    while position < name.count, letterCount < openingLength {
      let (value, length) = name.scalar(at: position)
      position += length
      if Self.opensBracket(Unicode.Scalar(lossy: value)) { break }
      switch Folding.classify(value) {
      case .unspacedLetter: return opening << bitsPerLetter | UInt64(value)
      case .letter:
        Folding.fold(letter: value) { letter in
          if letterCount < openingLength { opening = opening << bitsPerLetter ^ UInt64(letter) }
          letterCount += 1
        }
      default: break
      }
    }
    return opening
  }
}
