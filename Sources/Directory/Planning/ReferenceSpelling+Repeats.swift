extension ReferenceSpelling {
  /// A column, and its value in a row that links to a node of the planned directory.
  typealias RepeatingColumn = (column: Int, value: (_ target: Int) -> String)
  private typealias Key = (Store, _ node: Int) -> Bytes

  /// Most cells must agree, and not all, since such columns are often out of date in a few rows.
  private static let agreeingShare = 0.8

  /// The columns that say again what a link says, such as a manager's name beside their id, or a department's code
  /// beside its name. Their headings and their values must both say so. A plan keeps them up to date.
  func repeatingColumns(of kind: Node.Kind, relation: Relation) -> [RepeatingColumn] {
    let roles = roles[kind]
    let fields = old.table(of: kind).fields
    let code = relation == .department ? roles[.departmentID]?.expression.columns ?? [] : []
    let unused = (roles.columnsAboutLinks[relation] ?? []).filter { !roles.usedColumns.contains($0) }
    return (unused + (code.count == 1 ? code : [])).compactMap { index -> RepeatingColumn? in
      if unused.contains(index), let key = key(repeatedIn: fields[index], of: kind, relation: relation) {
        return (index, { MadeIDs.isMade(key(new, $0)) ? "" : key(new, $0).string })
      }
      guard kind == .person, code.contains(index) || (relation == .department && roles.placingColumns.contains(index)),
        let values = valuesByDepartment(of: fields[index])
      else { return nil }
      return (index, { old.arena[values[$0] ?? .empty].string })
    }
  }

  /// What a column says of the node that is linked to: its name, id, address, login or title.
  private func key(repeatedIn column: Column, of kind: Node.Kind, relation: Relation) -> Key? {
    let firstNode = old.nodes(of: kind).lowerBound
    let sample = column.sample(Self.sampleSize).compactMap { cell in
      old.targets(firstNode + Int(cell.row), relation).first.map { (target: $0, text: old.arena[cell.value]) }
    }
    let keys: [Key] = [{ $0.name($1) }, { $0.id($1) }, { $0.email($1) }, { $0.login($1) }, { $0.title($1) }]
    return keys.first { key in
      let agreeingCount = sample.count { key(old, $0.target) == $0.text }
      return Double(agreeingCount) > Double(sample.count) * Self.agreeingShare
    }
  }

  /// The value that all the people of a department have, by its new node. It is nil unless each department has one.
  private func valuesByDepartment(of column: Column) -> [Int: Extent]? {
    let old = old
    var values: [Int: Extent] = [:]
    for person in old.nodes(of: .person) where !column[person].isEmpty {
      guard let department = old.parent(person, in: .department) else { continue }
      let known = values[department] ?? column[person]
      guard old.arena[known] == old.arena[column[person]] else { return nil }
      values[department] = known
    }
    let kept = values.filter { renumbering.numbers[$0.key] >= 0 }
    return Dictionary(uniqueKeysWithValues: kept.map { (Int(renumbering.numbers[$0.key]), $0.value) })
  }
}
