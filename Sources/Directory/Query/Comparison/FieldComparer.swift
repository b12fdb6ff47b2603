import Platform

/// Compares the fields of the nodes that are on both sides, column by column.
struct FieldComparer {
  private struct Pair {
    let name: String
    let old: Column
    let new: Column
    let oldPath: FieldPath
    let newPath: FieldPath
    /// Whether the values are among those written by default.
    var isOpen = false
    /// Whether only each row's first value counts, as for a title.
    var isSingle = false
  }

  let old: Organization
  let new: Organization
  /// For each new node that stayed, its old node, or -1.
  let stayers: [Int32]
  let pairing: Pairing
  let hierarchy: Hierarchy
  /// Whether a column that is blank throughout the old side is compared all the same.
  var comparesNewlyFilled = false
  private(set) var changes: [Comparison.Change] = []
  /// The columns that could not be compared.
  private(set) var notes: [String] = []

  /// Finds the changed fields, in order of new node.
  mutating func compare(_ fields: FieldList?) throws {
    let listed = fields?.items.map(\.field) ?? []
    let paths = try listed.map { (old: try FieldPath($0, in: old.store), new: try FieldPath($0, in: new.store)) }
    let wanted = listed.map { (FieldResolver.nameInSource($0) ?? $0).matchKey }
    var compared: Set<String> = []
    for kind in Node.Kind.both {
      for pair in pairs(of: kind, includingAbsorbed: wanted) {
        guard wanted.isEmpty || wanted.contains(pair.name.matchKey), isComparable(pair) else { continue }
        compare(pair, kind: kind, showsValues: pair.isOpen || fields != nil)
        compared.insert(pair.name.matchKey)
      }
    }
    for (index, name) in listed.enumerated() where !compared.contains(wanted[index]) {
      // A link's own changes are moves.
      guard !paths[index].new.isBareLink, !notes.contains(where: { $0.hasPrefix(name + " ") }) else { continue }
      try compareDerived(name, old: paths[index].old, new: paths[index].new)
    }
    if listed.isEmpty, recordsLeavers(apartFrom: compared) {
      try compareDerived("inactive", old: FieldPath(.inactive), new: FieldPath(.inactive))
    }
    changes.sort { $0.node.index < $1.node.index }
  }

  /// Whether both sides say who has gone, and in columns that were not compared as they stand.
  private func recordsLeavers(apartFrom compared: Set<String>) -> Bool {
    let columns = [old.store.people, new.store.people].map { table in
      [Role.employment, .status, .active, .inactive, .left].flatMap { table.fieldsOfRoles[$0] ?? [] }.map {
        table.fields[$0].name.matchKey
      }
    }
    return columns.allSatisfy { !$0.isEmpty } && !compared.isSuperset(of: columns.joined())
  }

  /// A column that is blank throughout one side was left out of that export.
  private mutating func isComparable(_ pair: Pair) -> Bool {
    if comparesNewlyFilled, pair.old.isEmpty { return true }
    guard min(pair.old.filled, pair.new.filled) == 0, max(pair.old.filled, pair.new.filled) > 1 else { return true }
    notes.append(Comparison.note(onBlank: pair.name, in: pair.old.isEmpty ? old.store : new.store))
    return false
  }

