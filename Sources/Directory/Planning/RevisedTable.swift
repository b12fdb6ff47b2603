/// The nodes of one kind as a revision leaves them. A value is set in the node and in the source's column alike.
final class RevisedTable {
  private(set) var table: NodeTable
  /// The rows that have a new id, name, title, address or login, which others' cells may repeat.
  private(set) var renamedRows: Set<Int> = []

  private let kind: Node.Kind
  private let revision: Revision
  private let renumbering: Renumbering
  private let roles: RoleSchema
  /// New values by row: of the roles that nodes hold themselves, and of the source's columns.
  private var own: [Role: [Int: String]] = [:]
  private var cells: [Int: [Int: String]] = [:]

  /// `origins` says where each newcomer is written.
  init(
    _ kind: Node.Kind, of revision: Revision, renumbering: Renumbering, roles: RoleSchema, origins: [Origin],
    text: inout FrozenText
  ) throws {
    self.kind = kind
    self.revision = revision
    self.renumbering = renumbering
    self.roles = roles
    table = revision.store.table(of: kind)
    arrangeRows(origins: origins)
    for (node, values) in revision.values where revision.kind(node) == kind {
      if let row = renumbering.row(of: node) { put(values, of: node, in: row) }
    }
    numberNewcomers()

    var new = TextBuilder(after: text)
    for (role, values) in own {
      table[own: role] = table[own: role].replacing(try values.mapValues { try new.add($0) })
    }
    for (column, values) in cells {
      table.fields[column] = table.fields[column].replacing(try values.mapValues { try new.add($0) })
    }
    text.append(new)
    if let ids = own[.id] {
      table.givenIDs = table.givenIDs.replacing(Dictionary(uniqueKeysWithValues: ids.keys.map { ($0, table.ids[$0]) }))
    }
    table.ids = try MadeIDs.filling(table, text: &text) { UInt64($0) }
  }

  private func arrangeRows(origins: [Origin]) {
    let store = revision.store
    let first = Int32(store.nodes(of: kind).lowerBound)
    let order = renumbering.order[kind]
    let rows = order.map { $0 < store.count ? $0 - first : -1 }
    guard !rows.elementsEqual(0..<Int32(table.count)) else { return }
    let old = table
    for role in NodeTable.ownRoles where !old[own: role].isEmpty { table[own: role] = old[own: role].rearranged(rows) }
    for path in [\NodeTable.givenIDs, \.photos, \.identities] where !old[keyPath: path].isEmpty {
      table[keyPath: path] = old[keyPath: path].rearranged(rows)
    }
    table.fields = old.fields.map { $0.isEmpty ? $0 : $0.rearranged(rows) }
    table.origins = zip(order, rows).map { $1 < 0 ? origins[Int($0) - store.count] : old.origins[Int($1)] }
    for (index, join) in old.joins.enumerated() {
      table.joins[index].rows = rows.map { $0 < 0 ? -1 : join.rows[Int($0)] }
    }
    table.recordedCount = renumbering.recordedCounts[kind]
    table.ownIDCount = old.ownIDCount == 0 ? 0 : table.recordedCount
    guard !old.periods.isEmpty else { return }
    table.periods = rows.map { $0 < 0 || $0 >= old.periods.count ? RowPeriod() : old.periods[Int($0)] }
    guard let timeline = old.timeline else { return }
    var revised = Timeline()
    for row in rows.prefix(table.recordedCount) {
      revised.append(row < 0 ? [Timeline.Spell(start: .first)] : timeline[Int(row)])
    }
    table.timeline = revised
  }

  private func put(_ values: [PlannedField: String], of node: Int, in row: Int) {
    let isNamed = values[.own(.name)]?.isEmpty == false
    let wasVacant = node < revision.store.count && revision.store.status(node).contains(.vacant)
    if isNamed, wasVacant { put(flag: .vacant, isSet: false, row: row) }
    for (field, value) in values {
      switch field {
      case .own(let role): put(value, as: role, row: row)
      case .flag(let role): put(flag: role, isSet: value == "true", row: row)
      default: break
      }
    }
    // Where no column says so, the name must.
    if values[.flag(.vacant)] == "true", roles[.vacant] == nil, revision.text(.name, of: node).isEmpty {
      write(roles[.title] == nil ? "Vacant (\(revision.name(node)))" : "Vacant", toColumnsOf: .name, row: row)
    }
    for case (.column(let column), let value) in values { cells[column, default: [:]][row] = value }
    // A column may be a part of a role, as a last name is.
    for role in NodeTable.ownRoles where values[.own(role)] == nil {
      guard let expression = roles[role]?.expression, expression.columns.contains(where: { values[.column($0)] != nil })
      else { continue }
      let value = expression.value { cell($0, row: row) }
      own[role, default: [:]][row] = value
      renamedRows.insert(row)
    }
  }

  private func cell(_ column: Int, row: Int) -> String {
    cells[column]?[row] ?? revision.store.arena[table.fields[column][row]].string
  }

  private func put(_ value: String, as role: Role, row: Int) {
    own[role, default: [:]][row] = value
    if role != .description { renamedRows.insert(row) }
    write(value, toColumnsOf: role, row: row)
  }

  /// Of several columns that are joined, the first takes all but the last word, and the last takes that.
  private func write(_ value: String, toColumnsOf role: Role, row: Int) {
    guard let columns = roles[role]?.expression.alternatives.first ?? table.fieldsOfRoles[role] else { return }
    for column in columns { cells[column, default: [:]][row] = "" }
    let space = columns.count > 1 ? value.lastIndex(of: " ") : nil
    cells[columns[0]]?[row] = String(value[..<(space ?? value.endIndex)])
    if let space { cells[columns[columns.count - 1]]?[row] = String(value[space...].dropFirst()) }
  }

  private func put(flag role: Role, isSet: Bool, row: Int) {
    if let column = roles[role]?.expression.columns.first { cells[column, default: [:]][row] = String(isSet) }
  }

  /// A source without ids gets none.
  private func numberNewcomers() {
    guard roles[.id] != nil else { return }
    for node in revision.store.count..<revision.count where revision.kind(node) == kind {
      if let row = renumbering.row(of: node) { put(revision.id(node), as: .id, row: row) }
    }
  }
}
