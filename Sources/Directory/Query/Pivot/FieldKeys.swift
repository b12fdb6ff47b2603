import Platform

/// The different values of a field, to group by. Values that differ only in letter case are one, as for a condition.
package struct FieldKeys {
  /// In natural order, or by value for numbers and dates, with the empty key last.
  package private(set) var labels: [String] = []
  /// For each slot that was asked for, its first key, as an index into `labels`.
  package private(set) var firsts: [Int32] = []
  /// The further keys of the slots that have several values.
  private(set) var others: [Int: [Int32]] = [:]

  /// The keys of some slots, numbered as they came. The empty key is 0.
  private struct Part: Sendable {
    var lowered = TextSet()
    var labels = [""]
    var slots = 0..<0
    var others: [Int: [Int32]] = [:]

    init() { _ = lowered.insert(.empty) }

    mutating func number(of value: Bytes, scratch: ByteBuffer) -> Int32 {
      scratch.truncate()
      Folding.lowercase(value, into: scratch)
      let (number, isNew) = lowered.insert(scratch.bytes)
      if isNew { labels.append(value.string) }
      return Int32(number)
    }
  }

  package init(of cells: FieldCells, isWanted: [Bool]) {
    let parts: [Part]
    (firsts, parts) = fillInParallel(cells.count, with: 0) { Self.read(cells, into: $0, isWanted: isWanted) }
    var whole = Part()
    let scratch = ByteBuffer()
    let numbers = parts.map { part in part.labels.map { $0.withBytes { whole.number(of: $0, scratch: scratch) } } }

    let order = Self.order(of: whole.labels)
    var ranks = [Int32](repeating: 0, count: order.count)
    for (rank, number) in order.enumerated() { ranks[number] = Int32(rank) }
    labels = order.map { whole.labels[$0] }
    for (part, numbers) in zip(parts, numbers) {
      let ranked = numbers.map { ranks[Int($0)] }
      for slot in part.slots { firsts[slot] = ranked[Int(firsts[slot])] }
      for (slot, keys) in part.others { others[slot] = keys.map { ranked[Int($0)] } }
    }
  }

  /// All the keys of a slot.
  func keys(ofSlot slot: Int) -> [Int32] { [firsts[slot]] + (others[slot] ?? []) }

  private static func read(_ cells: FieldCells, into firsts: ArrayPart<Int32>, isWanted: [Bool]) -> Part {
    var part = Part()
    part.slots = firsts.indices
    var memo = SpellingMemo()
    let scratch = ByteBuffer()
    cells.forEach(in: firsts.indices) { slot, value in
      guard isWanted[slot] else { return }
      let number = memo.number(of: value) { part.number(of: value, scratch: scratch) }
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
