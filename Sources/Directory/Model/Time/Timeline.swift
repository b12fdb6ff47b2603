/// When each node was there.
struct Timeline: Sendable {
  /// The node is there on `start`, and `end` is its first day away.
  struct Spell: Equatable, Sendable {
    var start = Day.first
    var end = Day.last

    @inline(__always)
    func contains(_ day: Day) -> Bool { start <= day && (day < end || end == .last) }
  }

  private var spells: [Spell] = []
  /// Where each node's spells end.
  private var bounds: [Int32] = [0]

  /// Adds the next node's spells, in order.
  mutating func append(_ own: some Sequence<Spell>) {
    spells += own
    finishNode()
  }

  /// Adds a spell to the node that is not finished yet.
  @inline(__always)
  mutating func add(_ spell: Spell) { spells.append(spell) }

  @inline(__always)
  mutating func finishNode() { bounds.append(Int32(spells.count)) }

  @inline(__always)
  subscript(node: Int) -> ArraySlice<Spell> { spells[Int(bounds[node])..<Int(bounds[node + 1])] }

  @inline(__always)
  func isPresent(_ node: Int, on day: Day) -> Bool {
    (Int(bounds[node])..<Int(bounds[node + 1])).contains { spells[$0].contains(day) }
  }
}

/// The days for which one of a node's rows holds.
struct RowPeriod: Sendable {
  var from: Day?
  var until: Day?
  /// Its place among the node's rows, from 1, or 0 if it is the only one.
  var sequence = 0
  /// Which of the node's posts it is about, from 1, or 0 if there is only one.
  var post = 0
  /// Whether another row is the one that the node is made from.
  var isSuperseded = false
}
