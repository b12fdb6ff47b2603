/// Pairs the people, or the departments, of two directories: by id, by the other keys that they share, and by name.
/// Records are counted from the first of their kind.
struct KindPairing {
  private(set) var matcher: Matcher
  /// How many pairs each key made.
  private(set) var counts: [(key: String, count: Int)] = []
  private(set) var sharesIDs = true
  /// For a new record whose id or number others have too, the one old record with it.
  private(set) var holdersOfSharedKeys: [Int: Int] = [:]

  private let kind: Node.Kind
  private let old: Store
  private let new: Store
  /// The keys, besides the id, in which a difference shows that two records are not one.
  private var decisiveKeys: [SharedKeys.Pair] = []

  init(_ kind: Node.Kind, from old: Store, to new: Store) {
    self.kind = kind
    self.old = old
    self.new = new
    let before = old.table(of: kind)
    let after = new.table(of: kind)
    matcher = Matcher(leftCount: before.count, rightCount: after.count)
    guard before.count > 0, after.count > 0 else { return }
    func keys(_ name: String, _ column: KeyPath<NodeTable, Column>, as form: MatchKey.Form) -> SharedKeys.Pair {
      SharedKeys.Pair(
        old: before.key(name, before[keyPath: column], text: old.arena).as(form),
        new: after.key(name, after[keyPath: column], text: new.arena).as(form), isDecisive: true)
    }
    // Two dates of one history have the same people, whatever ids their rows have.
    if before.isSameHistory(as: after) {
      pair(by: keys("id", \.identities, as: .exact))
    }

    let shared = SharedKeys(of: kind, old: old, new: new)
    sharesIDs = shared.sharesIDs
    if sharesIDs {
      pairByID(keys("id", \.ids, as: .exact))
      pair(by: keys("id", \.ids, as: .loose), isID: true)
    }
    for key in shared.pairs {
      pair(by: key)
      if key.isDecisive { decisiveKeys.append(key) }
    }
    pair(by: keys("name", \.names, as: .name))
    pairNamesakes()
  }

  private mutating func count(_ number: Int, by key: String) {
    guard number > 0 else { return }
    if let index = counts.firstIndex(where: { $0.key == key }) {
      counts[index].count += number
    } else {
      counts.append((key, number))
    }
  }

  private func nodes(_ left: Int, _ right: Int) -> (old: Int, new: Int) {
    (old.nodes(of: kind).lowerBound + left, new.nodes(of: kind).lowerBound + right)
  }

  /// A post keeps its id when it is filled or vacated.
  private mutating func pairByID(_ key: SharedKeys.Pair) {
    let found = matcher.candidates(by: key.old, key.new)
    for pair in found.pairs { matcher.pair(Int(pair.left), Int(pair.right)) }
    var settled = 0
    for rivals in found.rivals {
      settled += settle(rivals, inOrder: true) { store, node in store.nameAndPlace(node) + [store.title(node).string] }
      settled += settle(rivals) { store, node in [store.name(node).string] }
      matcher.doubt(rivals)
    }
    count(found.pairs.count + settled, by: "id")
    noteHolders(among: found.rivals)
  }

  private mutating func noteHolders(among rivals: [Matcher.Rivals]) {
    for group in rivals where group.lefts.count == 1 {
      for right in group.rights { holdersOfSharedKeys[right] = group.lefts[0] }
    }
  }

  private mutating func pair(by key: SharedKeys.Pair, isID: Bool = false) {
    let found = matcher.candidates(by: key.old, key.new)
    var paired = 0
    for pair in found.pairs {
      let left = Int(pair.left)
      let right = Int(pair.right)
      guard !isVacancy(left, right) else { continue }
      if isID || key.old.form == .exact || !areToldApart(left, right) {
        matcher.pair(left, right)
        paired += 1
      } else if key.old.form != .name {
        matcher.doubt(Matcher.Rivals(lefts: [left], rights: [right]))
      }
    }
    for rivals in found.rivals where mayHoldPair(rivals) { matcher.doubt(rivals) }
    count(paired, by: key.name)
    if key.isDecisive, key.old.form != .name { noteHolders(among: found.rivals) }
  }

  private func isVacancy(_ left: Int, _ right: Int) -> Bool {
    kind == .person && (old.status(left).contains(.vacant) || new.status(right).contains(.vacant))
  }

  /// Whether both have an id or a number of one system, and not the same.
  private func areToldApart(_ left: Int, _ right: Int) -> Bool {
    let nodes = nodes(left, right)
    if sharesIDs, !old.hasWeakID(nodes.old), !new.hasWeakID(nodes.new), old.id(nodes.old) != new.id(nodes.new) {
      return true
    }
    return decisiveKeys.contains { $0.differs(old: left, new: right) }
  }

  private func mayHoldPair(_ rivals: Matcher.Rivals) -> Bool {
    let mostTried = 20
    return rivals.lefts.prefix(mostTried).contains { left in
      rivals.rights.prefix(mostTried).contains { !isVacancy(left, $0) && !areToldApart(left, $0) }
    }
  }

  /// Two of one name are told apart by their departments, where each is alone in theirs on both sides.
  private mutating func pairNamesakes() {
    var paired = 0
    for rivals in matcher.rivals { paired += settle(rivals) { store, node in store.nameAndPlace(node) } }
    count(paired, by: "name and department")
  }

  /// Pairs the rivals that a description tells apart. `inOrder` also pairs those that it does not, as nothing else
  /// could.
  private mutating func settle(_ rivals: Matcher.Rivals, inOrder: Bool = false, by describe: (Store, Int) -> [String])
    -> Int
  {
    let lefts = Dictionary(grouping: rivals.lefts.filter { matcher.forward[$0] < 0 }) {
      describe(old, nodes($0, 0).old)
    }
    let rights = Dictionary(grouping: rivals.rights.filter { matcher.backward[$0] < 0 }) {
      describe(new, nodes(0, $0).new)
    }
    var paired = 0
    for (description, olds) in lefts {
      guard let news = rights[description], inOrder || (olds.count == 1 && news.count == 1) else { continue }
      for (left, right) in zip(olds, news) where !areToldApart(left, right) {
        matcher.pair(left, right)
        paired += 1
      }
    }
    return paired
  }
}

extension Store {
  /// Whether the node's id can change while it stays the same node: it was made, or is a name, an address, a path or a
  /// DN.
  func hasWeakID(_ node: Int) -> Bool {
    let isOwn = node < people.count ? node < people.ownIDCount : node - people.count < departments.ownIDCount
    return !isOwn || MadeIDs.isMade(id(node)) || DistinguishedName.resembles(id(node))
  }

  fileprivate func nameAndPlace(_ node: Int) -> [String] {
    [name(node).string, parent(node, in: .department).map { name($0).string } ?? ""]
  }
}
