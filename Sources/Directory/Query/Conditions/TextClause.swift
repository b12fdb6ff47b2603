import Platform

/// The conditions on text that are tested together: `site=Leeds` and `site=Lyon` are one clause, which either passes.
struct TextClause: Sendable {
  let cells: FieldCells
  private let test: Comparator
  private var typed: [String]

  private init(_ condition: Condition, cells: FieldCells) {
    self.cells = cells
    test = condition.test
    typed = condition.spellings
  }

  static func clauses(of conditions: [Condition], in arrangement: Arrangement) throws -> [TextClause] {
    var clauses: [TextClause] = []
    for condition in conditions {
      let cells = try FieldCells(named: condition.field, in: arrangement)
      try refuseBackwardOperator(in: condition, cells: cells)
      let same = clauses.firstIndex { $0.cells.path == cells.path && $0.test == .equals }
      if condition.test == .equals, let same {
        clauses[same].typed += condition.spellings
      } else {
        clauses.append(TextClause(condition, cells: cells))
      }
    }
    return clauses
  }

  /// `band=>40` may well ask for the text `>40`, but not among numbers or dates.
  private static func refuseBackwardOperator(in condition: Condition, cells: FieldCells) throws {
    guard condition.test == .equals, let sign = condition.value.first, sign == "<" || sign == ">" else { return }
    guard cells.type != nil, try !TextClause(condition, cells: cells).passingSlots().contains(true) else { return }
    throw condition.refusal("=\(sign) is no operator", "Write \(sign)=.")
  }

  /// For when nothing passes `site=Leeds,Lyon`.
  var hintOnLists: String? {
    guard test == .equals, typed.contains(where: { $0.contains(",") || $0.contains("|") }) else { return nil }
    return "a condition has one value; for either of two, give \(cells.name)=VALUE twice"
  }

  func passingSlots() throws -> [Bool] {
    let applies = ByKind { cells.path.applies(to: $0, in: cells.store) }
    let equal = test == .contains ? nil : try EqualValues.slots(equalTo: typed, in: cells)
    let parts = inParallel(over: cells.count) { slots in
      var passes = found(in: slots)
      if let equal { passes = zip(passes, equal[slots]).map { $0 || $1 } }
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
    let wanted = typed.map { Array($0.plainlyTyped.utf8) }
    var isFound = [Bool](repeating: wanted.contains([]), count: slots.count)
    var lastSlot: Int?
    let lowered = ByteBuffer()
    cells.forEach(in: slots) { slot, value in
      guard slot != lastSlot || !isFound[slot - slots.lowerBound] else { return }
      lastSlot = slot
      lowered.truncate()
      Folding.typePlainly(value, into: lowered)
      isFound[slot - slots.lowerBound] = wanted.contains { text in
        text.withUnsafeBytes { test == .contains ? lowered.bytes.find(Bytes($0)) != nil : lowered.bytes == Bytes($0) }
      }
    }
    return isFound
  }
}
