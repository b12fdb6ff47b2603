/// The number that each chosen node has in a field, or in several such as `salary+bonus`.
struct FieldAmounts {
  /// The field, as it was asked for.
  let field: String
  /// Whether people have the field at all.
  let isOfPeople: Bool
  private(set) var byNode: [Double]
  private(set) var hasValue: [Bool]
  private(set) var unreadable: Set<Int> = []
  private(set) var ambiguous: Set<Int> = []
  /// The currencies that the amounts are in.
  private(set) var currencies: Set<String> = []

  init(_ field: String, in arrangement: Arrangement, isChosen: [Bool]) throws {
    let store = arrangement.store
    let parts = try FieldCells.parts(ofSum: field, in: arrangement)
    self.field = field
    isOfPeople = parts.contains { $0.path.applies(to: .person, in: store) }
    byNode = Array(repeating: 0, count: store.count)
    hasValue = Array(repeating: false, count: store.count)
    for cells in parts { add(cells, isChosen: isChosen) }
  }

  private mutating func add(_ cells: FieldCells, isChosen: [Bool]) {
    // A node with several rows has the values of its first.
    var isSeen = [Bool](repeating: false, count: isChosen.count)
    let counts = (0..<cells.count).map { slot in
      let node = cells.node(ofSlot: slot)
      defer { isSeen[node] = true }
      return isChosen[node] && !isSeen[node]
    }
    let field = TypedField(.number, of: cells)
    let values = field.values
    values.forEachValue { slot, value in
      guard counts[slot] else { return }
      byNode[cells.node(ofSlot: slot)] += value
      hasValue[cells.node(ofSlot: slot)] = true
    }
    unreadable.formUnion(values.unreadable.filter { counts[$0] }.map(cells.node(ofSlot:)))
    ambiguous.formUnion(values.unsettled.map(\.slot).filter { counts[$0] }.map(cells.node(ofSlot:)))
    for node in unreadable.union(ambiguous) { hasValue[node] = true }
    currencies.formUnion(
      Currencies(of: field).names(in: counts.indices.lazy.filter { counts[$0] && values[$0] != nil }))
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
