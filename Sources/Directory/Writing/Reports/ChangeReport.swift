/// What `orgdir diff` prints for scripts.
package struct ChangeReport {
  let comparison: Comparison
  /// For each side, the people below each department, which a change to it carries along.
  private var headcounts: [ObjectIdentifier: [Int32]] = [:]

  package init(_ comparison: Comparison) {
    self.comparison = comparison
    for store in [comparison.old.store, comparison.new.store]
    where comparison.changes.contains(where: { $0.node.store === store && $0.node.kind == .department }) {
      let view = store.view(.department)
      var counts = [Int32](repeating: 0, count: store.count)
      for (node, total) in zip(
        view.forest.items, view.totals { Int32(store.isCounted(Int(view.forest.items[$0])) ? 1 : 0) })
      { counts[Int(node)] = total }
      headcounts[ObjectIdentifier(store)] = counts
    }
  }

  func headcount(of node: Node) -> Int? {
    node.kind == .person ? nil : headcounts[ObjectIdentifier(node.store)].map { Int($0[node.index]) }
  }

  /// The names down to a node, which is the last of them.
  static func path(to node: Node?) -> [String]? {
    guard let node else { return nil }
    let hierarchy = node.kind == .person ? Hierarchy.manager : .department
    return sequence(first: node.index) { node.store.parent($0, in: hierarchy) }.reversed().map {
      node.store.name($0).string
    }
  }

  /// Where a node that came or went is, in the hierarchy of the comparison.
  private func place(of change: Comparison.Change) -> [String]? {
    guard change.kind == .added || change.kind == .removed else { return nil }
    return Self.path(
      to: comparison.hierarchy == .manager && change.node.kind == .person
        ? change.node.manager : change.node.departments.first) ?? []
  }

  package func writeJSONLines(to output: Output) throws {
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
      members += [("vacant", node.isVacant ? .flag(true) : nil), ("people", headcount(of: node).map(JSONValue.whole))]
      try JSONValue.object(members).writeLine(to: output)
    }
  }

  package func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    func joined(_ names: [String]?) -> String? { names?.joined(separator: " / ") }
    try output.writeCSV(
      headings: [
        "change", "kind", "id", "name", "title", "path", "link", "field", "from", "to", "fromId", "toId", "vacant",
        "people",
      ], guarding: guarding,
      rows: comparison.changes.lazy.map { change in
        let (node, isMove) = (change.node, change.kind == .moved)
        let cells: [String?] = [
          change.kind.rawValue, node.kind.rawValue, node.id, node.name, node.title, joined(place(of: change)),
          isMove ? change.field : nil, isMove ? nil : change.field,
          isMove ? joined(Self.path(to: change.origin)) : change.oldValue,
          isMove ? joined(Self.path(to: change.destination)) : change.newValue,
          isMove ? change.origin?.id ?? change.oldValue : nil, isMove ? change.destination?.id ?? change.newValue : nil,
          node.isVacant ? "true" : nil, headcount(of: node).map(String.init),
        ]
        return cells.map { $0 ?? "" }
      })
  }
}
