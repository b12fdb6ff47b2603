import Platform

/// One measure, worked out for every place of a pivot table.
struct PivotFigures {
  private(set) var values: [PivotTable.Value] = []
  /// How many people's amounts went into each place, if the measure is of a field.
  private(set) var contributors: [Int]?
  private(set) var notes: [String] = []

  /// A person's amount, which for `A+B` or a cell with several values is their sum.
  private struct RowAmounts {
    var byRow: [Double?]
    var type = CellType.number
    /// For each field that is added, the units of its amounts, and its slot for each row that has one of them.
    var parts: [(units: FieldUnits, slot: (_ row: Int) -> Int?)] = []
  }

  init(_ measure: PivotTable.Measure, of groups: PivotGroups, in arrangement: Arrangement) throws {
    let store = arrangement.store
    guard let field = measure.field else {
      let counts = measure == .people ? groups.peopleCounts : groups.counts { store.status($0).contains(.vacant) }
      values = counts.map { PivotTable.Value(number: Double($0)) }
      return
    }
    var isMember = [Bool](repeating: false, count: arrangement.forest.count)
    for row in groups.rows { isMember[row] = store.isCounted(arrangement.node(row)) }
    let takesDates = measure.function == .min || measure.function == .max
    let amounts = try read(field, takesDates: takesDates, in: arrangement, isMember: isMember)

    var lists = [[Double]](repeating: [], count: groups.grid.count)
    for (place, count) in groups.peopleCounts.enumerated() { lists[place].reserveLarge(count) }
    groups.forEachMember { place, row in if let amount = amounts.byRow[row] { lists[place].append(amount) } }
    contributors = lists.map(\.count)
    let function = measure.function
    let isLarge = arrangement.forest.count > Self.mostRowsForOneThread
    let figures = inParallel(over: lists.count, threshold: isLarge ? 1 : .max) { [lists] places in
      places.map { Self.figure(function, of: lists[$0]) }
    }
    values = figures.joined().map { figure in
      amounts.type == .number ? PivotTable.Value(number: figure) : PivotTable.Value(day: figure.map(Day.init(value:)))
    }
    clearMixedUnits(of: amounts, field: field, in: groups)
  }

  private static let mostRowsForOneThread = 50_000

  private mutating func read(_ name: String, takesDates: Bool, in arrangement: Arrangement, isMember: [Bool]) throws
    -> RowAmounts
  {
    var amounts = RowAmounts(byRow: Array(repeating: nil, count: isMember.count))
    let parts = try FieldCells.parts(ofSum: name, in: arrangement)
    if takesDates, parts.count == 1, parts[0].type == .date { amounts.type = .date }
    var hasUnreadableCell = [Bool](repeating: false, count: isMember.count)
    let fields = parts.map { TypedField(amounts.type, of: $0) }
    for (field, units) in zip(fields, try FieldUnits.list(for: fields)) {
      let cells = field.cells
      try field.requireAnswer()
      let slots = cells.slots(ofRowsIn: arrangement)
      amounts.parts.append((units, { field.values[Int(slots[$0])] == nil ? nil : Int(slots[$0]) }))
      let laters = Dictionary(grouping: amounts.type == .number ? field.values.laters : [], by: \.slot)
      let unreadable = Set(field.values.unreadable)
      var unreadableSlots: Set<Int> = []
      for (row, slot) in slots.lazy.map(Int.init).enumerated() where isMember[row] {
        if !unreadable.isEmpty, unreadable.contains(slot) {
          unreadableSlots.insert(slot)
          hasUnreadableCell[row] = true
        }
        guard let first = field.values[slot] else { continue }
        let rest = laters.isEmpty ? 0 : laters[slot]?.reduce(0) { $0 + $1.value } ?? 0
        amounts.byRow[row] = (amounts.byRow[row] ?? 0) + first + rest
      }
      notes += cells.path.notes + field.notes(outcome: "left out", where: unreadableSlots.contains)
    }
    for row in isMember.indices where hasUnreadableCell[row] { amounts.byRow[row] = nil }
    let missing = isMember.indices.count { isMember[$0] && amounts.byRow[$0] == nil && !hasUnreadableCell[$0] }
    if missing > 0 { notes.append("\(name) is missing in \(Wording.count(missing, "record")) (left out)") }
    return amounts
  }

  private static func figure(_ function: PivotTable.Measure.Function, of amounts: [Double]) -> Double? {
    guard !amounts.isEmpty else { return nil }
    switch function {
    case .min: return amounts.min()
    case .max: return amounts.max()
    case .median: return amounts.median
    case .mean: return amounts.exactSum / Double(amounts.count)
    default: return amounts.exactSum
    }
  }

  private mutating func clearMixedUnits(of amounts: RowAmounts, field: String, in groups: PivotGroups) {
    guard UnitNames(amounts.parts.flatMap(\.units.units)).areSeveral else { return }
    var used: [AmountUnit] = []
    for (units, slot) in amounts.parts {
      var isUsed = units.units.map { _ in false }
      for row in amounts.byRow.indices where amounts.byRow[row] != nil {
        if let slot = slot(row) { isUsed[units[slot]] = true }
      }
      used += zip(units.units, isUsed).filter(\.1).map(\.0)
    }
    let names = UnitNames(used)
    guard names.areSeveral else { return }
    var firstNames = [Int?](repeating: nil, count: values.count)
    for (units, slot) in amounts.parts {
      let indices = units.units.map(names.index(of:))
      groups.forEachMember { place, row in
        guard amounts.byRow[row] != nil, let slot = slot(row) else { return }
        if firstNames[place] == nil { firstNames[place] = indices[units[slot]] }
        if firstNames[place] != indices[units[slot]] { values[place] = PivotTable.Value(mixesCurrencies: true) }
      }
    }
    notes.append(
      "\(field) is in different currencies or periods (\(Wording.list(names.all))), so a figure that would mix them "
        + "is left empty. Group by them or choose one; if it is no money, pass --map people.currency=")
  }
}
