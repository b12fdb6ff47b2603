/// Who is in which cell of a pivot table.
struct PivotGroups: Groups {
  let grid: PivotGrid
  let rowKeys: [[String]]
  let columnKeys: [String]
  let notes: [String]
  /// Whether anybody is in several cells.
  var overlaps: Bool { members.overlap }
  /// The people in each place.
  var peopleCounts: [Int] { counts(.count) }
  private let members: PivotMembers
  /// The members that are in their cells by only some of their posts, by node.
  private let partialMembers: [Int: [Int]]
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
    let fields = try (rows + [columns].compactMap { $0 }).map { try FieldCells(named: $0, in: arrangement) }
    notes = fields.flatMap(\.path.notes)

    var members = PivotMembers(in: arrangement, level: level, withVacancies: withVacancies)
    var keys: [[String]] = [[]]
    for field in fields.prefix(rows.count) {
      let labels = try members.split(by: field)
      let used = members.dropEmptyCells(below: keys.count * labels.count)
      keys = used.map { keys[$0 / labels.count] + [labels[$0 % labels.count]] }
    }
    rowKeys = keys

    var labels: [String] = []
    if columns != nil, let field = fields.last {
      labels = try members.split(by: field)
      let width = labels.count
      if !members.cells.contains(where: { $0 % width == width - 1 }) {
        // Nobody has the empty key, which is the last. Each row above a cell loses one place with it.
        labels.removeLast()
        members.renumber { $0 - $0 / width }
      }
      try Limit.pivotCells.check(keys.count * labels.count)
    }
    try Limit.pivotCells.check(keys.count)
    columnKeys = labels
    grid = PivotGrid(rowCount: keys.count, columnCount: columns == nil ? 1 : labels.count, hasColumns: columns != nil)
    self.members = members
    partialMembers = Dictionary(grouping: members.shares.keys.sorted()) { arrangement.node(Int(members.rows[$0])) }
  }

  func share(of row: Int, in place: Int) -> PostShare {
    var shares: [PostShare] = []
    for member in partialMembers[arrangement.node(row)] ?? [] {
      grid.forEachPlace(holding: members.cells[member]) {
        if $0 == place { shares.append(members.shares[member] ?? .whole) }
      }
    }
    return shares.reduce(shares.first ?? .whole) { $0.union($1) }
  }

  /// Calls `body` with a row of each person for each place that they are in, totals included, and once only.
  @inline(__always)
  func forEachMember(where test: (_ row: Int) -> Bool, _ body: (_ place: Int, _ row: Int) -> Void) {
    var lastNodes = [Int32](repeating: -1, count: grid.count)
    let nodes = arrangement.forest.items
    for (row, cell) in zip(members.rows.lazy.map(Int.init), members.cells) where test(row) {
      let node = nodes[row]
      grid.forEachPlace(holding: cell) { place in
        guard lastNodes[place] != node else { return }
        lastNodes[place] = node
        body(place, row)
      }
    }
  }

  /// Whether each row is that of a person in some cell.
  var isMember: [Bool] {
    var isMember = [Bool](repeating: false, count: arrangement.forest.count)
    for row in members.rows.lazy.map(Int.init) { isMember[row] = arrangement.store.isCounted(arrangement.node(row)) }
    return isMember
  }
}
