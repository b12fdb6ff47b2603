import Platform

/// The unit of each amount in a field: by what its cell says, and by the columns of currencies and of periods.
struct FieldUnits: Sendable {
  /// The first is that of the slots which say nothing.
  private(set) var bySlot: SlotUnits
  /// The slots for which the columns name several units, as for two posts.
  private(set) var slotsWithSeveral: Set<Int> = []
  private var columns: [(cells: FieldCells, unit: @Sendable (String) -> AmountUnit)] = []

  /// The units of each of the fields in a sum. In `Pay (USD)+Pay (EUR)` or `Annual Salary+Hourly Rate`, they are in
  /// the headings.
  static func list(for fields: [TypedField]) throws -> [FieldUnits] {
    let headed = fields.map(unitInHeading)
    let haveCurrencies = fields.count > 1 && headed.allSatisfy { $0.currency != nil }
    let havePeriods = fields.count > 1 && headed.allSatisfy { $0.period != nil }
    return try zip(fields, headed).map { field, unit in
      let usual = AmountUnit(currency: haveCurrencies ? unit.currency : nil, period: havePeriods ? unit.period : nil)
      return try FieldUnits(of: field, usual: usual)
    }
  }

  /// The units of a field in an expression, where any heading may say them. `Years of Service` is by no period.
  init(withHeadingOf field: TypedField) throws {
    var usual = Self.unitInHeading(of: field)
    let heading = field.cells.heading ?? ""
    if !field.cells.store.conventions.isOfPay(heading) { usual.period = nil }
    try self.init(of: field, usual: usual)
  }

  private static func unitInHeading(of field: TypedField) -> AmountUnit {
    let heading = field.cells.heading ?? ""
    let words = heading.uppercased().split { !$0.isLetter }.map(String.init)
    return AmountUnit(
      currency: words.first(where: Amount.currencyCodes.contains), period: PayPeriod(namedIn: heading)?.rawValue)
  }

  private init(of field: TypedField, usual: AmountUnit) throws {
    bySlot = SlotUnits([usual])
    guard field.values.type == .number else { return }
    let cells = field.cells
    if let column = Self.column(.currency, of: .currencyAmounts, for: cells) {
      try read(column) { AmountUnit(currency: Amount.code(of: $0)) }
    }
    if let column = Self.column(.period, of: .periodAmounts, for: cells) {
      // `Is Hourly` has a yes or a no.
      let flags = PayPeriod(namedIn: column.heading ?? "") == .hour ? column.store.conventions.flags : [:]
      try read(column) { value in
        let period: PayPeriod? = flags[value.matchKey].map { $0 ? .hour : .year }
        return AmountUnit(period: (period ?? PayPeriod(namedIn: value))?.rawValue ?? value.lowercased())
      }
    }
    guard field.values.mayNameUnits else { return }
    let written = inParallel(over: cells.count) { slots in
      var found: [(slot: Int, unit: AmountUnit)] = []
      cells.forEach(in: slots) { slot, text in
        if Amount.mayHaveUnit(text) { found.append((slot, text.word.withBytes { AmountUnit(Amount($0)) })) }
      }
      return found
    }
    for (slot, unit) in written.joined() {
      bySlot.set(slot, to: try bySlot.index(of: unit.beside(bySlot.unit(of: slot))), of: cells.count)
    }
  }

  /// The unit of one of a slot's values. Where it cannot be told which of several it is, it is added to none of them.
  func unit(of text: String, post: Int, of count: Int, slot: Int) -> AmountUnit {
    let beside = columns.reduce(bySlot.all[0]) { known, column in
      let names = column.cells.values(ofSlot: slot).filter { !$0.withBytes(NearMiss.isMarker) }
      guard !names.isEmpty else { return known }
      let all = (names.count == count ? [names[post]] : names).map(column.unit).distinct()
      let currencies = all.compactMap(\.currency).joined(separator: " or ")
      let periods = all.compactMap(\.period).joined(separator: " or ")
      return AmountUnit(currency: currencies.isEmpty ? nil : currencies, period: periods.isEmpty ? nil : periods)
        .beside(known)
    }
    return text.withBytes { AmountUnit(Amount($0)) }.beside(beside)
  }

  /// The column of a role that is for these amounts. Of several, it is one from the same file, and then the one whose
  /// heading is most like theirs: `Bonus Currency` for `Bonus`. Failing that, it is the nearest of one word.
  private static func column(_ role: Role, of amountsRole: Role, for amounts: FieldCells) -> FieldCells? {
    guard case .source(let person, let department) = amounts.path.leaf else { return nil }
    let kind: Node.Kind = person == nil ? .department : .person
    let table = amounts.store.table(of: kind)
    guard let own = person ?? department, table.fieldsOfRoles[amountsRole]?.contains(own) == true else { return nil }
    func words(_ column: Int) -> [String] {
      table.fields[column].name.lowercased().split { !$0.isLetter }.map(String.init)
    }
    func likeness(_ column: Int) -> (Int, Int, Int, Int, Int) {
      let isBeside = table.join(holding: column)?.source == table.join(holding: own)?.source
      let isPlain = table.fields[column].name.split(separator: ".").last?.allSatisfy(\.isLetter) == true
      return (
        isBeside ? 1 : 0, words(column).count(where: words(own).contains), isPlain ? 1 : 0, -abs(column - own), column
      )
    }
    let best = table.fieldsOfRoles[role]?.max { likeness($0) < likeness($1) }
    return best.map { amounts.reading(FieldPath(column: $0, of: kind).leaf) }
  }

  private mutating func read(_ column: FieldCells, unit: @escaping @Sendable (String) -> AmountUnit) throws {
    let keys = FieldKeys(of: column, isWanted: Array(repeating: true, count: column.count))
    columns.append((column, unit))
    slotsWithSeveral.formUnion(keys.others.keys)
    let named = keys.labels.map { $0.withBytes(NearMiss.isMarker) ? AmountUnit() : unit($0.withBytes(\.word)) }
    // For each unit so far and each key, the unit that the two make.
    var made = [[Int?]](repeating: [], count: bySlot.all.count)
    for (slot, key) in keys.firsts.lazy.map(Int.init).enumerated() {
      let known = bySlot[slot]
      if made[known].isEmpty { made[known] = named.map { _ in nil } }
      let index = try made[known][key] ?? bySlot.index(of: named[key].beside(bySlot.all[known]))
      made[known][key] = index
      bySlot.set(slot, to: index, of: column.count)
    }
  }
}
