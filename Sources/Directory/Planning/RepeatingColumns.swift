/// The columns that say again what a link says, such as a manager's name beside their id, or a department's code beside
/// its name. Their headings and their values must both say so. A plan keeps them up to date.
struct RepeatingColumns {
  /// What a column says of the node that is linked to.
  private enum Content {
    case key(NodeKey)
    /// The value that all the people of a department have, by its new node.
    case shared([Int: Extent])
  }

  private enum NodeKey: CaseIterable {
    case name, id, email, login

    func text(of node: Int, in store: Store) -> Bytes {
      switch self {
      case .name: store.name(node)
      case .id: store.id(node)
      case .email: store.email(node)
      case .login: store.login(node)
      }
    }
  }

  private var columns: [(index: Int, content: Content)] = []
  private let old: Store

  private static let sampleSize = 200
  /// Most cells must agree, and not all, since such columns are often out of date in a few rows.
  private static let agreeingShare = 0.8

  init(of kind: Node.Kind, relation: Relation, in old: Store, roles: RoleSchema, renumbering: Renumbering) {
    self.old = old
    let fields = old.table(of: kind).fields
    let code = relation == .department ? roles[.departmentID]?.expression.columns ?? [] : []
    let unused = (roles.columnsAboutLinks[relation] ?? []).filter { !roles.usedColumns.contains($0) }
    for index in unused + (code.count == 1 ? code : []) {
      if unused.contains(index), let key = key(repeatedIn: fields[index], of: kind, relation: relation) {
        columns.append((index, .key(key)))
        continue
      }
      guard kind == .person, code.contains(index) || (relation == .department && roles.placingColumns.contains(index)),
        let values = valuesByDepartment(of: fields[index], renumbering: renumbering)
      else { continue }
      columns.append((index, .shared(values)))
    }
  }

  /// Each column's value in a row that links to a node of the planned directory, or to none.
  func values(for target: Int?, in new: Store) -> [(column: Int, value: String)] {
    columns.map { column, content in
      guard let target else { return (column, "") }
      switch content {
      case .key(let key):
        let text = key.text(of: target, in: new)
        return (column, MadeIDs.isMade(text) ? "" : text.string)
      case .shared(let values): return (column, old.arena[values[target] ?? .empty].string)
      }
    }
  }

  private func key(repeatedIn column: Column, of kind: Node.Kind, relation: Relation) -> NodeKey? {
    let firstNode = old.nodes(of: kind).lowerBound
    let sample = column.sample(Self.sampleSize).compactMap { cell in
      old.targets(firstNode + Int(cell.row), relation).first.map { (target: $0, text: old.arena[cell.value]) }
    }
    return NodeKey.allCases.first { key in
      let agreeingCount = sample.count { key.text(of: $0.target, in: old) == $0.text }
      return Double(agreeingCount) > Double(sample.count) * Self.agreeingShare
    }
  }

  /// Returns nil unless all the people in each department have one value.
  private func valuesByDepartment(of column: Column, renumbering: Renumbering) -> [Int: Extent]? {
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
