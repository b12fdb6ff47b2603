import Platform

/// The number or date that some rows have in a field, or in several such as `salary+bonus`, each with its unit.
///
/// A row with a cell that cannot be read has none.
struct Amounts {
  /// As it was asked for.
  let field: String
  let type: CellType
  /// Whether people have the field at all.
  let isOfPeople: Bool
  /// Whether someone's several values make one, as pay does and grades do not.
  let addsUp: Bool
  /// Those that some row has.
  private(set) var units: [AmountUnit] = []
  private(set) var hasValue: [Bool]
  private(set) var unreadableRows: Set<Int> = []
  /// The rows whose amount was worked out from unlike ones. They have none, and no figure over them is whole.
  private(set) var mixedRows: Set<Int> = []
  /// About the field's name, and the cells that cannot be read.
  private(set) var notes: [String] = []
  /// Those of them that are about working a field out.
  private(set) var notesOnFields: [String] = []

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
  private var parts: [(values: [Double], units: SlotUnits, slots: [Int32])] = []

  /// - Throws: If a cell has two readings, or a field has only text, or no values unless it `mayBeEmpty`.
  init(_ field: String, in arrangement: Arrangement, takesDates: Bool = false, mayBeEmpty: Bool, of isMember: [Bool])
    throws
  {
    let names = try FieldResolver(store: arrangement.store).names(ofAmounts: field)
    guard !names.isEmpty else {
      throw DirectoryError(.invalidRequest, "there is no field to add up", remedy: "Name one, such as FTE.")
    }
    let cells = try names.map { try FieldCells(named: $0, in: arrangement) }
    self.field = field
    self.arrangement = arrangement
    type = takesDates && cells.count == 1 && cells[0].type == .date ? .date : .number
    isOfPeople = cells.contains { $0.path.applies(to: .person, in: arrangement.store) }
    let firstAddsUp = cells[0].path.computed.map { !$0.column.areLabels } ?? cells[0].addsUp
    addsUp = type == .number && (cells.count > 1 || firstAddsUp)
    hasValue = Array(repeating: false, count: isMember.count)
    let typed = cells.map { TypedField(type, of: $0) }
    let fieldUnits = try FieldUnits.list(for: typed)
    for (part, units) in zip(typed, fieldUnits) {
      try part.cells.requireWholeSheet()
      let isLenient = mayBeEmpty || part.cells.path.computed != nil
      try isLenient && part.values.unreadable.isEmpty ? part.requireSettled() : part.requireAnswer()
      read(part, units: units, isMember: isMember)
    }
    finish { part, slot in
      typed[part].cells.path.computed?.column.entries(inSlot: slot)
        ?? Self.entries(of: typed[part], slot: slot, units: fieldUnits[part])
    }
  }

  /// The amounts that an expression gives for the nodes.
  init(_ column: ValueColumn, named name: String, in arrangement: Arrangement, of isMember: [Bool]) {
    field = name
    self.arrangement = arrangement
    type = column.kind == .date ? .date : .number
    isOfPeople = true
    addsUp = type == .number && !column.areLabels
    hasValue = Array(repeating: false, count: isMember.count)
    read(column, isMember: isMember)
    finish { column.entries(inSlot: $1) }
  }

  /// Lists the values of the rows that have several, and finds the units that are used.
  private mutating func finish(listing entriesOf: (_ part: Int, _ slot: Int) -> [Entry]) {
    for row in unreadableRows.union(mixedRows) { hasValue[row] = false }
    for row in entries.keys where hasValue[row] {
      for index in parts.indices {
        entries[row]? += entriesOf(index, Int(parts[index].slots[row]))
        parts[index].values[row] = .nan
      }
    }
    keep(parts: arrangement.passingPayments)
    units = entries.values.joined().map(\.unit).distinct()
    for part in parts {
      var isUsed = part.units.all.map { _ in false }
      for row in hasValue.indices where hasValue[row] && !part.values[row].isNaN {
        isUsed[part.units[Int(part.slots[row])]] = true
      }
      units += zip(part.units.all, isUsed).filter(\.1).map(\.0)
    }
  }

