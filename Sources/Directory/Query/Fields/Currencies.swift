import Platform

/// The currency of each amount in a field: by its sign, or else by the column of currencies.
struct Currencies: Sendable {
  /// `EUR`, `$`.
  private(set) var names: [String] = []
  /// For each slot, an index into `names`, or -1. It is empty if no amount names a currency.
  private var numbers: [Int16] = []

  init(of field: TypedField) {
    let cells = field.cells
    if let column = Self.currencyField(for: cells) {
      column.forEach(in: 0..<cells.count) { slot, text in
        if !NearMiss.isMarker(text) { set(text.string, slot: slot, count: cells.count) }
      }
    }
    guard field.values.mayNameCurrencies else { return }
    let signs = inParallel(over: cells.count) { slots in
      var found: [(slot: Int, sign: String)] = []
      cells.forEach(in: slots) { slot, text in
        guard Amount.mayHaveCurrency(text) else { return }
        if let sign = Amount(text).currency { found.append((slot, sign)) }
      }
      return found
    }
    for (slot, sign) in signs.joined() {
      // A column of currencies says which dollar is meant.
      let isShared = !Amount.currencyCodes.contains(Amount.code(of: sign))
      if !isShared || self[slot] == nil { set(sign, slot: slot, count: cells.count) }
    }
  }

  /// The column of currencies, of the same nodes as the amounts, if it is theirs.
  private static func currencyField(for amounts: FieldCells) -> FieldCells? {
    let roles = amounts.store.people.fieldsOfRoles
    guard case .source(let column?, _) = amounts.path.leaf, roles[.currencyAmounts]?.contains(column) == true,
      let currency = roles[.currency]?.first
    else { return nil }
    return amounts.reading(.source(person: currency, department: nil))
  }

  private mutating func set(_ currency: String, slot: Int, count: Int) {
    if numbers.isEmpty { numbers = Array(repeating: -1, count: count) }
    let code = Amount.code(of: currency)
    // There are fewer than 200 currencies, so any further names are all "another".
    let mostNames = 250
    if !names.contains(code), names.count < mostNames { names.append(code) }
    numbers[slot] = Int16(names.firstIndex(of: code) ?? mostNames - 1)
  }

  /// An index into `names`.
  subscript(slot: Int) -> Int? { numbers.isEmpty || numbers[slot] < 0 ? nil : Int(numbers[slot]) }

  /// The different currencies of these slots, by name.
  func names(in slots: some Sequence<Int>) -> [String] {
    numbers.isEmpty ? [] : Set(slots.lazy.compactMap { self[$0] }).map { names[$0] }.sorted()
  }
}
