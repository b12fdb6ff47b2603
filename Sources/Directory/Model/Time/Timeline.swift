/// When each node was there.
struct Timeline: Sendable {
  /// The node is there at the close of `start`, and no longer at the close of `end`.
  struct Spell: Sendable {
    var start = Day.first
    var end = Day.last

    /// From a hiring to a leaving. A leaving date before the hiring is that of an earlier spell, and does not count.
    /// Someone whom a status marks as gone, on no known day, was there on none.
    init?(hired: Day?, left: Day?, isMarkedGone: Bool) {
      start = hired ?? .first
      if let left, left >= start {
        end = left
      } else if isMarkedGone {
        return nil
      }
    }

    init(start: Day) { self.start = start }
  }

  private var spells: [Spell] = []
  /// Where each node's spells end.
  private var bounds: [Int32] = [0]

  /// Adds the next node's spells, in order.
  mutating func append(_ own: some Sequence<Spell>) {
    spells += own
    bounds.append(Int32(spells.count))
  }

  @inline(__always)
  subscript(node: Int) -> ArraySlice<Spell> { spells[Int(bounds[node])..<Int(bounds[node + 1])] }

  func isPresent(_ node: Int, on day: Day) -> Bool {
    (Int(bounds[node])..<Int(bounds[node + 1])).contains {
      spells[$0].start <= day && (day < spells[$0].end || spells[$0].end == .last)
    }
  }
}

/// The days for which one of a node's rows holds.
struct RowPeriod: Sendable {
  var from: Day?
  var until: Day?
  /// Its place among the node's rows, from 1, or 0 if it is the only one.
  var sequence = 0
  /// Whether another row is the one in effect.
  var isSuperseded = false
}
