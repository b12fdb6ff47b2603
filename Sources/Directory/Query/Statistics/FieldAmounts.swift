/// The number that each chosen node has in a field, or in several such as `salary+bonus`.
struct FieldAmounts {
  /// The field, as it was asked for.
  let field: String
  /// Whether people have the field at all.
  let isOfPeople: Bool
  /// A node is there once for each of its values.
  private(set) var byUnit: [AmountUnit: [(node: Int, value: Double)]] = [:]
  private(set) var hasValue: [Bool]
  private(set) var unreadable: Set<Int> = []

  /// - Throws: If a cell has two readings, or a field has only text.
  init(_ field: String, in arrangement: Arrangement, isChosen: [Bool]) throws {
    let store = arrangement.store
    let parts = try FieldCells.parts(ofSum: field, in: arrangement).map { TypedField(.number, of: $0) }
    self.field = field
    isOfPeople = parts.contains { $0.cells.path.applies(to: .person, in: store) }
    hasValue = Array(repeating: false, count: store.count)
    for (part, units) in zip(parts, try FieldUnits.list(for: parts)) {
      // An empty field adds up to nothing, as before a plan fills it.
      try part.values.unreadable.isEmpty ? part.requireSettled() : part.requireAnswer()
      add(part, units: units, isChosen: isChosen)
    }
  }

  private mutating func add(_ field: TypedField, units: FieldUnits, isChosen: [Bool]) {
    let cells = field.cells
    // A node with several rows has the values of its first.
    var isSeen = [Bool](repeating: false, count: isChosen.count)
    let counts = (0..<cells.count).map { slot in
      let node = cells.node(ofSlot: slot)
      defer { isSeen[node] = true }
      return isChosen[node] && !isSeen[node]
    }
    var lists: [[(node: Int, value: Double)]] = units.units.map { _ in [] }
    field.values.forEachValue { slot, value in
      guard counts[slot] else { return }
      lists[units[slot]].append((cells.node(ofSlot: slot), value))
      hasValue[cells.node(ofSlot: slot)] = true
    }
    for (unit, list) in zip(units.units, lists) where !list.isEmpty { byUnit[unit, default: []] += list }
    unreadable.formUnion(field.values.unreadable.filter { counts[$0] }.map(cells.node(ofSlot:)))
    for node in unreadable { hasValue[node] = true }
  }

  /// Each node's amount in one unit.
  func byNode(in unit: AmountUnit) -> [Double] {
    var amounts = [Double](repeating: 0, count: hasValue.count)
    for (node, value) in byUnit[unit] ?? [] { amounts[node] += value }
    return amounts
  }
}

extension FieldCells {
  /// The one field of this name, or else the fields that it joins with `+`.
  static func parts(ofSum name: String, in arrangement: Arrangement) throws -> [FieldCells] {
    if let whole = try FieldParser(store: arrangement.store).find(name) {
      return [FieldCells(whole, named: name, in: arrangement)]
    }
    let parts = try ColumnExpression.names(in: name).joined().map { try FieldCells(named: $0, in: arrangement) }
    guard !parts.isEmpty else {
      throw DirectoryError(.invalidRequest, "there is no field to add up", remedy: "Name one, as in --sum FTE.")
    }
    return parts
  }
}
