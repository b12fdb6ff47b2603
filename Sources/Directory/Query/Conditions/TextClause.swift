import Platform

/// The conditions on text that are tested together: `site=Leeds` and `site=Lyon` are one clause, which either passes.
struct TextClause: Sendable {
  let cells: FieldCells
  private let test: Condition.Test
  /// In lower case.
  private var wanted: [[UInt8]]

  static func clauses(of conditions: [Condition], in arrangement: Arrangement) throws -> [TextClause] {
    var clauses: [TextClause] = []
    for condition in conditions {
      let cells = try FieldCells(named: condition.field, in: arrangement)
      let value = [UInt8](condition.value.tidied.lowercased().utf8)
      let same = clauses.firstIndex { $0.cells.path == cells.path && $0.test == .equals }
      if condition.test == .equals, let same {
        clauses[same].wanted.append(value)
      } else {
        clauses.append(TextClause(cells: cells, test: condition.test, wanted: [value]))
      }
    }
    return clauses
  }

  func passingSlots() -> [Bool] {
    let applies = ByKind { cells.path.applies(to: $0, in: cells.store) }
    let parts = inParallel(over: cells.count) { slots in
      var passes = found(in: slots)
      if test == .differs { passes = passes.map { !$0 } }
      guard !applies.people || !applies.departments else { return passes }
      for slot in slots where !applies[cells.store.kind(cells.node(ofSlot: slot))] {
        passes[slot - slots.lowerBound] = false
      }
      return passes
    }
    return Array(parts.joined())
  }

  /// Whether each slot has a wanted value. One with no value has the empty one.
  private func found(in slots: Range<Int>) -> [Bool] {
    var isFound = [Bool](repeating: wanted.contains([]), count: slots.count)
    var lastSlot: Int?
    let lowered = ByteBuffer()
    cells.forEach(in: slots) { slot, value in
      guard slot != lastSlot || !isFound[slot - slots.lowerBound] else { return }
      lastSlot = slot
      lowered.truncate()
      Folding.lowercase(value, into: lowered)
      isFound[slot - slots.lowerBound] = isWanted(lowered.bytes)
    }
    return isFound
  }

  private func isWanted(_ value: Bytes) -> Bool {
    wanted.contains { text in
      text.withUnsafeBytes { test == .contains ? value.find(Bytes($0)) != nil : value == Bytes($0) }
    }
  }
}
