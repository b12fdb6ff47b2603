/// The number or date that some rows have in a field, or in several such as `salary+bonus`, each with its unit.
///
/// A row with a cell that cannot be read has none.
struct Amounts {
  /// As it was asked for.
  let field: String
  let type: CellType
  /// Whether people have the field at all.
  let isOfPeople: Bool
  /// Those that some row has.
  private(set) var units: [AmountUnit] = []
  private(set) var hasValue: [Bool]
  private(set) var unreadableRows: Set<Int> = []
  /// About the field's name, and the cells that cannot be read.
  private(set) var notes: [String] = []

  /// One of a row's several values.
  struct Entry {
    let value: Double
    let unit: AmountUnit
    let post: Int
    let postCount: Int
  }

  private let arrangement: Arrangement
  /// All the values of the rows that have several in some field. They are not among the `parts`.
  private var entries: [Int: [Entry]] = [:]
  /// For each field that is added, each row's value or NaN, and the unit of that.
  private var parts: [(values: [Double], units: FieldUnits, slots: [Int32])] = []

  /// - Throws: If a cell has two readings, or a field has only text, or no values unless it `mayBeEmpty`.
  init(_ field: String, in arrangement: Arrangement, takesDates: Bool = false, mayBeEmpty: Bool, of isMember: [Bool])
    throws
  {
    let resolver = FieldResolver(store: arrangement.store)
    let isWhole = try resolver.find(field) != nil
    let names = isWhole ? [field] : ExpressionParser().value(field).fields
    guard !names.isEmpty else {
      throw DirectoryError(.invalidRequest, "there is no field to add up", remedy: "Name one, such as FTE.")
    }
    let cells = try names.map { try FieldCells(named: $0, in: arrangement) }
    self.field = field
    self.arrangement = arrangement
    type = takesDates && cells.count == 1 && cells[0].type == .date ? .date : .number
    isOfPeople = cells.contains { $0.path.applies(to: .person, in: arrangement.store) }
    hasValue = Array(repeating: false, count: isMember.count)
    let typed = cells.map { TypedField(type, of: $0) }
    for (part, units) in zip(typed, try FieldUnits.list(for: typed)) {
      try mayBeEmpty && part.values.unreadable.isEmpty ? part.requireSettled() : part.requireAnswer()
      read(part, units: units, isMember: isMember)
    }
    for row in unreadableRows { hasValue[row] = false }
    for row in entries.keys where hasValue[row] {
      for (index, field) in typed.enumerated() {
        entries[row]? += Self.entries(of: field, slot: Int(parts[index].slots[row]), units: parts[index].units)
        parts[index].values[row] = .nan
      }
    }
    units = entries.values.joined().map(\.unit).distinct()
    for part in parts {
      var isUsed = part.units.units.map { _ in false }
      for row in hasValue.indices where hasValue[row] && !part.values[row].isNaN {
        isUsed[part.units[Int(part.slots[row])]] = true
      }
      units += zip(part.units.units, isUsed).filter(\.1).map(\.0)
    }
  }

  private static func entries(of field: TypedField, slot: Int, units: FieldUnits) -> [Entry] {
    let texts = field.cells.values(ofSlot: slot)
    return texts.enumerated().compactMap { post, text in
      field.value(of: text, inSlot: slot).map {
        Entry(
          value: $0, unit: units.unit(of: text, post: post, of: texts.count, slot: slot), post: post,
          postCount: texts.count)
      }
    }
  }

  private mutating func read(_ field: TypedField, units: FieldUnits, isMember: [Bool]) {
    let slots = field.cells.slots(ofRowsIn: arrangement)
    let listed = Set(type == .number ? field.values.laters.map(\.slot) : []).union(units.slotsWithSeveral)
    let unreadable = Set(field.values.unreadable)
    var unreadableSlots: Set<Int> = []
    var values = [Double](repeating: .nan, largeCount: slots.count)
    for (row, slot) in slots.lazy.map(Int.init).enumerated() where isMember[row] {
      if !unreadable.isEmpty, unreadable.contains(slot) {
        unreadableSlots.insert(slot)
        unreadableRows.insert(row)
      }
      guard let first = field.values[slot] else { continue }
      values[row] = first
      if !listed.isEmpty, listed.contains(slot) { entries[row] = [] }
      hasValue[row] = true
    }
    parts.append((values, units, slots))
    notes += field.cells.path.notes + field.notes(outcome: "left out", where: unreadableSlots.contains)
  }

  /// Each row's amount in one unit, or NaN. Those of vacancies are never among those of people and departments.
  func byRow(inUnit unit: Int, of names: UnitNames, ofVacancies: Bool) -> [Double] {
    var sums = [Double](repeating: .nan, largeCount: hasValue.count)
    let nodes = arrangement.forest.items
    let store = arrangement.store
    for (values, units, slots) in parts {
      let isInUnit = units.units.map { names.index(of: $0) == unit }
      for row in sums.indices where hasValue[row] && !values[row].isNaN && isInUnit[units[Int(slots[row])]] {
        guard store.status(Int(nodes[row])).contains(.vacant) == ofVacancies else { continue }
        sums[row] = sums[row].isNaN ? values[row] : sums[row] + values[row]
      }
    }
    return sums
  }

  /// The same for the rows that have several values.
  func lists(inUnit unit: Int, of names: UnitNames, ofVacancies: Bool) -> [Int: [Entry]] {
    let own = entries.filter { arrangement.store.status(arrangement.node($0.key)).contains(.vacant) == ofVacancies }
    return own.mapValues { $0.filter { names.index(of: $0.unit) == unit } }
  }

  func isMissing(in row: Int) -> Bool { !hasValue[row] && !unreadableRows.contains(row) }
}
