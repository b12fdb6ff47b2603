/// Which rows of a forest are open and which pass a filter, and so which are visible.
package struct Expansion: Sendable {
  /// The rows that a filter matched, and the state that goes away with it.
  package struct Filter: Sendable {
    /// Whether each row matched.
    package let matches: [Bool]
    /// Whether each row has a match somewhere below it.
    package let leadsToMatch: [Bool]
    fileprivate var open: [Bool]

    /// A filter with every path to a match open, in O(n).
    package init(matches: [Bool], in forest: Forest) {
      var leads = [Bool](repeating: false, count: forest.count)
      for row in matches.indices.reversed() where (matches[row] || leads[row]) && forest.parents[row] >= 0 {
        leads[Int(forest.parents[row])] = true
      }
      (self.matches, leadsToMatch, open) = (matches, leads, leads)
    }
  }

  private var open: [Bool]
  /// The filter in force. Removing it restores what was open before.
  package var filter: Filter?

  /// Opens the rows above depth `level`.
  package init(_ forest: Forest, level: Int) {
    open = forest.depths.map { Int($0) < level }
  }

  /// Whether the row shows its children, if it has any and is visible itself.
  package func isOpen(_ row: Int) -> Bool { filter?.open[row] ?? open[row] }

  /// Opens or closes one row.
  package mutating func setOpen(_ isOpen: Bool, row: Int) {
    if filter == nil { open[row] = isOpen } else { filter?.open[row] = isOpen }
  }

  /// Among `rows`, opens those above depth `level` and closes the rest.
  package mutating func open(rows: Range<Int>, toLevel level: Int, in forest: Forest) {
    for row in rows { setOpen(Int(forest.depths[row]) < level, row: row) }
  }

  /// Opens everything above the row.
  package mutating func reveal(_ row: Int, in forest: Forest) {
    for ancestor in forest.ancestors(of: row) { setOpen(true, row: ancestor) }
  }

  /// Whether the filter lets the row show. What is inside a match that holds no other match is not filtered.
  package func passesFilter(_ row: Int, in forest: Forest) -> Bool {
    guard let filter, !filter.matches[row], !filter.leadsToMatch[row] else { return true }
    return forest.parents[row] >= 0 && !filter.leadsToMatch[Int(forest.parents[row])]
  }

  /// The rows that show, ascending. Closed and filtered subtrees cost one step each.
  package func visibleRows(in forest: Forest) -> [Int32] {
    let open = filter?.open ?? open
    let isFiltered = filter != nil
    var rows: [Int32] = []
    if !isFiltered { rows.reserveCapacity(forest.count) }
    var row = 0
    while row < forest.count {
      let shows = !isFiltered || passesFilter(row, in: forest)
      if shows { rows.append(Int32(row)) }
      row = shows && open[row] ? row + 1 : Int(forest.ends[row])
    }
    return rows
  }
}