  /// The columns that both sides have.
  private func pairs(of kind: Node.Kind, includingAbsorbed asked: [String]) -> [Pair] {
    let before = old.store.table(of: kind)
    let after = new.store.table(of: kind)
    let own: [(role: Role, field: FieldPath.Derived, column: KeyPath<NodeTable, Column>)] = [
      (.name, .name, \.names), (.title, .title, \.titles), (.email, .email, \.emails),
      (.description, .description, \.descriptions),
    ]
    var pairs = own.compactMap { role, field, column -> Pair? in
      let isShared = [before, after].allSatisfy { !$0[keyPath: column].isEmpty || $0.fieldsOfRoles[role] != nil }
      guard isShared, before.count > 0, after.count > 0 else { return nil }
      return Pair(
        name: role.rawValue, old: before[keyPath: column], new: after[keyPath: column], oldPath: FieldPath(field),
        newPath: FieldPath(field), isOpen: role != .email, isSingle: true)
    }

    let taken = Set(pairs.map(\.name))
    func others(_ table: NodeTable) -> [(key: String, index: Int)] {
      // The days of a row change whenever anything else does.
      let hidden = table.absorbedFields.union([Role.from, .until, .sequence].flatMap { table.fieldsOfRoles[$0] ?? [] })
      return table.fields.indices.map { (index: $0, key: table.fields[$0].name.matchKey) }
        .filter { (!hidden.contains($0.index) || asked.contains($0.key)) && !taken.contains($0.key) }
        .map { ($0.key.isEmpty ? table.fields[$0.index].name : $0.key, $0.index) }
    }
    var olds = Dictionary(grouping: others(before).reversed(), by: \.key)
    for (key, index) in others(after) {
      guard let match = olds[key]?.popLast()?.index else { continue }
      let column = after.fields[index]
      pairs.append(
        Pair(
          name: column.name, old: before.fields[match], new: column, oldPath: FieldPath(column: match, of: kind),
          newPath: FieldPath(column: index, of: kind)))
    }
    return pairs
  }

  /// It visits values and not rows, so that a great many sparse columns cost no more than their cells.
  private mutating func compare(_ pair: Pair, kind: Node.Kind, showsValues: Bool) {
    let old = old.store
    let new = new.store
    let oldFirst = old.nodes(of: kind).lowerBound
    let newFirst = new.nodes(of: kind).lowerBound
    let hasOneValue = pair.isSingle || (pair.old.repeats.isEmpty && pair.new.repeats.isEmpty)
    var suspects: [Int] = []
    pair.new.forEachFirstValue { row, value in
      let oldRow = Int(stayers[newFirst + row]) - oldFirst
      if oldRow >= 0, !hasOneValue || old.arena[pair.old[oldRow]] != new.arena[value] {
        suspects.append(newFirst + row)
      }
    }
    // What is left are the values that were cleared.
    pair.old.forEachFirstValue { row, _ in
      guard let node = pairing.newNode(of: oldFirst + row), stayers[node] >= 0 else { return }
      if pair.new[node - newFirst].isEmpty { suspects.append(node) }
    }
    guard !suspects.isEmpty else { return }

    let comparer = ValueComparer(
      old: FieldCells(pair.oldPath, named: pair.name, in: old), new: FieldCells(pair.newPath, named: pair.name, in: new)
    )
    func values(_ column: Column, row: Int, in store: Store) -> [String] {
      column.values(row).prefix(pair.isSingle ? 1 : .max).map { store.arena[$0].string }
    }
    for node in suspects {
      let was = values(pair.old, row: Int(stayers[node]) - oldFirst, in: old)
      let now = values(pair.new, row: node - newFirst, in: new)
      guard !comparer.isSame(was, slot: Int(stayers[node]), now, slot: node) else { continue }
      record(pair.name, of: node, values: showsValues ? (was, now) : nil)
    }
  }

  private mutating func compareDerived(_ name: String, old oldPath: FieldPath, new newPath: FieldPath) throws {
    let before = try NodeValues(oldPath, named: name, of: old, hierarchy: hierarchy)
    let after = try NodeValues(newPath, named: name, of: new, hierarchy: hierarchy)
    let pairs = stayers.indices.filter { stayers[$0] >= 0 }.map { (old: Int(stayers[$0]), new: $0) }
    for difference in before.differences(from: after, in: pairs) {
      record(name, of: difference.new, values: (before.values(of: difference.old), after.values(of: difference.new)))
    }
  }

  private mutating func record(_ field: String, of node: Int, values: (old: [String], new: [String])?) {
    changes.append(
      Comparison.Change(
        kind: .changed, node: new.store.node(node), field: field, oldValue: values?.old.joined(separator: "; "),
        newValue: values?.new.joined(separator: "; ")))
  }
}

extension FieldPath {
  /// Whether it is `manager` or the like, and no field of what that leads to.
  var isBareLink: Bool {
    guard steps.count == 1, case .link = steps[0] else { return false }
    return leaf == .derived(.name)
  }
}
