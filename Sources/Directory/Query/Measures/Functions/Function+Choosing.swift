extension Function {
  /// Where the condition cannot be told, neither branch is taken.
  static let choice = Function(name: "if", usage: "if(CONDITION, A, B)", arity: 3...3) { call in
    let condition = try call.values(0, as: .flag)
    let branches = try call.alike(1...2)
    var chosen = try branches[1].replaced(by: branches[0]) { condition.values[$0] == 1 }
    for slot in 0..<chosen.count where !condition.values[slot].isFinite {
      chosen.values[slot] = condition.values[slot]
      chosen.parts[slot] = nil
    }
    return chosen
  }

  static let coalesce = Function(name: "coalesce", usage: "coalesce(A, B, …)", arity: 2...100) { call in
    let columns = try call.alike(call.arguments.indices)
    return try columns.dropFirst().reduce(columns[0]) { first, next in
      try first.replaced(by: next) { first.values[$0].isNaN }
    }
  }
}

extension ValueColumn {
  /// The column with another's values in some slots. The two are of one kind.
  fileprivate func replaced(by other: ValueColumn, where isReplaced: (_ slot: Int) -> Bool) throws -> ValueColumn {
    let offset = Double(labels.count)
    var result = self
    result.labels += other.labels
    result.units = units.filledIn(from: other.units)
    let places = try other.units.filledIn(from: units).all.map { try result.units.index(of: $0) }
    for slot in values.indices where isReplaced(slot) {
      result.values[slot] = other.values[slot] + offset
      if result.units.all.count > 1 { result.units.set(slot, to: places[other.units[slot]], of: count) }
    }
    result.parts = parts.filter { !isReplaced($0.key) }
    for (slot, list) in other.parts where isReplaced(slot) { result.parts[slot] = list.map { $0 + offset } }
    try result.giveZerosTheUnit(ofReplaced: self, or: other)
    result.units = result.units.compacted(for: result.values)
    return result
  }

  /// The 0 of `if(eligible, pay, 0)` is in the unit of that person's pay, and so mixes with nothing.
  private mutating func giveZerosTheUnit(ofReplaced one: ValueColumn, or other: ValueColumn) throws {
    guard let source = [one, other].first(where: { !$0.units.areOne }) else { return }
    let places = try source.units.all.map { try units.index(of: $0) }
    for slot in values.indices where values[slot] == 0 && source.values[slot].isFinite {
      units.set(slot, to: places[source.units[slot]], of: count)
    }
  }
}

extension SlotUnits {
  /// Plain numbers are in the unit of the amounts that they stand in for, if those have only one.
  fileprivate func filledIn(from other: SlotUnits) -> SlotUnits { all == [AmountUnit()] && other.areOne ? other : self }
}
