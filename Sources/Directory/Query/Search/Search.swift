import Platform
import Synchronization

/// A query, ready to be tried on nodes. All its words must match. A copy can be used on another thread.
package struct Search: Sendable {
  private static let mostWords = 64
  /// How many nodes a thread takes at a time.
  private static let blockSize = 4096

  private var terms: [Term] = []
  /// The whole query, which may be an id with spaces or commas in it.
  private let whole: Term?

  init(_ query: String, isFuzzy: Bool, in store: Store) throws {
    for token in Self.tokens(of: query.tidied) {
      let (field, text) = try Self.fieldAndText(of: token, in: store)
      // In `phone:020 7946`, the field is for the whole number.
      if let last = terms.last, last.phone != nil, store.holdsPhones(last.field), field == nil, PhoneNumber(text) != nil
      {
        terms[terms.count - 1] = Term(last.text + text, field: last.field, isFuzzy: false)
        continue
      }
      let words = text.split { $0.isWhitespace || ",;，、".contains($0) }
      terms += words.map { Term(String($0), field: field, isFuzzy: isFuzzy) }
    }
    if terms.contains(where: \.hasLetters) { terms.removeAll { !$0.hasLetters } }
    guard (1...Self.mostWords).contains(terms.count) else {
      throw DirectoryError(
        .invalidRequest, terms.isEmpty ? "the query is empty" : "the query has more than \(Self.mostWords) words",
        remedy: "Give a few words to look for.")
    }
    whole = terms.count > 1 ? Term(query.tidied, field: nil, isFuzzy: false) : nil
  }

  /// Takes `site:leeds` apart. An id may have a colon in it, but a mistyped field must not pass as a plain word.
  private static func fieldAndText(of token: String, in store: Store) throws -> (field: FieldPath?, text: String) {
    let parts = token.split(separator: ":", maxSplits: 1).map(String.init)
    guard parts.count == 2 else { return (nil, token) }
    let isID = token.withBytes { text in (0..<store.count).contains { store.id($0) == text } }
    return isID ? (nil, token) : (try FieldPath(parts[0], in: store), parts[1])
  }

  /// Splits at spaces outside double quotes, so that `"Cost Center":sales` is one token.
  private static func tokens(of query: String) -> [String] {
    var tokens = [""]
    var isQuoted = false
    for character in query {
      if character == "\"" {
        isQuoted.toggle()
      } else if character.isWhitespace, !isQuoted {
        tokens.append("")
      } else {
        tokens[tokens.count - 1].append(character)
      }
    }
    return tokens.filter { !$0.isEmpty }
  }

  /// Whether each node matches the words that name no field.
  ///
  /// One thread first builds the hierarchy's view, which is needed next and cannot be shared out as this work can.
  func nodeMatches(in store: Store, hierarchy: Hierarchy) -> [Bool] {
    let count = hierarchy == .manager ? store.people.count : store.count
    let plain = terms.filter { $0.field == nil }.sorted { $0.rarity > $1.rarity }
    let others = OtherKeys(of: store)
    let claimed = Atomic(0)
    // Nodes are tried in source order, which is the order of their text in memory.
    let found = inParallel(over: count) { [whole] share in
      if share.lowerBound == 0 { _ = store.view(hierarchy) }
      var terms = plain
      let isPhone = whole?.phone != nil
      var found: [Int32] = []
      while true {
        let start = claimed.add(Self.blockSize, ordering: .relaxed).oldValue
        guard start < count else { return found }
        for node in start..<min(start + Self.blockSize, count) {
          store.warm(after: node)
          var index = 0
          while index < terms.count,
            Self.matches(&terms[index], node: node, store: store, hierarchy: hierarchy)
              || others?.match(&terms[index], node: node) == true
          {
            index += 1
          }
          if index == terms.count || whole?.matches(id: store.id(node)) == true
            || (isPhone && others?.hasPhone(whole?.phone, node: node) == true)
          {
            found.append(Int32(node))
          }
        }
      }
    }
    var matches = [Bool](repeating: false, count: count)
    for node in found.joined() { matches[Int(node)] = true }
    return matches
  }

  /// Whether each row of the arrangement matches. `known` is the result of `nodeMatches`, if it is at hand.
  func matches(in arrangement: Arrangement, known: [Bool]?) -> [Bool] {
    let byNode = known ?? nodeMatches(in: arrangement.store, hierarchy: arrangement.hierarchy)
    var matches = arrangement.forest.items.map { byNode[Int($0)] }
    let values = FieldValues(arrangement)
    for var term in terms {
      guard let field = term.field else { continue }
      let phone = arrangement.store.holdsPhones(field) ? term.phone : nil
      for row in matches.indices where matches[row] {
        var isFound = false
        values.forEach(field, row: row) {
          if !isFound {
            isFound = phone?.isPart(of: $0) == true || term.firstMatch(in: $0, isName: field.isName) != nil
          }
        }
        matches[row] = isFound
      }
    }
    return matches
  }

  @inline(__always)
  private static func matches(_ term: inout Term, node: Int, store: Store, hierarchy: Hierarchy) -> Bool {
    if term.firstMatch(in: store.name(node), isName: true) != nil { return true }
    if term.firstMatch(in: store.title(node), isName: false) != nil { return true }
    if term.firstMatch(in: store.email(node), isName: false) != nil { return true }
    if term.firstMatch(in: store.description(node), isName: false) != nil { return true }
    if term.matches(id: store.id(node)) { return true }
    // The manager view has no rows for departments, so their names find their people.
    guard hierarchy == .manager, let first = store.parent(node, in: .department) else { return false }
    if term.firstMatch(in: store.name(first), isName: true) != nil { return true }
    return !store.links.extras(of: node).isEmpty
      && store.targets(node, .department).contains { term.firstMatch(in: store.name($0), isName: true) != nil }
  }

  /// The parts of a name or other text that the query's words match, as ascending ranges of bytes.
  package mutating func highlights(in text: Bytes, isName: Bool) -> [Range<Int>] {
    // Each look may read the whole of a text.
    let mostHighlights = 100
    var ranges = RangeSet<Int>()
    for index in terms.indices where terms[index].isHighlighted(inName: isName) {
      var start = 0
      for _ in 0..<mostHighlights {
        guard let range = terms[index].firstMatch(in: text, from: start, isName: isName), !range.isEmpty else { break }
        ranges.insert(contentsOf: range)
        start = range.upperBound
      }
    }
    return Array(ranges.ranges)
  }
}
