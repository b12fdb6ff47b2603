import Platform

/// Reads from names and flags which posts are vacant or abolished, who has gone, and who is an assistant.
struct StatusStep: Sendable {
  private let words: StatusWords
  private let text: FrozenText
  private let gone: Set<String>
  /// Which pairs of ASCII letters the name of an unfilled post starts with, as `firstLetters(of:)` numbers them.
  private let startsName: [Bool]
  /// How those names open, as `opening(of:)` gives it, whether they are written once or twice. They are sorted.
  private let openings: [UInt64]

  static let roles: [Role] = [.status, .active, .inactive, .vacant, .assistant]
  /// In Active Directory's `userAccountControl`, 512 is an account and 2 says that it is disabled.
  private static let disabledAccount = 512 | 2
  private static let alphabetSize = 26
  private static let openingLength = 5
  private static let bitsPerLetter = 12

  init(words: StatusWords, text: FrozenText) {
    self.words = words
    self.text = text
    gone = words.inactive.union(words.ownInactive.map(\.matchKey))
    let names = words.vacant.union(words.eliminated)
    let spellings = names + names.map { $0 + $0 }
    openings = spellings.map { $0.withBytes(Self.opening(of:)) }.sorted()
    var startsName = [Bool](repeating: false, count: Self.alphabetSize * Self.alphabetSize)
    for pair in spellings.compactMap({ $0.withBytes(Self.firstLetters(of:)) }) { startsName[pair] = true }
    self.startsName = startsName
  }

  func statuses(of people: RecordNodes) -> [PostStatus] {
    let names = people.byNode(people[.name])
    var statuses = mapInParallel(people.nodeCount) { node in
      text.warm(names.dense, after: node)
      return status(ofName: text[names[node]])
    }

    for role in Self.roles {
      var seen = TextSet()
      var meanings: [PostStatus] = []
      // In `suspended+archived`, each flag counts by itself.
      let areJoined = people.roles[role]?.expression.alternatives.count == 1
      for column in areJoined ? people.columns(of: role) : [people[role]] {
        people.byNode(column).forEachValue { node, value in
          let (number, isNew) = seen.insert(mostlyRepeated: text[value])
          if isNew { meanings.append(meaning(of: text[value].string.matchKey, as: role)) }
          statuses[node].formUnion(meanings[number])
        }
      }
    }
    for node in unheldPosts(of: people, names: names) { statuses[node].insert(.vacant) }
    return statuses
  }

  /// That of one row of a finished table.
  func status(ofRow row: Int, in people: NodeTable) -> PostStatus {
    var status = status(ofName: text[people.names[row]])
    for role in Self.roles {
      for column in people.fieldsOfRoles[role] ?? [] {
        people.fields[column].forEachValue(in: row) {
          status.formUnion(meaning(of: text[$0].string.matchKey, as: role))
        }
      }
    }
    return status
  }

  private func meaning(of word: String, as role: Role) -> PostStatus {
    switch role {
    case .status:
      let isDisabled = Int(word).map { $0 & Self.disabledAccount == Self.disabledAccount } ?? false
      return isDisabled || gone.contains(word) ? .inactive : words.vacant.contains(word) ? .vacant : []
    case .active: return words.no.contains(word) || gone.contains(word) ? .inactive : []
    case .inactive: return words.yes.contains(word) ? .inactive : []
    case .vacant: return words.yes.contains(word) || words.vacant.contains(word) ? .vacant : []
    default: return words.yes.contains(word) ? .assistant : []
    }
  }

  /// The nameless records that are open, or that have a post and nobody in it.
  private func unheldPosts(of people: RecordNodes, names: Column) -> [Int] {
    guard names.filled < people.nodeCount else { return [] }
    let status = people.byNode(people[.status])
    let posts = names.isEmpty ? Column() : people.byNode(people[.post])
    let goesByPost = people.roles[.id]?.expression == people.roles[.post]?.expression
    let holderIDs = goesByPost ? Column() : people.byNode(people[.id])
    return (0..<people.nodeCount).filter { node in
      guard names[node].isEmpty else { return false }
      return text[status[node]].equals(ignoringCase: "open") || (!posts[node].isEmpty && holderIDs[node].isEmpty)
    }
  }

  /// Nearly every name is ruled out by its first letters, unless a note in brackets comes before them.
  @inline(__always)
  private func status(ofName name: Bytes) -> PostStatus {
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
    for character in name {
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
