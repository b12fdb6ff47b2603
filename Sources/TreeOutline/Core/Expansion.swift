/// Which rows of a forest are open and which pass a filter, and so which are visible.
@usableFromInline package struct Expansion: Sendable {
  /// The rows that a filter matched, and the state that goes away with it.
  @usableFromInline package struct Filter: Sendable {
    /// Whether each row matched.
    @usableFromInline package let matches: [Bool]
    /// Whether each row has a match somewhere below it.
    package let leadsToMatch: [Bool]
    @usableFromInline var open: [Bool]

    /// A filter with every path to a match open, in O(n).
    package init(matches: [Bool], in forest: Forest) {
      var leads = [Bool](repeating: false, count: forest.count)
      for row in matches.indices.reversed() where (matches[row] || leads[row]) && forest.parents[row] >= 0 {
        leads[Int(forest.parents[row])] = true
      }
      self.matches = matches
      leadsToMatch = leads
      open = leads
    }
  }

  @usableFromInline var open: [Bool]
  /// The filter in force. Removing it restores what was open before.
  @usableFromInline package var filter: Filter?

  /// Opens the rows above depth `level`.
  package init(_ forest: Forest, level: Int) {
    open = forest.depths.map { Int($0) < level }
  }

  /// The state of `old`, carried over to the forest that an edit made, in O(n).
  ///
  /// - Parameters:
  ///   - old: The state before the edit.
  ///   - forest: The forest after the edit.
  ///   - sources: For each row, the row it had before, or -1 if it is new.
  ///   - level: New rows above this depth start open.
  ///   - matches: Whether each row matches the filter, if there is one. A path that newly leads to a match opens.
  package init(_ old: Expansion, carriedTo forest: Forest, sources: [Int32], level: Int, matches: [Bool]?) {
    self.init(forest, level: level)
    for (row, source) in sources.enumerated() where source >= 0 { open[row] = old.open[Int(source)] }
    guard let matches, let before = old.filter else { return }
    var after = Filter(matches: matches, in: forest)
    for (row, source) in sources.enumerated() where source >= 0 {
      after.open[row] = before.open[Int(source)] || (after.leadsToMatch[row] && !before.leadsToMatch[Int(source)])
    }
    filter = after
  }

  /// Whether the row shows its children, if it has any and is visible itself.
  @inlinable package func isOpen(_ row: Int) -> Bool { filter?.open[row] ?? open[row] }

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
  package func visibleRows(in forest: Forest) -> [Int32] { visibleRows(among: 0..<forest.count, in: forest) }

  /// The rows that show within `span`, which is the whole forest or the subtree of a visible row.
  func visibleRows(among span: Range<Int>, in forest: Forest) -> [Int32] {
    let open = filter?.open ?? open
    let isFiltered = filter != nil
    var rows: [Int32] = []
    if !isFiltered { rows.reserveCapacity(span.count) }
    var row = span.lowerBound
    while row < span.upperBound {
      let shows = !isFiltered || passesFilter(row, in: forest)
      if shows { rows.append(Int32(row)) }
      row = shows && open[row] ? row + 1 : Int(forest.ends[row])
    }
    return rows
  }
}
