/// The words that say what state a post or a person is in, as match keys.
package struct StatusWords: Sendable {
  package enum Meaning: Sendable {
    case working, leave, starting
    /// `Terminated`, which says that the employment is over, and `Inactive`, which may only say that someone is away.
    case ended, inactive
    /// An account that is suspended is closed, and an employee who is suspended is away.
    case suspended
    case vacant, eliminated, contingent
    /// `Full-time` or `Filled`, which do not say whether someone is still here.
    case neutral
    /// `Not applicable`.
    case unstated
  }

  /// The names of empty posts.
  package var vacant: Set<String> = []
  package var eliminated: Set<String> = []
  package var yes: Set<String> = []
  package var no: Set<String> = []
  /// What the values of a status mean, and the words and phrases in them.
  package var meanings: [String: Meaning] = [:]
  /// Those that mean it only as a whole value: `Pending`, but not `Pending review`.
  package var lone: Set<String> = []
  /// The statuses that make a post a vacancy, if they are the post's or nobody is named: `Open`.
  package var unheld: Set<String> = []
  /// The events by which someone joins.
  package var hirings: Set<String> = []
  /// What marks the main one of someone's posts, besides a yes.
  package var main: Set<String> = []
  /// The values that a mapping explains, as it spells them, by its key.
  package var given: [String: [String]] = [:]

  package init(vacant: Set<String> = [], eliminated: Set<String> = [], yes: Set<String> = [], no: Set<String> = []) {
    self.vacant = vacant
    self.eliminated = eliminated
    self.yes = yes
    self.no = no
  }

  /// The mapping keys that explain values.
  package static let keys: KeyValuePairs<String, Meaning> = [
    "people.status.active": .working, "people.status.leave": .leave, "people.status.starting": .starting,
    "people.status.inactive": .ended,
  ]
  private static let longestPhrase = 4
  private static let mostWords = 12

  package func flag(_ value: String) -> Bool? {
    let key = value.matchKey
    return yes.contains(key) ? true : no.contains(key) ? false : nil
  }

  /// What a status means as a whole, or else by the first phrase in it that is known. A later one may say why someone
  /// is active or not: `Inactive - Paid Leave`.
  package func meaning(of value: String) -> Meaning? {
    let key = value.matchKey
    for (mappingKey, meaning) in Self.keys where given[mappingKey]?.contains(where: { $0.matchKey == key }) == true {
      return meaning
    }
    if vacant.contains(key) { return .vacant }
    if eliminated.contains(key) { return .eliminated }
    if let whole = meanings[key] { return whole }
    let phrases = phrases(in: value)
    let telling = phrases.filter { $0 != .neutral && $0 != .contingent }
    guard let first = telling.first else { return phrases.contains(.contingent) ? .contingent : phrases.first }
    if first == .ended, key.hasSuffix("servingnotice") || key.hasSuffix("onnotice") { return .working }
    guard first == .working || first == .inactive else { return first }
    return telling.first { $0 == .leave || $0 == .starting } ?? first
  }

  private func phrases(in value: String) -> [Meaning] {
    var words = value.split { !$0.isLetter && !$0.isNumber }.prefix(Self.mostWords).map { String($0).matchKey }[...]
    var found: [Meaning] = []
    while !words.isEmpty {
      let length = (1...min(words.count, Self.longestPhrase)).last { length in
        let phrase = words.prefix(length).joined()
        return meanings[phrase] != nil && !lone.contains(phrase)
      }
      if let length, let meaning = meanings[words.prefix(length).joined()] { found.append(meaning) }
      words = words.dropFirst(length ?? 1)
    }
    return found
  }
}
