/// Writes a planned directory's links into the source's columns, each in the key that its column uses.
struct ReferenceSpelling {
  let revision: Revision
  /// The planned directory, whose columns still have the old references.
  let new: Store
  let roles: ByKind<RoleSchema>
  let renumbering: Renumbering
  /// The new nodes that must be referred to in other words, if at all.
  let renamed: [Bool]

  var old: Store { revision.store }

  static let sampleSize = 200
  private static let linkingRoles = ByKind<[(Role, Relation)]>(
    people: [(.department, .department), (.levels, .department), (.manager, .manager), (.dotted, .dotted)],
    departments: [(.parent, .department), (.dotted, .dotted), (.head, .head)])

  /// A cell that a step has set by itself stays as it was set.
  func write(into draft: inout Draft) throws {
    var text = TextBuilder(after: draft.text)
    for kind in Node.Kind.both {
      for (column, values) in cells(of: kind) {
        let unset = values.filter { revision.values[Int(renumbering.order[kind][$0.key])]?[.column(column)] == nil }
        let cells = try unset.mapValues { try text.add($0) }
        draft.tables[kind].fields[column] = draft.tables[kind].fields[column].replacing(cells)
      }
    }
    draft.text.append(text)
  }

  /// New values by column and row.
  private func cells(of kind: Node.Kind) -> [Int: [Int: String]] {
    var cells: [Int: [Int: String]] = [:]
    for (role, relation) in Self.linkingRoles[kind] {
      guard var assignment = roles[kind][role] else { continue }
      let nodes = changedNodes(of: kind, relation: relation)
      guard !nodes.isEmpty else { continue }
      assignment.separator = writtenSeparator(of: assignment, kind: kind)
      let repeating = repeatingColumns(of: kind, relation: relation)
      let isLabelled = isLabelled(assignment, of: kind, relation: relation)
      var valuesByTargets: [[Int]: [(column: Int, value: String)]] = [:]
      for node in nodes {
        let targets = new.targets(node, relation)
        if valuesByTargets[targets] == nil {
          let own =
            role == .levels
            ? levels(to: targets.first, assignment) : [reference(to: targets, assignment, isLabelled: isLabelled)]
          valuesByTargets[targets] = own + repeating.map { ($0.column, targets.first.map($0.value) ?? "") }
        }
        let row = node - new.nodes(of: kind).lowerBound
        // One column may name either a manager or a department.
        for (column, value) in valuesByTargets[targets] ?? [] where !value.isEmpty || cells[column]?[row] == nil {
          cells[column, default: [:]][row] = value
        }
      }
    }
    return cells
  }

  /// The new nodes with records whose link a step has set, even to where it led, or leads to something that is gone or
  /// renamed.
  private func changedNodes(of kind: Node.Kind, relation: Relation) -> [Int] {
    var isChanged = [Bool](repeating: false, count: new.count)
    func mark(oldNode: Int) {
      let node = Int(renumbering.numbers[oldNode])
      if node >= 0 { isChanged[node] = true }
    }
    for link in revision.links.keys where link.relation == relation { mark(oldNode: link.node) }
    for extra in old.links.extras where extra.relation == relation && isLost(extra.target) {
      mark(oldNode: Int(extra.node))
    }
    if relation == .manager || relation == .department {
      let targets = old.links[relation.hierarchy]
      for node in old.nodes(of: kind) where isLost(targets[node]) { mark(oldNode: node) }
    }
    return new.nodes(of: kind).prefix(renumbering.recordedCounts[kind]).filter { isChanged[$0] }
  }

  private func isLost(_ oldTarget: Int32) -> Bool {
    guard oldTarget >= 0 else { return false }
    let target = Int(renumbering.numbers[Int(oldTarget)])
    return target < 0 || renamed[target]
  }

  /// A name for each level's column, and nothing for the levels below the department.
  private func levels(to department: Int?, _ assignment: Assignment) -> [(column: Int, value: String)] {
    let path = department.map { new.names(to: $0, in: .department) } ?? []
    return assignment.expression.columns.enumerated().map { level, column in
      (column, level < path.count ? path[level] : "")
    }
  }

  /// Each target by the column's key, or else by its path or name.
  private func reference(to targets: [Int], _ assignment: Assignment, isLabelled: Bool) -> (column: Int, value: String)
  {
    let texts = targets.map { target in
      if isLabelled { return NodeFinder.label(name: new.name(target).string, id: new.id(target).string) }
      if let key = assignment.key?.expression { return value(of: key, at: target) }
      guard let separator = assignment.separator else { return new.name(target).string }
      return new.names(to: target, in: .department).joined(separator: separator)
    }
    let list = texts.joined(separator: String(Unicode.Scalar(assignment.listSeparator)))
    return (assignment.expression.columns[0], list)
  }

  /// Whether most of a column's references are written as Workday does: `Ana Li (1042)`.
  private func isLabelled(_ assignment: Assignment, of kind: Node.Kind, relation: Relation) -> Bool {
    guard assignment.key != nil else { return false }
    let sample = old.table(of: kind).fields[assignment.expression.columns[0]].sample(Self.sampleSize)
    let labelledCount = sample.count { cell in
      guard let target = old.targets(old.nodes(of: kind).lowerBound + Int(cell.row), relation).first else {
        return false
      }
      return old.arena[cell.value].string.hasSuffix("(\(old.id(target).string))")
    }
    return labelledCount.isMost(of: sample.count)
  }

  private func value(of expression: ColumnExpression, at node: Int) -> String {
    let fields = new.table(of: new.kind(node)).fields
    let row = node - new.nodes(of: new.kind(node)).lowerBound
    return expression.value { new.arena[fields[$0][row]].string }
  }

  /// The separator of a column's paths, with the spaces that it puts around it: ` > ` for `Sales > Europe`.
  private func writtenSeparator(of assignment: Assignment, kind: Node.Kind) -> String? {
    guard let separator = assignment.separator, let column = assignment.expression.columns.first else { return nil }
    let spaced = " \(separator) "
    let sample = old.table(of: kind).fields[column].sample(Self.sampleSize)
    return sample.contains { old.arena[$0.value].string.contains(spaced) } ? spaced : separator
  }
}
