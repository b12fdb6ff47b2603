import TreeOutline

extension ChangeReport {
  /// The most cells that an old or new value takes.
  private static let valueWidth = 80

  /// The changes in their places in the new tree, with what was removed where it used to be, and then a summary.
  func writeText(style: TextStyle, to output: Output) throws {
    let balance = balance(style: style)
    guard !comparison.changes.isEmpty else { return try output.line("No changes. People: \(balance).") }
    try writeTree(style: style, to: output)
    try output.line()
    let moved = Wording.number(comparison.nodeCount(.moved, among: .person))
    let changed = Wording.number(comparison.nodeCount(.changed, among: .person))
    try output.line("People: \(balance); \(moved) moved, \(changed) changed.")
    if let departments = comparison.tally(among: .department) { try output.line("Departments: \(departments).") }
    try impact?.writeText(style: style, to: output)
  }

  /// `60 before + 2 joined − 1 left = 61 after`.
  private func balance(style: TextStyle) -> String {
    let before = Wording.number(comparison.peopleBefore)
    let joined = Wording.number(comparison.joinedCount)
    let left = Wording.number(comparison.leftCount)
    let after = Wording.number(comparison.peopleAfter)
    let minus = style.isASCII ? "-" : "−"
    return "\(before) before + \(joined) joined \(minus) \(left) left = \(after) after"
  }

  /// The new tree, with the old nodes that are gone or have a change in it too.
  ///
  /// Its items are the new nodes, and after them the old ones.
  private func combinedForest(hasChange: (_ item: Int) -> Bool) -> Forest {
    let old = comparison.old.store
    let new = comparison.new.store
    let pairing = comparison.pairing
    func parent(_ node: Int, in store: Store) -> Int? {
      store.parent(node, in: store.kind(node) == .person ? comparison.hierarchy : .department)
    }
    var parents = [Int32](repeating: -1, count: new.count + old.count)
    for node in 0..<new.count {
      if let parent = parent(node, in: new) { parents[node] = Int32(parent) }
    }
    for node in 0..<old.count {
      guard let parent = parent(node, in: old) else { continue }
      parents[new.count + node] = Int32(pairing.newNode(of: parent) ?? new.count + parent)
    }
    var order: [Int32] = []
    for kind in [Node.Kind.department, .person] {
      order += new.nodes(of: kind).map(Int32.init)
      for node in old.nodes(of: kind) where pairing.newNode(of: node) == nil || hasChange(new.count + node) {
        order.append(Int32(new.count + node))
      }
    }
    return Forest(parentItems: parents, order: order)
  }

  /// The rows of the combined tree that have a change or lead to one.
  var changedTree: (forest: Forest, rows: [Int32], contents: (_ row: Int) -> (node: Node, changes: [Comparison.Change]))
  {
    let old = comparison.old.store
    let new = comparison.new.store
    let changed = Set(comparison.changes.lazy.filter { $0.node.store === new }.map(\.node.index))
    func item(_ node: Node) -> Int {
      guard node.store !== new else { return node.index }
      // A leaver who stays above their reports as context has one line, and not two.
      let twin = comparison.pairing.newNode(of: node.index).flatMap {
        new.isAbsent($0) && !changed.contains($0) ? $0 : nil
      }
      return twin ?? new.count + node.index
    }
    let changes = Dictionary(grouping: comparison.changes) { item($0.node) }
    var isChanged = [Bool](repeating: false, count: new.count + old.count)
    for item in changes.keys { isChanged[item] = true }
    let forest = combinedForest { isChanged[$0] }
    var expansion = Expansion(forest, level: 0)
    expansion.filter = Expansion.Filter(matches: forest.items.map { isChanged[Int($0)] }, in: forest)
    func contents(ofRow row: Int) -> (Node, [Comparison.Change]) {
      let item = Int(forest.items[row])
      return (item < new.count ? new.node(item) : old.node(item - new.count), changes[item] ?? [])
    }
    return (forest, expansion.visibleRows(in: forest), contents)
  }

