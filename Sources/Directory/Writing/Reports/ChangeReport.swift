/// What `orgdir diff` prints.
package struct ChangeReport {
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
    guard change.cameOrWent else { return nil }
    let isUnderManager = comparison.hierarchy == .manager && change.node.kind == .person
    return Self.path(to: isUnderManager ? change.node.manager : change.node.departments.first) ?? []
  }

  /// A change, or the figures of a group.
  private typealias Row = (change: Comparison.Change?, group: Impact.Group?)

  package var report: Report {
    let summed = impact?.field == nil ? nil : impact
    let rows: [Row] = comparison.changes.map { ($0, nil) } + (summed?.groups ?? []).map { (nil, $0) }
    let ofNodes: [(String, (Node) -> String)] = [("kind", \.kind.rawValue), ("id", \.id), ("name", \.name)]
    var columns = [
      ReportColumn<Row>("change") { .text($0.change?.kind.rawValue ?? ($0.group?.node == nil ? "total" : "group")) }
    ]
    columns += ofNodes.map { key, text in
      ReportColumn(key) { ($0.change?.node ?? $0.group?.node).map { .text(text($0)) } }
    }
    columns += changeColumns.map { $0.reading(\Row.change) } + (summed?.columns ?? []).map { $0.reading(\Row.group) }
    var notes = comparison.notes
    if let count = impact?.unreadableCount, count > 0 {
      notes.append(
        "warning: the sums leave out \(Wording.count(count, "value")) that cannot be read; each side's statistics list them"
      )
    }
    return Report(tables: [ReportTable("Changes", rows: rows, columns: columns)], notes: notes, writeText: writeText)
  }

  private var changeColumns: [ReportColumn<Comparison.Change>] {
    typealias Column = ReportColumn<Comparison.Change>
    func end(of change: Comparison.Change, node: Node?, value: String?) -> JSONValue? {
      change.kind == .moved ? Self.path(to: node).map(JSONValue.init(texts:)) ?? .null : value.map(JSONValue.text)
    }
    let fields = comparison.headings.map { heading in
      let column = Column(heading, under: ["fields"]) { change in
        change.fields.first { $0.name == heading }.map { .text($0.values.joined(separator: "; ")) }
      }
      return column.with { $0.key = "fields." + heading }
    }
    return [
      Column("title", only: .json) { $0.cameOrWent ? $0.node.title.map(JSONValue.text) : nil },
      Column("title", only: .grid) { JSONValue($0.node.title) },
      Column("path") { place(of: $0).map(JSONValue.init(texts:)) },
      Column("link") { $0.kind == .moved ? JSONValue($0.field) : nil },
      Column("field") { $0.kind == .changed ? JSONValue($0.field) : nil },
      Column("from") { end(of: $0, node: $0.origin, value: $0.oldValue) },
      Column("to") { end(of: $0, node: $0.destination, value: $0.newValue) },
      Column("fromId") { $0.kind == .moved ? JSONValue($0.origin?.id ?? $0.oldValue) : nil },
      Column("toId") { $0.kind == .moved ? JSONValue($0.destination?.id ?? $0.newValue) : nil },
      Column("vacant") { $0.node.isVacant ? .flag(true) : nil },
      Column("people") { headcount(of: $0).map(JSONValue.whole) },
      Column("fields", only: .json) { $0.cameOrWent && !fields.isEmpty ? .object([]) : nil },
    ] + fields
  }
}

extension Comparison.Change {
  fileprivate var cameOrWent: Bool { kind == .added || kind == .removed }
  fileprivate var mayCarry: Bool { node.kind == .department || (kind == .moved && field == "manager") }
}
