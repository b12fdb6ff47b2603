import TreeOutline

/// What a page holds: the rows of its listing, and the same people in the other hierarchy.
struct PageContents {
  struct Tree {
    let hierarchy: Hierarchy
    /// Its items are nodes.
    let forest: Forest
    let headcounts: [Int32]
    let isOpen: [Bool]
  }

  /// The hierarchy that was asked for, and then the other, unless it links none of the nodes.
  private(set) var trees: [Tree]
  /// The nodes, ascending. Nothing may be written about any other.
  private(set) var nodes: [Int] = []
  /// For each node of the store, its index in `nodes`, or -1.
  private(set) var numbers: [Int32]
  /// For each node of the store, its first row in the listing's forest, or -1.
  private(set) var firstRows: [Int32]
  /// How many rows the largest tree has.
  var rowCount: Int { trees.map(\.forest.count).max() ?? 0 }

  /// The groups above `openLevel` start open.
  init(_ listing: Listing, openLevel: Int = .max) throws {
    let store = listing.store
    let arrangement = listing.arrangement
    let rows = listing.rows.map(Int.init)
    let forest = listing.forest.keeping(rows: listing.rows)
    trees = [
      Tree(
        hierarchy: listing.hierarchy, forest: forest, headcounts: rows.map { arrangement.headcounts[$0] },
        isOpen: forest.depths.map { $0 < openLevel })
    ]
    numbers = Array(repeating: -1, count: store.count)
    firstRows = numbers
    var isCounted = [Bool](repeating: false, count: store.count)
    for row in rows.reversed() {
      let node = arrangement.node(row)
      firstRows[node] = Int32(row)
      if store.isCounted(node), arrangement.isChosen(row) { isCounted[node] = true }
    }
    if let other = try otherTree(of: listing, isCounted: isCounted, openLevel: openLevel) { trees.append(other) }
    for node in trees.lazy.flatMap(\.forest.items) { numbers[Int(node)] = 0 }
    nodes = numbers.indices.filter { numbers[$0] == 0 }
    for (number, node) in nodes.enumerated() { numbers[node] = Int32(number) }
  }

  /// The selected people under their managers, or in their departments. Whoever has no manager among them is a root.
  private func otherTree(of listing: Listing, isCounted: [Bool], openLevel: Int) throws -> Tree? {
    var selection = Selection(hierarchy: listing.hierarchy == .manager ? .department : .manager)
    selection.order = listing.selection.order
    let whole = try Arrangement(selection, of: listing.organization)
    let isCut = listing.count < listing.forest.count
    let isEverything = !listing.arrangement.isRerooted && listing.expansion.filter == nil && !isCut
    func isWanted(_ node: Int32) -> Bool { isEverything || firstRows[Int(node)] >= 0 }
    let forest =
      whole.hierarchy == .department
      ? whole.forest.pruned(keeping: isWanted)
      : whole.forest.keeping(rows: (0..<Int32(whole.forest.count)).filter { isWanted(whole.forest.items[Int($0)]) })
    guard forest.parents.contains(where: { $0 >= 0 }) else { return nil }
    let view = View(forest: forest, repeatedPeople: whole.view.repeatedPeople)
    return Tree(
      hierarchy: whole.hierarchy, forest: forest,
      headcounts: view.totals { isCounted[Int(forest.items[$0])] ? 1 : nil },
      isOpen: forest.depths.map { $0 < openLevel })
  }
}
