import Platform

/// The different values of a field, to group by. Values that differ only in letter case are one, as for a condition,
/// under their commonest spelling.
package struct FieldKeys {
  /// In natural order, or by value for numbers and dates, with the empty key last.
  package private(set) var labels: [String] = []
  /// For each slot that was asked for, its first key, as an index into `labels`.
  package private(set) var firsts: [Int32] = []
  /// The further keys of the slots that have several values.
  private(set) var others: [Int: [Int32]] = [:]

  /// The spellings in some slots, numbered as they came. The empty one is 0.
  private struct Part: Sendable {
    var spellings = TextSet()
    var slots = 0..<0
    var others: [Int: [Int32]] = [:]

    init() { _ = spellings.insert(.empty) }
  }

  package init(of cells: FieldCells, isWanted: [Bool]) {
    let parts: [Part]
    (firsts, parts) = fillInParallel(cells.count, with: 0) { Self.read(cells, into: $0, isWanted: isWanted) }
    var lowered = TextSet()
    var spelled: [String] = []
    var hasVariants = false
    let scratch = ByteBuffer()
    let numbers = parts.map { part in
      (0..<part.spellings.count).map { index in
        let spelling = part.spellings[index]
        scratch.truncate()
        Folding.lowercase(spelling, into: scratch)
        let (number, isNew) = lowered.insert(scratch.bytes)
        if isNew { spelled.append(spelling.string) }
        if !isNew, spelled[number].withBytes({ $0 != spelling }) { hasVariants = true }
        return number
      }
    }
    if hasVariants { spelled = commonestSpellings(of: parts, keys: numbers, count: spelled.count) }

    let order = Self.order(of: spelled)
    var ranks = [Int32](repeating: 0, count: order.count)
    for (rank, number) in order.enumerated() { ranks[number] = Int32(rank) }
    labels = order.map { spelled[$0] }
    for (part, numbers) in zip(parts, numbers) {
      let ranked = numbers.map { ranks[$0] }
      for slot in part.slots { firsts[slot] = ranked[Int(firsts[slot])] }
      for (slot, spellings) in part.others {
        let keys = spellings.map { ranked[Int($0)] }.filter { $0 != firsts[slot] }.distinct()
        if !keys.isEmpty { others[slot] = keys }
      }
    }
  }

  /// Of those that are as common, the first. `firsts` still has each part's own numbers.
  private func commonestSpellings(of parts: [Part], keys: [[Int]], count: Int) -> [String] {
    var spellings = TextSet()
    var tallies: [(key: Int, uses: Int)] = []
    for (part, keys) in zip(parts, keys) {
      var uses = keys.map { _ in 0 }
      for slot in part.slots { uses[Int(firsts[slot])] += 1 }
      for (index, key) in keys.enumerated() {
        let (number, isNew) = spellings.insert(part.spellings[index])
        if isNew { tallies.append((key, 0)) }
        tallies[number].uses += uses[index]
      }
    }
    var best = Array(repeating: (spelling: 0, uses: -1), count: count)
    for (number, tally) in tallies.enumerated() where tally.uses > best[tally.key].uses {
      best[tally.key] = (number, tally.uses)
    }
    return best.map { spellings[$0.spelling].string }
  }

  /// All the keys of a slot.
  func keys(ofSlot slot: Int) -> [Int32] { [firsts[slot]] + (others[slot] ?? []) }

  private static func read(_ cells: FieldCells, into firsts: ArrayPart<Int32>, isWanted: [Bool]) -> Part {
    var part = Part()
    part.slots = firsts.indices
    var memo = SpellingMemo()
    cells.forEach(in: firsts.indices) { slot, value in
      guard isWanted[slot] else { return }
      let number = memo.number(of: value) { Int32(part.spellings.insert(value).number) }
      let first = firsts[slot]
      if first == 0 {
        firsts[slot] = number
      } else if number != first, part.others[slot]?.contains(number) != true {
        part.others[slot, default: []].append(number)
      }
    }
    return part
  }

  /// The indices of the labels, in order. The first label is the empty one.
  static func order(of labels: [String]) -> [Int] {
    let edges = labels.dropFirst().prefix { BandLabels.lowerEdge(of: $0) != nil }.compactMap(BandLabels.lowerEdge)
    if edges.count == labels.count - 1 { return edges.indices.sorted { edges[$0] < edges[$1] }.map { $0 + 1 } + [0] }
    var texts = SortKeys()
    for label in labels { label.withBytes { texts.append($0) } }
    let typed = [CellType.number, .date].lazy.map { type in
      TypedValues(type, count: labels.count, source: { _ in 0 }, givenHabits: [[]]) { slots, body in
        for slot in slots where slot > 0 { labels[slot].withBytes { body(slot, $0) } }
      }
    }
    let values = typed.first { $0.unsettled.isEmpty && $0.unreadable.count * 2 < labels.count - 1 }
    let sorted = labels.indices.dropFirst().sorted { one, other in
      let left = values?[one] ?? .infinity
      let right = values?[other] ?? .infinity
      return left == right ? texts.order(one, other) < 0 : left < right
    }
    return sorted + [0]
  }
}
