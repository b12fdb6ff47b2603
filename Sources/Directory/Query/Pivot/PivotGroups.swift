import Platform

/// Who is in which cell of a pivot table.
struct PivotGroups: Groups {
  /// A row of the arrangement, in one cell.
  struct Member {
    let row: Int32
    var cell: Int32
    var share = PostShare.whole
  }

  let grid: PivotGrid
  let rowKeys: [[String]]
  let columnKeys: [String]
  let notes: [String]
  /// Whether anybody is in several cells, or twice in one.
  let overlaps: Bool
  /// The people in each place.
  var peopleCounts: [Int] { counts(.count) }
  /// Those of one node are together.
  private let members: [Member]
  /// Those that are in their cells by only some of their posts, by node.
  private let partialMembers: [Int: [Member]]
  let arrangement: Arrangement

  var count: Int { grid.count }

  /// Vacancies are members too if some measure counts them.
  init(
    rows: [String], columns: String? = nil, in arrangement: Arrangement, level: Int? = nil,
    for measures: [PivotTable.Measure] = []
  ) throws {
    let resolver = FieldResolver(store: arrangement.store)
    let withVacancies = try measures.contains {
      try FormulaSurvey(of: $0.formula, by: resolver, isMeasure: true).aggregates.contains(.vacancies)
    }
    self.arrangement = arrangement
    let subjects = Self.subjects(in: arrangement, level: level, withVacancies: withVacancies)
    let fields = try (rows + [columns].compactMap { $0 }).map { try FieldCells(named: $0, in: arrangement) }
    notes = fields.flatMap(\.path.notes)

    // Until the last step, a member's cell is the number of its keys so far.
    var members = subjects.map { Member(row: $0, cell: 0, share: arrangement.share(ofRow: Int($0))) }
    var keys: [[String]] = [[]]
    for field in fields.prefix(rows.count) {
      let split = try Self.split(members, by: field, in: arrangement)
      let (pairs, numbers) = Self.numbering(split.codes, below: keys.count * split.labels.count)
      members = zip(split.members, numbers).map { Member(row: $0.row, cell: $1, share: $0.share) }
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
      members = zip(split.members, split.codes).map {
        Member(row: $0.row, cell: Int32($1 / width * labels.count + $1 % width), share: $0.share)
      }
    }
    try Limit.pivotCells.check(keys.count)
    columnKeys = labels
    grid = PivotGrid(rowCount: keys.count, columnCount: columns == nil ? 1 : labels.count, hasColumns: columns != nil)
    overlaps = zip(members, members.dropFirst()).contains {
      $0.cell != $1.cell && arrangement.node(Int($0.row)) == arrangement.node(Int($1.row))
    }
    self.members = members
    partialMembers = Dictionary(grouping: members.filter { $0.share != .whole }) { arrangement.node(Int($0.row)) }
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
    members: [Member], codes: [Int], labels: [String]
  ) {
    let slots = cells.slots(ofRowsIn: arrangement)
    var isWanted = [Bool](repeating: false, count: cells.count)
    for member in members { isWanted[Int(slots[Int(member.row)])] = true }
    let keys = FieldKeys(of: cells, isWanted: isWanted)
    var parts: [Member] = []
    var codes: [Int] = []
    parts.reserveLarge(members.count)
    codes.reserveLarge(members.count)
    for member in members {
      let slot = Int(slots[Int(member.row)])
      guard !keys.others.isEmpty, keys.others[slot] != nil else {
        parts.append(member)
        codes.append(Int(member.cell) * keys.labels.count + Int(keys.firsts[slot]))
        continue
      }
      let values = cells.values(ofSlot: slot).map { $0.lowercased() }
      try Limit.payments.check(cells.isOfPayments ? values.count : 0)
      for key in keys.keys(ofSlot: slot).map(Int.init) {
        let share = PostShare(values.map { $0 == keys.labels[key].lowercased() })
        parts.append(Member(row: member.row, cell: member.cell, share: member.share.intersection(share)))
        codes.append(Int(member.cell) * keys.labels.count + key)
      }
      try Limit.records.check(parts.count)
    }
    return (parts, codes, keys.labels)
  }

  func share(of row: Int, in place: Int) -> PostShare {
    var shares: [PostShare] = []
    for member in partialMembers[arrangement.node(row)] ?? [] {
      grid.forEachPlace(holding: Int(member.cell)) { if $0 == place { shares.append(member.share) } }
    }
    return shares.reduce(shares.first ?? .whole) { $0.union($1) }
  }

  /// Calls `body` with a row of each person for each place that they are in, totals included, and once only.
  @inline(__always)
  func forEachMember(where test: (_ row: Int) -> Bool, _ body: (_ place: Int, _ row: Int) -> Void) {
    var lastNodes = [Int32](repeating: -1, count: grid.count)
    for member in members where test(Int(member.row)) {
      let node = arrangement.forest.items[Int(member.row)]
      grid.forEachPlace(holding: Int(member.cell)) { place in
        guard lastNodes[place] != node else { return }
        lastNodes[place] = node
        body(place, Int(member.row))
      }
    }
  }

  /// Whether each row is that of a person in some cell.
  var isMember: [Bool] {
    var isMember = [Bool](repeating: false, count: arrangement.forest.count)
    for row in members.lazy.map({ Int($0.row) }) { isMember[row] = arrangement.store.isCounted(arrangement.node(row)) }
    return isMember
  }
}
