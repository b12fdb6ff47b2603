/// When each node was there.
@usableFromInline package struct Timeline: Sendable {
  /// The node is there on `start`, and `end` is its first day away.
  @usableFromInline package struct Spell: Equatable, Sendable {
    @usableFromInline package var start = Day.first
    @usableFromInline package var end = Day.last

    @inlinable package init(start: Day = .first, end: Day = .last) {
      self.start = start
      self.end = end
    }

    @inlinable @inline(__always)
    package func contains(_ day: Day) -> Bool { start <= day && (day < end || end == .last) }
  }

  @usableFromInline var spells: [Spell] = []
  /// Where each node's spells end. It is empty if each node has just one.
  @usableFromInline var bounds: [Int32] = [0]

  package init() {}

  package init(oneEach spells: [Spell]) {
    self.spells = spells
    bounds = []
  }

  /// Adds the next node's spells, in order.
  package mutating func append(_ own: some Sequence<Spell>) {
    spells += own
    finishNode()
  }

  /// Adds a spell to the node that is not finished yet.
  @inlinable @inline(__always)
  package mutating func add(_ spell: Spell) { spells.append(spell) }

  @inlinable @inline(__always)
  package mutating func finishNode() { bounds.append(Int32(spells.count)) }

  @inlinable @inline(__always)
  package subscript(node: Int) -> ArraySlice<Spell> {
    bounds.isEmpty ? spells[node...node] : spells[Int(bounds[node])..<Int(bounds[node + 1])]
  }

  @inline(__always)
  func isPresent(_ node: Int, on day: Day) -> Bool {
    if bounds.isEmpty { return spells[node].contains(day) }
    return (Int(bounds[node])..<Int(bounds[node + 1])).contains { spells[$0].contains(day) }
  }
}

/// The days for which one of a node's rows holds.
package struct RowPeriod: Sendable {
  package var from: Day?
  package var until: Day?
  /// Its place among the node's rows, from 1, or 0 if it is the only one.
  package var sequence = 0
  /// Which of the node's posts it is about, from 1, or 0 if there is only one.
  package var post = 0
  /// Whether another row is the one that the node is made from.
  package var isSuperseded = false

  package init(from: Day? = nil, until: Day? = nil, sequence: Int = 0, post: Int = 0, isSuperseded: Bool = false) {
    self.from = from
    self.until = until
    self.sequence = sequence
    self.post = post
    self.isSuperseded = isSuperseded
  }
}
