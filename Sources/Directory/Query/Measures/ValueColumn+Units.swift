extension AmountUnit {
  /// The unit of a sum or a comparison of two amounts, or nil if they are unlike. Whatever one does not say, the other
  /// may. But where `periodsDiffer` among them, one that names no period goes only with those by the year.
  func shared(with other: AmountUnit, periodsDiffer: Bool) -> AmountUnit? {
    let periods = [period, other.period].compactMap { $0 ?? (periodsDiffer ? PayPeriod.year.rawValue : nil) }
    guard Set(periods).count <= 1, Set([currency, other.currency].compactMap(\.self)).count <= 1 else { return nil }
    return AmountUnit(currency: currency ?? other.currency, period: period ?? other.period)
  }
}

extension ValueColumn {
  /// Gives each slot the unit that a rule makes of those in two columns. Where it makes none, the value is mixed.
  mutating func takeUnits(of left: SlotUnits, and right: SlotUnits, by rule: (AmountUnit, AmountUnit) -> AmountUnit?)
    throws
  {
    var made = SlotUnits()
    let table = try left.all.map { one in try right.all.map { try rule(one, $0).map { try made.index(of: $0) } } }
    if left.areOne, right.areOne, let index = table[0][0] {
      units = SlotUnits([made.all[index]])
      return
    }
    for slot in values.indices where values[slot].isFinite {
      guard let index = table[left[slot]][right[slot]] else {
        values[slot] = .mixed
        continue
      }
      made.set(slot, to: index, of: count)
    }
    units = kind == .number ? made.compacted(for: values) : SlotUnits()
  }

  /// Multiplies each amount by a factor for its unit, and gives it another unit. Where there is no factor, it is mixed.
  mutating func convert(by rule: (AmountUnit) throws -> (factor: Double, unit: AmountUnit)?) rethrows {
    let changes = try units.all.map(rule)
    let factors = changes.map { $0?.factor }
    if factors.contains(where: { $0 != 1 }) {
      for slot in values.indices where values[slot].isFinite {
        values[slot] = factors[units[slot]].map { values[slot] * $0 } ?? .mixed
      }
    }
    for (slot, list) in parts { parts[slot] = factors[units[slot]].map { factor in list.map { $0 * factor } } }
    let newUnits = Dictionary(zip(units.all, changes).map { ($0, $1?.unit ?? $0) }) { first, _ in first }
    units = units.map { newUnits[$0] ?? $0 }.compacted(for: values)
  }
}
