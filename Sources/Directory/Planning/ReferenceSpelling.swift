/// Writes a planned directory's links into the source's columns, each in the key that its column uses.
struct ReferenceSpelling {
  /// New values by column and row.
  typealias Cells = [Int: [Int: String]]

  let old: Store
  /// The planned directory, whose columns still have the old references.
  let new: Store
  let roles: ByKind<RoleSchema>
  let renumbering: Renumbering
  /// The new nodes that must be referred to in other words, if at all.
  let renamed: [Bool]
  /// The links that steps have set, which are written even if they lead where they did.
  let setLinks: [Revision.Link]

  private static let sampleSize = 200

  func cells(of kind: Node.Kind) -> Cells {
    let linking: [(Role, Relation)] =
      kind == .person
      ? [(.department, .department), (.levels, .department), (.manager, .manager), (.dotted, .dotted)]
      : [(.parent, .department), (.dotted, .dotted), (.head, .head)]
    var cells: Cells = [:]
    for (role, relation) in linking {
      guard let assignment = roles[kind][role] else { continue }
      let nodes = changedNodes(of: kind, relation: relation)
      guard !nodes.isEmpty else { continue }
      let columns = role == .levels ? assignment.expression.columns : Array(assignment.expression.columns.prefix(1))
      let companions = relation == .dotted ? [] : companions(of: kind, relation: relation)
      var known: [[Int]: [(column: Int, value: String)]] = [:]
      for node in nodes {
        let targets = new.targets(node, relation)
        let values =
          known[targets]
          ?? zip(columns, spelling(of: targets, as: role, assignment, width: columns.count)).map { ($0, $1) }
          + companions.compactMap { companion in companion.value(targets.first).map { (companion.column, $0) } }
        known[targets] = values
        let row = node - new.nodes(of: kind).lowerBound
        // One column may name either a manager or a department.
        for (column, value) in values where !value.isEmpty || cells[column]?[row] == nil {
          cells[column, default: [:]][row] = value
        }
      }
    }
    return cells
  }

  private func changedNodes(of kind: Node.Kind, relation: Relation) -> [Int] {
    let first = new.nodes(of: kind).lowerBound
    let order = renumbering.order[kind].prefix(renumbering.recordedCounts[kind])
    var isChanged = [Bool](repeating: false, count: new.count)
    for link in setLinks where link.relation == relation && renumbering.numbers[link.node] >= 0 {
      isChanged[Int(renumbering.numbers[link.node])] = true
    }
    func isLost(_ target: Int32) -> Bool {
      target >= 0 && (renumbering.numbers[Int(target)] < 0 || renamed[Int(renumbering.numbers[Int(target)])])
    }
    for extra in old.links.extras where extra.relation == relation && isLost(extra.target) {
      if case let node = Int(renumbering.numbers[Int(extra.node)]), node >= 0 { isChanged[node] = true }
    }
    let solid = relation == .manager || relation == .department ? old.links[relation.hierarchy] : []
    return order.indices.filter { isChanged[first + $0] || (order[$0] < solid.count && isLost(solid[Int(order[$0])])) }
      .map { first + $0 }
  }

  /// A value for each column of the role.
  private func spelling(of targets: [Int], as role: Role, _ assignment: Assignment, width: Int) -> [String] {
    func names(to department: Int) -> [String] { new.line(to: department, in: .department).map { new.name($0).string } }
    guard role != .levels else {
      return Array(((targets.first.map(names) ?? []) + repeatElement("", count: width)).prefix(width))
    }
    let texts = targets.map { target in
      if let expression = assignment.key?.expression { return value(of: expression, at: target) }
      return assignment.separator.map { names(to: target).joined(separator: spaced($0, in: assignment)) }
        ?? new.name(target).string
    }
    return [texts.joined(separator: String(Unicode.Scalar(assignment.listSeparator)))]
  }

  /// With the spaces that the column puts around it.
  private func spaced(_ separator: String, in assignment: Assignment) -> String {
    guard let column = assignment.expression.columns.first, column < old.people.fields.count else { return separator }
    let isSpaced = old.people.fields[column].sample(Self.sampleSize).contains {
      old.arena[$0.value].string.contains(" \(separator) ")
    }
    return isSpaced ? " \(separator) " : separator
  }

  private func value(of expression: ColumnExpression, at node: Int) -> String {
    let fields = new.table(of: new.kind(node)).fields
    let row = node - new.nodes(of: new.kind(node)).lowerBound
    let texts = expression.alternatives.map {
      $0.map { new.arena[fields[$0][row]].string }.filter { !$0.isEmpty }.joined(separator: " ")
    }
    return texts.first { !$0.isEmpty } ?? ""
  }

  // MARK: Columns that say the same again

  /// Its value for a target is nil where that is not known.
  private typealias Companion = (column: Int, value: (_ target: Int?) -> String?)

  /// Such as a manager's name beside their id, or a department's code beside its name.
  private func companions(of kind: Node.Kind, relation: Relation) -> [Companion] {
    let table = old.table(of: kind)
    let first = old.nodes(of: kind).lowerBound
    let used = roles[kind].usedColumns
    let keys: [(Store, Int) -> Bytes] = [{ $0.name($1) }, { $0.id($1) }, { $0.email($1) }, { $0.login($1) }]
    return table.fields.indices.filter { !used.contains($0) || roles[kind][.departmentID]?.expression.columns == [$0] }
      .compactMap { column in
        let sample = table.fields[column].sample(Self.sampleSize).compactMap { cell in
          old.targets(first + Int(cell.row), relation).first.map { (target: $0, text: old.arena[cell.value]) }
        }
        // Most will do, since such columns are often out of date in a few rows.
        let key = keys.first { key in sample.count { key(old, $0.target) == $0.text } * 10 > sample.count * 8 }
        if let key, !used.contains(column) {
          return (
            column,
            { target in target.map { key(new, $0).string }.flatMap { MadeIDs.isMade(text: $0) ? "" : $0 } ?? "" }
          )
        }
        let isPlacing =
          kind == .person && relation == .department
          && (roles.people.placingColumns.contains(column) || used.contains(column))
        guard isPlacing, let values = valuesByDepartment(of: table.fields[column]) else { return nil }
        return (column, { target in target.flatMap { values[$0] }.map { old.arena[$0].string } ?? "" })
      }
  }

  /// By new node, if all the people in each department have one value.
  private func valuesByDepartment(of column: Column) -> [Int: Extent]? {
    var values = [Extent](repeating: .empty, count: old.departments.count)
    for person in old.nodes(of: .person) where !column[person].isEmpty {
      guard let department = old.parent(person, in: .department).map({ $0 - old.people.count }) else { continue }
      if values[department].isEmpty { values[department] = column[person] }
      guard old.arena[values[department]] == old.arena[column[person]] else { return nil }
    }
    return Dictionary(zip(old.nodes(of: .department).map { Int(renumbering.numbers[$0]) }, values)) { first, _ in first
    }
  }
}

extension MadeIDs {
  fileprivate static func isMade(text: String) -> Bool { text.withBytes(isMade) }
}
