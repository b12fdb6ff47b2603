/// The cells of a field as the values of an expression.
extension ValueColumn {
  /// The currency of an amount that names none, beside others that name several.
  private static let unknownCurrency = UnitNames.unknown

  /// Reads them as a kind, or else as what most of them are. Ids and the like are text.
  init(reading cells: FieldCells, as wanted: Kind?, notes: inout [String]) throws {
    notes += cells.path.notes
    let kind = wanted == .flag ? Self.kind(of: cells) : wanted ?? Self.kind(of: cells)
    switch kind {
    case .number, .date:
      let field = TypedField(kind == .date ? .date : .number, of: cells)
      try field.values.unreadable.isEmpty ? field.requireSettled() : field.requireAnswer()
      notes += field.notes(outcome: "taken as empty") { !cells.store.isAbsent(cells.node(ofSlot: $0)) }
      self = field.values.type == .date ? Self.dates(of: field) : try Self.amounts(of: field)
    case .text, .flag:
      let keys = FieldKeys(of: cells, isWanted: Array(repeating: true, count: cells.count))
      let empty = Int32(keys.labels.count - 1)
      self.init(.text, keys.firsts.map { $0 == empty ? .nan : Double($0) })
      labels = keys.labels.dropLast()
      for slot in keys.others.keys {
        let own = keys.keys(ofSlot: slot).map(Int.init)
        let indices = cells.values(ofSlot: slot).map { text in
          own.first { keys.labels[$0].lowercased() == text.lowercased() }
        }
        parts[slot] = indices.map { Double($0 ?? own[0]) }
      }
      self = converted(to: kind, flags: [:]) ?? self
    }
  }

  private static func kind(of cells: FieldCells) -> Kind {
    if cells.path.isFlag { return .flag }
    guard cells.holdsAmounts || cells.path.isNumber, let type = cells.type else { return .text }
    return type == .date ? .date : .number
  }

  private static func dates(of field: TypedField) -> ValueColumn {
    var column = ValueColumn(.date, field.values.firsts).map(to: .date) { Day(value: $0).isPlaceholder ? .nan : $0 }
    for slot in Set(field.values.laters.map(\.slot)) {
      column.parts[slot] = field.cells.values(ofSlot: slot).compactMap { field.value(of: $0, inSlot: slot) }
    }
    column.areLabels = true
    return column
  }

  private static func amounts(of field: TypedField) throws -> ValueColumn {
    try field.cells.requireWholeSheet()
    let fieldUnits = try FieldUnits(withHeadingOf: field)
    var column = ValueColumn(.number, field.values.firsts)
    column.units = fieldUnits.bySlot
    column.areLabels = !field.cells.addsUp
    var lists: [Int: [Amounts.Entry]] = [:]
    for slot in Set(field.values.laters.map(\.slot)).union(fieldUnits.slotsWithSeveral) {
      lists[slot] = Amounts.entries(of: field, slot: slot, units: fieldUnits)
      column.values[slot] = .nan
    }
    for slot in field.values.unreadable {
      column.values[slot] = .nan
      lists[slot] = nil
    }

    let exchange = Exchange(of: column, lists: lists, in: field.cells)
    column.units = column.units.compacted(for: column.values)
    try column.convert(by: exchange.change)
    for (slot, list) in lists {
      try column.put(try list.map { entry in try exchange.change(entry.unit).map { (entry.value * $0, $1) } }, in: slot)
    }
    column.units = column.units.compacted(for: column.values)
    return column
  }

  /// Gives a slot several amounts, which are added if they are alike.
  private mutating func put(_ amounts: [(value: Double, unit: AmountUnit)?], in slot: Int) throws {
    let known = amounts.compactMap(\.self)
    guard !amounts.isEmpty else { return }
    guard known.count == amounts.count, known.allSatisfy({ $0.unit == known[0].unit }) else {
      values[slot] = .mixed
      return
    }
    values[slot] = known.map(\.value).exactSum
    if known.count > 1 { parts[slot] = known.map(\.value) }
    units.set(slot, to: try units.index(of: known[0].unit), of: count)
  }

  /// Settles the currency of each amount of a field.
  private struct Exchange {
    /// Set if the amounts are converted.
    let rates: ExchangeRates?
    /// That of the amounts that name none.
    private let usual: String?
    /// Those of the people who count. A leaver's currency needs no rate.
    private let needed: Set<String?>

    init(of column: ValueColumn, lists: [Int: [Amounts.Entry]], in cells: FieldCells) {
      func counts(_ slot: Int) -> Bool { !cells.store.isAbsent(cells.node(ofSlot: slot)) }
      let listed = lists.values.joined().map(\.unit)
      let currencies = Set((column.units.compacted(for: column.values).all + listed).compactMap(\.currency))
      usual = currencies.count > 1 ? ValueColumn.unknownCurrency : currencies.first
      rates = currencies.isEmpty ? nil : cells.store.conventions.reckoning.rates
      let present = rates == nil ? [] : column.values.indices.map { counts($0) ? column.values[$0] : .nan }
      let units = column.units.compacted(for: present).all + lists.filter { counts($0.key) }.values.joined().map(\.unit)
      needed = Set(units.map(\.currency))
    }

    func change(_ unit: AmountUnit) throws -> (factor: Double, unit: AmountUnit)? {
      let currency = unit.currency ?? usual
      guard let rates, let currency, currency != ValueColumn.unknownCurrency else {
        return (1, AmountUnit(currency: currency, period: unit.period))
      }
      if let worth = rates.worth[currency] { return (worth, AmountUnit(currency: rates.currency, period: unit.period)) }
      guard !needed.contains(unit.currency) else { throw rates.lack(of: currency) }
      return nil
    }
  }
}

extension ValueColumn {
  /// The same values as another kind, or nil if some cannot be that. `flags` are the words for yes and no.
  func converted(to wanted: Kind, flags: [String: Bool]) -> ValueColumn? {
    switch (kind, wanted) {
    case (wanted, _): return self
    case _ where isEmpty: return ValueColumn(wanted, values)
    case (.flag, .number): return ValueColumn(.number, values)
    case (.number, .flag): return values.allSatisfy { !$0.isFinite || $0 == 0 || $0 == 1 } ? map(to: .flag) { $0 } : nil
    case (_, .text):
      let distinct = Set(values.filter(\.isFinite)).sorted()
      var result = map(to: .text) { value in Double(distinct.partitionPoint { $0 >= value }) }
      result.labels = distinct.map(text(of:))
      return result
    case (.text, _):
      let read = labels.compactMap { Self.value(of: $0, as: wanted, flags: flags) }
      return read.count == labels.count ? map(to: wanted) { read[Int($0)] } : nil
    default: return nil
    }
  }

  private static func value(of label: String, as kind: Kind, flags: [String: Bool]) -> Double? {
    guard kind != .flag else { return (flags[label.matchKey] ?? Bool(label.lowercased())).map { $0 ? 1 : 0 } }
    guard case .plain(let value, _) = label.withBytes((kind == .date ? CellType.date : .number).read) else {
      return nil
    }
    return value
  }
}
