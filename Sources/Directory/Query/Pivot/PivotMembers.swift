import Platform

/// The rows of an arrangement that a pivot table counts, each once for every cell that it is in. Those of one node are
/// together.
struct PivotMembers {
  private(set) var rows: [Int32]
  /// Each member's cell. While fields are being added, it stands for the member's keys so far.
  private(set) var cells: [Int]
  /// For the members that are in their cells by only some of their posts, those posts.
  private(set) var shares: [Int: PostShare] = [:]
  /// Whether a node may be several members.
  private var mayRepeat: Bool
  private let arrangement: Arrangement

  /// Everybody in one cell.
  init(in arrangement: Arrangement, level: Int?, withVacancies: Bool) {
    self.arrangement = arrangement
    let store = arrangement.store
    let forest = arrangement.forest
    let isMember = mapInParallel(forest.count) { row in
      let node = Int(forest.items[row])
      guard arrangement.isChosen(row), forest.depths[row] <= level ?? .max else { return false }
      return store.isCounted(node) || (withVacancies && store.status(node).contains(.vacant))
    }
    rows = mapInParallel(forest.count) { Int32($0) }
    rows.removeAll { !isMember[Int($0)] }
    cells = Array(repeating: 0, largeCount: rows.count)
    mayRepeat = !arrangement.view.repeatedPeople.isEmpty
    guard mayRepeat else { return }
    rows.sort { forest.items[Int($0)] < forest.items[Int($1)] }
    for (member, row) in rows.enumerated() { setShare(arrangement.share(ofRow: Int(row)), of: member) }
  }

  /// Whether anybody is in several cells.
  var overlap: Bool {
    mayRepeat
      && rows.indices.dropFirst().contains { member in
        cells[member] != cells[member - 1]
          && arrangement.node(Int(rows[member])) == arrangement.node(Int(rows[member - 1]))
      }
  }

  /// Splits each cell by the keys of a field, and returns those. Cell `c` becomes `c * keys.count + key`.
  mutating func split(by field: FieldCells) throws -> [String] {
    let slots = field.slots(ofRowsIn: arrangement)
    var isWanted = [Bool](repeating: false, count: field.count)
    for row in rows { isWanted[Int(slots[Int(row)])] = true }
    let keys = FieldKeys(of: field, isWanted: isWanted)
    let width = keys.labels.count
    guard keys.others.isEmpty else {
      try spread(over: keys, of: field, slots: slots)
      return keys.labels
    }
    for member in rows.indices {
      cells[member] = cells[member] * width + Int(keys.firsts[Int(slots[Int(rows[member])])])
    }
    return keys.labels
  }

  /// The same where some have several keys, and become a member for each.
  private mutating func spread(over keys: FieldKeys, of field: FieldCells, slots: [Int32]) throws {
    let old = self
    rows = []
    cells = []
    shares = [:]
    mayRepeat = true
    for (member, row) in old.rows.enumerated() {
      let slot = Int(slots[Int(row)])
      let values = keys.others[slot] == nil ? [] : field.values(ofSlot: slot).map { $0.lowercased() }
      try Limit.payments.check(field.isOfPayments ? values.count : 0)
      for key in keys.keys(ofSlot: slot).map(Int.init) {
        let share = PostShare(values.map { $0 == keys.labels[key].lowercased() })
        setShare((old.shares[member] ?? .whole).intersection(share), of: rows.count)
        rows.append(row)
        cells.append(old.cells[member] * keys.labels.count + key)
      }
      try Limit.records.check(rows.count)
    }
  }

  private mutating func setShare(_ share: PostShare, of member: Int) {
    if share != .whole { shares[member] = share }
  }

  /// Numbers the cells that have members from 0, and returns their old numbers, which are all below `bound`.
  mutating func dropEmptyCells(below bound: Int) -> [Int] {
    guard bound <= cells.count else {
      let used = Set(cells).sorted()
      renumber { cell in used.partitionPoint { $0 >= cell } }
      return used
    }
    var numbers = [Int](repeating: -1, count: bound)
    for cell in cells { numbers[cell] = 0 }
    let used = numbers.indices.filter { numbers[$0] == 0 }
    for (number, cell) in used.enumerated() { numbers[cell] = number }
    renumber { numbers[$0] }
    return used
  }

  @inline(__always)
  mutating func renumber(_ newCell: (Int) -> Int) {
    for member in cells.indices { cells[member] = newCell(cells[member]) }
  }
}
