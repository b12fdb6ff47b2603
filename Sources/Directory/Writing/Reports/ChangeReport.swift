/// What `orgdir diff` prints for scripts.
package struct ChangeReport: Report {
  let comparison: Comparison
  /// The groups' figures. Scripts get them only if they ask for a sum.
  package var impact: Impact?
  /// For each side, the people below each department and each manager, whom a change may carry along.
  private var headcounts: [ObjectIdentifier: [Int32]] = [:]

  package init(_ comparison: Comparison) {
    self.comparison = comparison
    for store in [comparison.old.store, comparison.new.store] {
      let kinds = Set(comparison.changes.lazy.filter { $0.node.store === store && $0.mayCarry }.map(\.node.kind))
      if !kinds.isEmpty { headcounts[ObjectIdentifier(store)] = Self.headcounts(below: kinds, in: store) }
    }
  }

  private static func headcounts(below kinds: Set<Node.Kind>, in store: Store) -> [Int32] {
    var byNode = [Int32](repeating: 0, count: store.count)
    for kind in kinds {
      let view = store.view(kind.upwardRelation.hierarchy)
      let byRow: [Int32] = view.totals { row in store.isCounted(Int(view.forest.items[row])) ? 1 : 0 }
      for (node, total) in zip(view.forest.items, byRow) where store.kind(Int(node)) == kind {
        byNode[Int(node)] = total
      }
    }
    return byNode
  }

  /// The people in a department that changed, or below a manager who moved.
  func headcount(of change: Comparison.Change) -> Int? {
    guard change.mayCarry, let count = headcounts[ObjectIdentifier(change.node.store)]?[change.node.index] else {
      return nil
    }
    return count == 0 && change.node.kind == .person ? nil : Int(count)
  }

  /// The names down to a node, which is the last of them.
  static func path(to node: Node?) -> [String]? {
    guard let node else { return nil }
    let hierarchy = node.kind == .person ? Hierarchy.manager : .department
    return node.store.line(to: node.index, in: hierarchy).map { node.store.name($0).string }
  }

  /// Where a node that came or went is, in the hierarchy of the comparison.
  private func place(of change: Comparison.Change) -> [String]? {
    guard change.kind == .added || change.kind == .removed else { return nil }
    let isUnderManager = comparison.hierarchy == .manager && change.node.kind == .person
    return Self.path(to: isUnderManager ? change.node.manager : change.node.departments.first) ?? []
  }

  package func writeJSON(to output: Output) throws {
    func list(_ names: [String]?) -> JSONValue? { names.map { .list($0.map(JSONValue.text)) } }
    for change in comparison.changes {
      let node = change.node
      var members: [(String, JSONValue?)] = [
        ("change", .text(change.kind.rawValue)), ("kind", .text(node.kind.rawValue)), ("id", .text(node.id)),
        ("name", .text(node.name)),
      ]
      switch change.kind {
      case .added, .removed: members += [("title", node.title.map(JSONValue.text)), ("path", list(place(of: change)))]
      case .changed:
        members += [
          ("field", JSONValue(change.field)), ("from", change.oldValue.map(JSONValue.text)),
          ("to", change.newValue.map(JSONValue.text)),
        ]
      case .moved:
        members += [
          ("link", JSONValue(change.field)), ("from", list(Self.path(to: change.origin)) ?? .null),
          ("to", list(Self.path(to: change.destination)) ?? .null),
          ("fromId", JSONValue(change.origin?.id ?? change.oldValue)),
          ("toId", JSONValue(change.destination?.id ?? change.newValue)),
        ]
      }
      members += [
        ("vacant", node.isVacant ? .flag(true) : nil), ("people", headcount(of: change).map(JSONValue.whole)),
      ]
      if !comparison.headings.isEmpty, change.kind == .added || change.kind == .removed {
        members.append(("fields", .object(change.fields.map { ($0.name, .text($0.values.joined(separator: "; "))) })))
      }
      try JSONValue.object(members).writeLine(to: output)
    }
    for row in summed?.rows ?? [] {
      let members = row.labels.map { ($0, $1.map(JSONValue.text)) } + (summed?.members(of: row.figures) ?? [])
      try JSONValue.object(members).writeLine(to: output)
    }
  }

  private static let csvHeadings = [
    "change", "kind", "id", "name", "title", "path", "link", "field", "from", "to", "fromId", "toId", "vacant",
    "people",
  ]

  package func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    try table.writeCSV(guarding: guarding, to: output)
  }

  package func writeWorkbook(title: String?, to output: Output) throws {
    try Workbook.write([table], title: title, to: output)
  }

  private var summed: Impact? { impact?.field == nil ? nil : impact }

  package var notes: [String] { comparison.notes + (impact?.notes ?? []) }

  private var table: ReportTable {
    let headings = Self.csvHeadings + comparison.headings.map { "fields." + $0 }
    let further = summed?.headings ?? []
    let groups = (summed?.rows ?? []).map { row in
      row.labels.map { ReportTable.Cell($1) } + headings.dropFirst(row.labels.count).map { _ in .empty }
        + row.figures.map { .number($0.value) }
    }
    let changes = comparison.changes.map { cells(of: $0) + further.map { _ in .empty } }
    return ReportTable(name: "Changes", headings: headings + further, rows: changes + groups)
  }

  private func cells(of change: Comparison.Change) -> [ReportTable.Cell] {
    func joined(_ names: [String]?) -> String? { names?.joined(separator: " / ") }
    let node = change.node
    var cells: [String?] = [change.kind.rawValue, node.kind.rawValue, node.id, node.name, node.title]
    cells.append(joined(place(of: change)))
    if change.kind == .moved {
      let from = joined(Self.path(to: change.origin))
      let to = joined(Self.path(to: change.destination))
      let fromID = change.origin?.id ?? change.oldValue
      let toID = change.destination?.id ?? change.newValue
      cells += [change.field, nil, from, to, fromID, toID]
    } else {
      cells += [nil, change.field, change.oldValue, change.newValue, nil, nil]
    }
    cells.append(node.isVacant ? "true" : nil)
    let fields = comparison.headings.map { heading in
      change.fields.first { $0.name == heading }?.values.joined(separator: "; ")
    }
    return cells.map(ReportTable.Cell.init) + [ReportTable.Cell(headcount(of: change))]
      + fields.map(ReportTable.Cell.init)
  }
}

extension Comparison.Change {
  fileprivate var mayCarry: Bool { node.kind == .department || (kind == .moved && field == "manager") }
}
