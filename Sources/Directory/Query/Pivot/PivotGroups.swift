import Platform

/// Who is in which cell of a pivot table.
struct PivotGroups {
  /// A row of the arrangement, in one cell.
  struct Member {
    let row: Int32
    var cell: Int32
  }

  let grid: PivotGrid
  let rowKeys: [[String]]
  let columnKeys: [String]
  let notes: [String]
  /// Whether anybody is in several cells, or twice in one.
  let overlaps: Bool
  /// The people in each place.
  private(set) var peopleCounts: [Int] = []
  /// Those of one node are together.
  private let members: [Member]
  private let arrangement: Arrangement

  init(rows: [String], columns: String?, in arrangement: Arrangement, level: Int?, withVacancies: Bool) throws {
    self.arrangement = arrangement
    let subjects = Self.subjects(in: arrangement, level: level, withVacancies: withVacancies)
    let fields = try (rows + [columns].compactMap { $0 }).map { try FieldCells(named: $0, in: arrangement) }
    notes = fields.flatMap(\.path.notes)

    // Until the last step, a member's cell is the number of its keys so far.
    var members = subjects.map { Member(row: $0, cell: 0) }
    var keys: [[String]] = [[]]
    for field in fields.prefix(rows.count) {
      let split = try Self.split(members, by: field, in: arrangement)
      let (pairs, numbers) = Self.numbering(split.codes, below: keys.count * split.labels.count)
      members = zip(split.rows, numbers).map(Member.init)
      keys = pairs.map { keys[$0 / split.labels.count] + [split.labels[$0 % split.labels.count]] }
    }
    rowKeys = keys

    var labels: [String] = []
    if columns != nil, let field = fields.last {
      let split = try Self.split(members, by: field, in: arrangement)
      let width = split.labels.count
      let hasEmptyKey = split.codes.contains { $0 % width == width - 1 }
      labels = hasEmptyKey ? split.labels : split.labels.dropLast()
      try Limit.pivotCells.check(keys.count * labels.count)
      members = zip(split.rows, split.codes).map {
        Member(row: $0, cell: Int32($1 / width * labels.count + $1 % width))
      }
    }
    try Limit.pivotCells.check(keys.count)
    columnKeys = labels
    grid = PivotGrid(rowCount: keys.count, columnCount: columns == nil ? 1 : labels.count, hasColumns: columns != nil)
    overlaps = zip(members, members.dropFirst()).contains {
      $0.cell != $1.cell && arrangement.node(Int($0.row)) == arrangement.node(Int($1.row))
    }
    self.members = members
    peopleCounts = counts { arrangement.store.isCounted($0) }
  }

  /// The different codes in order, and the place of each code among them.
  private static func numbering(_ codes: [Int], below bound: Int) -> (distinct: [Int], numbers: [Int32]) {
    guard bound <= codes.count else {
      let distinct = Set(codes).sorted()
      return (distinct, codes.map { code in Int32(distinct.partitionPoint { $0 >= code }) })
    }
    var numbers = [Int32](repeating: -1, count: bound)
    for code in codes { numbers[code] = 0 }
    let distinct = numbers.indices.filter { numbers[$0] == 0 }
    for (number, code) in distinct.enumerated() { numbers[code] = Int32(number) }
    return (distinct, codes.map { numbers[$0] })
  }

  /// The rows of the people to count, with those of one person together.
  private static func subjects(in arrangement: Arrangement, level: Int?, withVacancies: Bool) -> [Int32] {
    let store = arrangement.store
    let forest = arrangement.forest
    let rows = (0..<Int32(forest.count)).filter { row in
      let node = arrangement.node(Int(row))
      guard arrangement.isChosen(Int(row)), forest.depths[Int(row)] <= level ?? .max else { return false }
      return store.isCounted(node) || (withVacancies && store.status(node).contains(.vacant))
    }
    return arrangement.view.repeatedPeople.isEmpty
      ? rows : rows.sorted { forest.items[Int($0)] < forest.items[Int($1)] }
  }

  /// Each member once for each of its values of a field. A code is its cell so far and that value's key, in one number.
  private static func split(_ members: [Member], by cells: FieldCells, in arrangement: Arrangement) throws -> (
    rows: [Int32], codes: [Int], labels: [String]
  ) {
    let slots = cells.slots(ofRowsIn: arrangement)
    var isWanted = [Bool](repeating: false, count: cells.count)
    for member in members { isWanted[Int(slots[Int(member.row)])] = true }
    let keys = FieldKeys(of: cells, isWanted: isWanted)
    var rows: [Int32] = []
    var codes: [Int] = []
    rows.reserveLarge(members.count)
    codes.reserveLarge(members.count)
    for member in members {
      let slot = Int(slots[Int(member.row)])
      rows.append(member.row)
      codes.append(Int(member.cell) * keys.labels.count + Int(keys.firsts[slot]))
      guard !keys.others.isEmpty, let others = keys.others[slot] else { continue }
      try Limit.records.check(rows.count + others.count)
      rows += others.map { _ in member.row }
      codes += others.map { Int(member.cell) * keys.labels.count + Int($0) }
    }
    return (rows, codes, keys.labels)
  }

  /// Calls `body` with a row of each person for each place that they are in, totals included, and once only.
  @inline(__always)
  func forEachMember(_ body: (_ place: Int, _ row: Int) -> Void) {
    var lastNodes = [Int32](repeating: -1, count: grid.count)
    for member in members {
      let node = arrangement.forest.items[Int(member.row)]
      grid.forEachPlace(holding: Int(member.cell)) { place in
        guard lastNodes[place] != node else { return }
        lastNodes[place] = node
        body(place, Int(member.row))
      }
    }
  }

  /// The rows that are in any cell.
  var rows: some Sequence<Int> { members.lazy.map { Int($0.row) } }

  /// How many nodes that pass a test are in each place.
  func counts(where test: (_ node: Int) -> Bool) -> [Int] {
    var counts = [Int](repeating: 0, count: grid.count)
    forEachMember { place, row in if test(arrangement.node(row)) { counts[place] += 1 } }
    return counts
  }

}
