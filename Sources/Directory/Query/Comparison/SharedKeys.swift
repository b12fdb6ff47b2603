/// The keys that two directories really share. Two systems may both number their people from 1, so a key counts only if
/// the people whom it pairs look alike, and those whom their addresses or names pair have the same value in it.
struct SharedKeys {
  struct Pair {
    let old: MatchKey
    let new: MatchKey
    /// Whether people with different values are different people. An address or a login may change.
    let isDecisive: Bool

    var name: String { old.name == new.name ? old.name : "\(old.name) = \(new.name)" }
  }

  /// Whether the two sides' ids are one system's.
  private(set) var sharesIDs = true
  /// The other keys, the decisive ones first.
  private(set) var pairs: [Pair] = []

  private typealias Hits = [(record: Int, other: Int)]

  /// One namesake with another id is no sign that the ids are another system's.
  private static let fewestTellingNames = 2

  init(of kind: Node.Kind, old: Store, new: Store) {
    let before = old.table(of: kind)
    let after = new.table(of: kind)
    let olds = before.identifiers(text: old.arena)
    let news = after.identifiers(text: new.arena)
    let probe = KeyProbe(olds)
    func agreeing(_ hits: Hits) -> Hits {
      let alike = hits.filter {
        MatchKey.namesAgree(old.arena[before.names[$0.record]], new.arena[after.names[$0.other]])
      }
      return alike.count.isHalfOrMore(of: hits.count) ? alike : []
    }
    let hits = news.map { probe.hits(in: $0).map(agreeing) }

    // Those who are the same people by their addresses or logins, or failing that by their names.
    var anchors = news.indices.flatMap { right in
      olds.indices.filter { Self.isAddress(olds[$0]) || Self.isAddress(news[right]) }.flatMap { hits[right][$0] }
    }
    if anchors.isEmpty, !olds.isEmpty, !news.isEmpty {
      let names = KeyProbe([before.key("name", before.names, text: old.arena).as(.name)])
      let found = names.hits(in: after.key("name", after.names, text: new.arena).as(.name))[0]
      if found.count >= Self.fewestTellingNames { anchors = found }
    }

    for (right, newKey) in news.enumerated() {
      for (left, oldKey) in olds.enumerated() {
        let pair = Pair(old: oldKey, new: newKey, isDecisive: !Self.isAddress(oldKey) && !Self.isAddress(newKey))
        let dissenters = Set(anchors.filter { pair.differs(old: $0.record, new: $0.other) }.map(\.record)).count
        let support = hits[right][left].count
        if oldKey.name == "id", newKey.name == "id" {
          sharesIDs = dissenters <= support
        } else if (support > 0 && (dissenters <= support || !pair.isDecisive))
          || (!pair.isDecisive && oldKey.name == newKey.name)
        {
          pairs.append(pair)
        }
      }
    }
    pairs = pairs.filter(\.isDecisive) + pairs.filter { !$0.isDecisive }
  }

  /// Whether its values are addresses, logins or distinguished names, which stand for a person and may be changed.
  private static func isAddress(_ key: MatchKey) -> Bool {
    guard key.name != "email", key.name != "login" else { return true }
    let sample = key.column.sample(1).first.map { key.text[$0.value] } ?? .empty
    return sample.contains { $0.is("@") } || DistinguishedName.resembles(sample) || MadeIDs.isMade(sample)
  }
}

extension SharedKeys.Pair {
  /// Whether both records have a value, and not the same.
  func differs(old oldRecord: Int, new newRecord: Int) -> Bool {
    guard !old[oldRecord].isEmpty, !new[newRecord].isEmpty, old[oldRecord] != new[newRecord] else { return false }
    let buffers = [ByteBuffer(), ByteBuffer()]
    let values = [old.value(of: oldRecord, in: buffers[0]), new.value(of: newRecord, in: buffers[1])]
    return withExtendedLifetime(buffers) { !values[0].isEmpty && !values[1].isEmpty && values[0] != values[1] }
  }
}
