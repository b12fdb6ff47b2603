/// The records of one kind while they are linked: their values for each role, and the node that each row becomes.
struct RecordNodes {
  let records: RecordSet
  let roles: RoleSchema
  /// The number of its first node.
  var firstNode = 0
  private var values: [Role: Column] = [:]
  /// The node of each row, counted from `firstNode`. It is empty unless some rows were merged.
  private var mergedNodes: [Int32] = []
  /// Each row's place among the rows that are kept, or -1. It is empty unless some rows were merged.
  private var keptRows: [Int32] = []
  /// For each row that was merged, the earlier row that it repeats.
  private var earlierRows: [Int: Int] = [:]
  /// For each row, the row of its node that is in effect. It is empty unless the rows are dated.
  private var rowsInEffect: [Int32] = []
  /// The merged rows that are about a further post of their person.
  private(set) var furtherPosts: Set<Int> = []
  private var dropsSuperseded = false
  private(set) var nodeCount: Int

  var kind: Node.Kind { records.kind }

  /// Works out every value that linking will need, so that the records' text is complete afterwards.
  init(_ kind: Node.Kind, of keyed: KeyedRecords, roles: RoleSchema) throws {
    records = keyed[kind]
    self.roles = roles
    nodeCount = records.count
    for role in Role.all(for: kind) where !Role.ofFields.contains(role) && !Role.ofStatuses.contains(role) {
      guard let assignment = roles[role], ![.levels, .indent, .span].contains(role) else { continue }
      values[role] = try keyed.values(of: assignment, in: kind)
      if let key = assignment.key?.expression { _ = try keyed.values(of: key, in: role.target(from: kind)) }
    }
  }

  subscript(role: Role) -> Column { values[role] ?? Column() }

  /// The separate columns of a role such as `levels`.
  func columns(of role: Role) -> [Column] {
    roles[role]?.expression.columns.map { ofKeptRows(records.columns[$0]) } ?? []
  }

  @inline(__always)
  func node(ofRow row: Int) -> Int32 { Int32(firstNode) + (mergedNodes.isEmpty ? Int32(row) : mergedNodes[row]) }

  var rowsAreNodes: Bool { firstNode == 0 && mergedNodes.isEmpty && rowsInEffect.isEmpty }

  /// Whether the row was merged into an earlier one.
  @inline(__always)
  func isMerged(_ row: Int) -> Bool { !keptRows.isEmpty && keptRows[row] < 0 }

  /// The row that this one was merged into, or else itself.
  func earlierRow(of row: Int) -> Int { earlierRows[row] ?? row }

  /// Whether another row of the same node is the one in effect.
  @inline(__always)
  func isSuperseded(_ row: Int) -> Bool { !rowsInEffect.isEmpty && rowsInEffect[row] != row }

  /// The node that a reference to a row means. One to an old row follows its person.
  @inline(__always)
  func referredNode(ofRow row: Int) -> Int32 { node(ofRow: rowsInEffect.isEmpty ? row : Int(rowsInEffect[row])) }

  /// Says which rows are in effect. Unless it is `keepingAll`, the others are no nodes, and make no links.
  mutating func supersede(by rowsInEffect: [Int32], keepingAll: Bool) {
    self.rowsInEffect = rowsInEffect
    dropsSuperseded = !keepingAll
    values = values.mapValues(ofKeptRows)
  }

  private func ofKeptRows(_ column: Column) -> Column {
    dropsSuperseded ? column.rearranged(rowsInEffect.indices.map { isSuperseded($0) ? -1 : Int32($0) }) : column
  }

  /// Makes each of these rows one node with the earlier row that it repeats.
  mutating func merge(_ earlierRows: [Int: Int], furtherPosts: Set<Int>) {
    self.furtherPosts = furtherPosts
    guard !earlierRows.isEmpty || dropsSuperseded else { return }
    self.earlierRows = earlierRows
    nodeCount = 0
    for row in 0..<records.count {
      let isKept = (earlierRows.isEmpty || earlierRows[row] == nil) && !(dropsSuperseded && isSuperseded(row))
      keptRows.append(isKept ? Int32(nodeCount) : -1)
      if isKept { nodeCount += 1 }
    }
    mergedNodes = keptRows
    for (row, earlier) in earlierRows.sorted(by: <) { mergedNodes[row] = mergedNodes[earlier] }
    for row in rowsInEffect.indices where mergedNodes[row] < 0 {
      mergedNodes[row] = mergedNodes[Int(rowsInEffect[row])]
    }
  }

  var nodeOrigins: [Origin] { keptRows.isEmpty ? records.origins : records.origins.selecting(keptRows) }

  /// A column of rows as one of nodes. Each node has the values of the first of its rows that has any.
  func byNode(_ column: Column) -> Column {
    guard !keptRows.isEmpty else { return column }
    guard !earlierRows.isEmpty else { return column.selecting(keptRows) }
    let column = ofKeptRows(column)
    var lenders: [Int32: Int] = [:]
    var isFilled: Set<Int32> = []
    column.forEachFirstValue { row, _ in
      if isFilled.insert(mergedNodes[row]).inserted, isMerged(row) { lenders[mergedNodes[row]] = row }
    }
    var result = Column(name: column.name)
    column.forEachValue { row, value in
      if !isMerged(row) || lenders[mergedNodes[row]] == row { result.put(value, row: Int(mergedNodes[row])) }
    }
    result.finish()
    return result
  }

  /// Names the records that have no name of their own.
  mutating func supplyNames(_ names: [Extent]) {
    let given = self[.name]
    values[.name] = Column(name: given.name, values: names.indices.map { given[$0].isEmpty ? names[$0] : given[$0] })
  }
}