  private func writeTree(style: TextStyle, to output: Output) throws {
    let tree = changedTree
    // Unchanged nodes that lead to only one more such share its line: `Engineering / Hardware`.
    var childCounts = [Int](repeating: 0, count: tree.forest.count)
    for row in tree.rows where tree.forest.parents[Int(row)] >= 0 {
      childCounts[Int(tree.forest.parents[Int(row)])] += 1
    }
    var lines: [[Int]] = []
    var parents: [Int32] = []
    var lineOfRow: [Int32: Int32] = [:]
    for row in tree.rows {
      let parent = tree.forest.parents[Int(row)]
      let isContext = [parent, row].allSatisfy { $0 >= 0 && tree.contents(Int($0)).changes.isEmpty }
      if !isContext || childCounts[Int(parent)] > 1 {
        lines.append([])
        parents.append(lineOfRow[parent] ?? -1)
      }
      lines[lines.count - 1].append(Int(row))
      lineOfRow[row] = Int32(lines.count - 1)
    }
    let guides = TreeGuides(Forest(parentItems: parents), visibleRows: Array(0..<Int32(lines.count)), style: style)
    var trail = Trail()
    for (index, rows) in lines.enumerated() {
      let changes = tree.contents(rows[0]).changes
      guides.append(row: index, trail: &trail, to: output.buffer)
      let path = rows.map { tree.contents($0).node.name.printable }.joined(separator: " / ")
      try output.line(changes.isEmpty ? path : line(for: changes, style: style))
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
    let notes = notes(for: changes, style: style)
    let name = style("\(sign) \(node.name)", tone)
    return notes.isEmpty ? name : "\(name)  \(style(notes.joined(separator: "; "), .dim))"
  }

  func notes(for changes: [Comparison.Change], style: TextStyle) -> [String] {
    var notes = changes.compactMap { note(for: $0, style: style) }
    let hasStayed = changes[0].kind == .moved || changes[0].kind == .changed
    if hasStayed, let count = changes.lazy.compactMap(headcount(of:)).first {
      notes.append("carries \(Wording.people(count))")
    }
    return notes + changes[0].fields.map { "\($0.name): \($0.values.joined(separator: ", "))" }
  }

  private func note(for change: Comparison.Change, style: TextStyle) -> String? {
    func shown(_ text: String?) -> String {
      guard let text, !text.isEmpty else { return "(none)" }
      return DisplayWidth.cut(text, to: Self.valueWidth, ellipsis: style.ellipsis)
    }
    let field = change.field ?? ""
    func transition(from old: String?, to new: String?) -> String {
      "\(field): \(shown(old)) \(style.arrow) \(shown(new))"
    }
    // A move between two places of one name is told by their paths.
    func place(_ node: Node?) -> String? {
      change.origin?.name == change.destination?.name ? Self.path(to: node)?.joined(separator: " / ") : node?.name
    }
    switch change.kind {
    case .added, .removed:
      guard change.node.isVacant else { return change.node.title }
      return change.node.titleBesideName.map { "\($0), vacancy" } ?? "vacancy"
    case .moved:
      return transition(from: place(change.origin) ?? change.oldValue, to: place(change.destination) ?? change.newValue)
    case .changed:
      return change.oldValue == nil ? "\(field) changed" : transition(from: change.oldValue, to: change.newValue)
    }
  }
}

extension Comparison {
  /// `2 added, 1 moved`, for the nodes of one kind or of both. It is nil if none has a change.
  package func tally(among kind: Node.Kind? = nil) -> String? {
    let counts = [Change.Kind.added, .removed, .moved, .changed].compactMap { change in
      let count = nodeCount(change, among: kind)
      return count == 0 ? nil : "\(Wording.number(count)) \(change.rawValue)"
    }
    return counts.isEmpty ? nil : counts.joined(separator: ", ")
  }

  func nodeCount(_ change: Change.Kind, among kind: Node.Kind?) -> Int {
    Set(changes.lazy.filter { $0.kind == change && (kind == nil || $0.node.kind == kind) }.map(\.node)).count
  }
}