  /// Of the several values of these nodes, keeps those with a 1 in the same place.
  mutating func keep(parts flags: [Int: [Double]]) {
    for (row, list) in entries where !flags.isEmpty {
      guard let own = flags[arrangement.node(row)] else { continue }
      entries[row] = list.filter { $0.postCount != own.count || own[$0.post] == 1 }
    }
  }

  static func entries(of field: TypedField, slot: Int, units: FieldUnits) -> [Entry] {
    let texts = field.cells.values(ofSlot: slot)
    return texts.enumerated().compactMap { post, text in
      field.value(of: text, inSlot: slot).map {
        Entry(
          value: $0, unit: units.unit(of: text, post: post, of: texts.count, slot: slot), post: post,
          postCount: texts.count)
      }
    }
  }

  private mutating func read(_ column: ValueColumn, isMember: [Bool]) {
    let slots = arrangement.forest.items
    var values = [Double](repeating: .nan, largeCount: slots.count)
    for (row, slot) in slots.lazy.map(Int.init).enumerated() where isMember[row] {
      if column.values[slot] == .mixed { mixedRows.insert(row) }
      guard column.values[slot].isFinite else { continue }
      values[row] = column.values[slot]
      if !column.parts.isEmpty, column.parts[slot] != nil { entries[row] = [] }
      hasValue[row] = true
    }
    parts.append((values, column.units, slots))
  }

  private mutating func read(_ field: TypedField, units: FieldUnits, isMember: [Bool]) {
    notes += field.cells.path.notes
    notesOnFields += field.cells.path.computed?.notes ?? []
    if let computed = field.cells.path.computed, computed.type == type {
      return read(computed.column, isMember: isMember)
    }
    let slots = field.cells.slots(ofRowsIn: arrangement)
    let listed = Set(field.values.laters.map(\.slot)).union(units.slotsWithSeveral)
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
    parts.append((values, units.bySlot, slots))
    notes += field.notes(outcome: "left out", where: unreadableSlots.contains)
  }

  /// Each row's amount in one unit, or NaN. Those of vacancies are never among those of people and departments.
  func byRow(inUnit unit: Int, of names: UnitNames, ofVacancies: Bool) -> [Double] {
    let nodes = arrangement.forest.items
    let store = arrangement.store
    return fillInParallel(hasValue.count, with: Double.nan) { [parts, hasValue] sums in
      for (values, units, slots) in parts {
        let isInUnit = units.all.map { names.index(of: $0) == unit }
        for row in sums.indices where hasValue[row] && !values[row].isNaN && isInUnit[units[Int(slots[row])]] {
          guard store.status(Int(nodes[row])).contains(.vacant) == ofVacancies else { continue }
          sums[row] = sums[row].isNaN ? values[row] : sums[row] + values[row]
        }
      }
    }.values
  }

  /// The same for the rows that have several values.
  func lists(inUnit unit: Int, of names: UnitNames, ofVacancies: Bool) -> [Int: [Entry]] {
    let own = entries.filter { arrangement.store.status(arrangement.node($0.key)).contains(.vacant) == ofVacancies }
    return own.mapValues { $0.filter { names.index(of: $0.unit) == unit } }
  }

  func isMissing(in row: Int) -> Bool { !hasValue[row] && !unreadableRows.contains(row) && !mixedRows.contains(row) }
}

extension ValueColumn {
  fileprivate func entries(inSlot slot: Int) -> [Amounts.Entry] {
    let amounts = (kind == .number ? parts[slot] ?? [values[slot]] : [values[slot]]).filter(\.isFinite)
    return amounts.enumerated().map {
      Amounts.Entry(value: $1, unit: units.unit(of: slot), post: $0, postCount: amounts.count)
    }
  }
}
