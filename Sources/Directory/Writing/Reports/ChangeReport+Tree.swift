import TreeOutline

extension ChangeReport {
  /// The changes in their places in the new tree, with what was removed where it used to be, and then a summary.
  package func writeText(style: TextStyle, to output: Output) throws {
    if !comparison.changes.isEmpty {
      try writeTree(style: style, to: output)
      try output.line()
    }
    let (joined, left) = (comparison.joinedCount, comparison.leftCount)
    func count(_ kind: Comparison.Change.Kind, of nodes: Node.Kind) -> Int {
      Set(comparison.changes.lazy.filter { $0.kind == kind && $0.node.kind == nodes }.map(\.node)).count
    }
    let sum =
      "\(Wording.number(comparison.peopleBefore)) before + \(Wording.number(joined)) joined \(style.isASCII ? "-" : "−") \(Wording.number(left)) left = \(Wording.number(comparison.peopleAfter)) after"
    guard !comparison.changes.isEmpty else { return try output.line("No changes. People: \(sum).") }
    try output.line(
      "People: \(sum); \(Wording.number(count(.moved, of: .person))) moved, \(Wording.number(count(.changed, of: .person))) changed."
    )
    let departments = [Comparison.Change.Kind.added, .removed, .moved, .changed].map {
      ($0, count($0, of: .department))
    }.filter { $1 > 0 }
    if !departments.isEmpty {
      try output.line(
        "Departments: \(departments.map { "\(Wording.number($1)) \($0.rawValue)" }.joined(separator: ", ")).")
    }
  }

  private func writeTree(style: TextStyle, to output: Output) throws {
    let (old, new, pairing) = (comparison.old.store, comparison.new.store, comparison.pairing)
    // The items are the new nodes, and after them the old ones.
    func item(_ node: Node) -> Int { node.store === new ? node.index : new.count + node.index }
    func parent(_ node: Int, in store: Store) -> Int? {
      store.parent(node, in: store.kind(node) == .person ? comparison.hierarchy : .department)
    }
    let changes = Dictionary(grouping: comparison.changes) { item($0.node) }
    let parents =
      (0..<new.count).map { Int32(parent($0, in: new) ?? -1) }
      + (0..<old.count).map { node in
        parent(node, in: old).map { pairing.forward[$0] >= 0 ? pairing.forward[$0] : Int32(new.count + $0) } ?? -1
      }
    var order: [Int32] = []
    for kind in [Node.Kind.department, .person] {
      order += new.nodes(of: kind).map(Int32.init)
      order += old.nodes(of: kind).filter { pairing.forward[$0] < 0 || changes[new.count + $0] != nil }.map {
        Int32(new.count + $0)
      }
    }
    let forest = Forest(parentItems: parents, order: order)
    var expansion = Expansion(forest, level: 0)
    var isChanged = [Bool](repeating: false, count: parents.count)
    for item in changes.keys { isChanged[item] = true }
    expansion.filter = Expansion.Filter(matches: forest.items.map { isChanged[Int($0)] }, in: forest)
    let rows = expansion.visibleRows(in: forest)
    let guides = TreeGuides(forest, visibleRows: rows, style: style)
    var trail = Trail()
    for row in rows.lazy.map(Int.init) {
      let item = Int(forest.items[row])
      guides.append(row: row, trail: &trail, to: output.buffer)
      let node = item < new.count ? new.node(item) : old.node(item - new.count)
      try output.line(changes[item].map { line(for: $0, style: style) } ?? node.name.printable)
    }
  }

  private func line(for changes: [Comparison.Change], style: TextStyle) -> String {
    let node = changes[0].node
    let (sign, tone): (String, TextStyle.Tone) =
      switch changes[0].kind {
      case .added: ("+", .good)
      case .removed: ("-", .bad)
      case .moved: (style.arrow, .caution)
      case .changed: ("~", .caution)
      }
    var notes = changes.compactMap { note(for: $0, style: style) }
    if let count = headcount(of: node), sign != "+", sign != "-" { notes.append("carries \(Wording.people(count))") }
    return style("\(sign) \(node.name)", tone)
      + (notes.isEmpty ? "" : "  " + style(notes.joined(separator: "; "), .dim))
  }

  private func note(for change: Comparison.Change, style: TextStyle) -> String? {
    func shown(_ text: String?) -> String {
      text.flatMap { $0.isEmpty ? nil : DisplayWidth.cut($0, to: 80, ellipsis: style.ellipsis) } ?? "(none)"
    }
    func place(_ node: Node?) -> String? {
      change.origin?.name == change.destination?.name ? Self.path(to: node)?.joined(separator: " / ") : node?.name
    }
    let field = change.field ?? ""
    return switch change.kind {
    case .added, .removed:
      change.node.isVacant
        ? [change.node.title, "vacancy"].compactMap { $0 }.joined(separator: ", ") : change.node.title
    case .moved:
      "\(field): \(shown(place(change.origin) ?? change.oldValue)) \(style.arrow) \(shown(place(change.destination) ?? change.newValue))"
    case .changed:
      change.oldValue == nil
        ? "\(field) changed" : "\(field): \(shown(change.oldValue)) \(style.arrow) \(shown(change.newValue))"
    }
  }
}
