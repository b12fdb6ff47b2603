/// Compares the fields of the nodes that are on both sides, column by column.
struct FieldComparer {
  private struct Pair {
    let name: String
    let old: Column
    let new: Column
    /// Whether the values are among those written by default.
    var isOpen = false
    /// Whether only each row's first value counts, as for a title.
    var isSingle = false
  }

  let old: Store
  let new: Store
  /// For each new node that stayed, its old node, or -1.
  let stayers: [Int32]
  let pairing: Pairing

  /// The changed fields, in order of new node.
  func changes(in fields: FieldList?) throws -> [Comparison.Change] {
    let wanted = try listedKeys(in: fields)
    var changes: [Comparison.Change] = []
    for kind in [Node.Kind.person, .department] {
      for pair in pairs(of: kind, includingAbsorbed: wanted ?? []) where wanted?.contains(pair.name.matchKey) ?? true {
        compare(pair, kind: kind, showsValues: pair.isOpen || fields != nil, into: &changes)
      }
    }
    return changes.sorted { $0.node.index < $1.node.index }
  }

  /// The match keys of the listed fields, or nil if all are compared. Both sides must have each.
  private func listedKeys(in fields: FieldList?) throws -> [String]? {
    guard let fields, !fields.isAll else { return nil }
    return try fields.items.map { item in
      _ = try FieldPath(item.field, in: old)
      _ = try FieldPath(item.field, in: new)
      return (FieldParser.nameInSource(item.field) ?? item.field).matchKey
    }
  }

  /// The columns that both sides have.
  private func pairs(of kind: Node.Kind, includingAbsorbed asked: [String]) -> [Pair] {
    let before = old.table(of: kind)
    let after = new.table(of: kind)
    let own: [(role: Role, column: KeyPath<NodeTable, Column>)] = [
      (.name, \.names), (.title, \.titles), (.email, \.emails), (.description, \.descriptions),
    ]
    var pairs = own.compactMap { role, column -> Pair? in
      let isShared = [before, after].allSatisfy { !$0[keyPath: column].isEmpty || $0.roles.contains(role) }
      guard isShared else { return nil }
      return Pair(
        name: role.rawValue, old: before[keyPath: column], new: after[keyPath: column], isOpen: role != .email,
        isSingle: true)
    }
    let taken = Set(pairs.map(\.name))
    func others(_ table: NodeTable) -> [(key: String, column: Column)] {
      table.fields.indices.map { (index: $0, key: table.fields[$0].name.matchKey) }
        .filter { (!table.absorbedFields.contains($0.index) || asked.contains($0.key)) && !taken.contains($0.key) }
        .map { ($0.key.isEmpty ? table.fields[$0.index].name : $0.key, table.fields[$0.index]) }
    }
    var olds = Dictionary(grouping: others(before).reversed(), by: \.key)
    for (key, column) in others(after) {
      if let match = olds[key]?.popLast() { pairs.append(Pair(name: column.name, old: match.column, new: column)) }
    }
    return pairs
  }

  /// It visits values and not rows, so that a great many sparse columns cost no more than their cells.
  private func compare(_ pair: Pair, kind: Node.Kind, showsValues: Bool, into changes: inout [Comparison.Change]) {
    let oldFirst = old.nodes(of: kind).lowerBound
    let newFirst = new.nodes(of: kind).lowerBound
    let hasOneValue = pair.isSingle || (pair.old.repeats.isEmpty && pair.new.repeats.isEmpty)
    func text(_ column: Column, row: Int, in store: Store) -> String {
      column.values(row).prefix(pair.isSingle ? 1 : .max).map { store.arena[$0].string }.joined(separator: "; ")
    }
    func check(_ newRow: Int) {
      let oldRow = Int(stayers[newFirst + newRow]) - oldFirst
      guard oldRow >= 0 else { return }
      if hasOneValue, old.arena[pair.old[oldRow]] == new.arena[pair.new[newRow]] { return }
      let was = text(pair.old, row: oldRow, in: old)
      let now = text(pair.new, row: newRow, in: new)
      guard was != now else { return }
      changes.append(
        Comparison.Change(
          kind: .changed, node: new.node(newFirst + newRow), field: pair.name, oldValue: showsValues ? was : nil,
          newValue: showsValues ? now : nil))
    }
    pair.new.forEachFirstValue { row, _ in check(row) }
    // What is left are the values that were cleared.
    pair.old.forEachFirstValue { row, _ in
      guard let node = pairing.newNode(of: oldFirst + row) else { return }
      let newRow = node - newFirst
      if pair.new[newRow].isEmpty { check(newRow) }
    }
  }
}
