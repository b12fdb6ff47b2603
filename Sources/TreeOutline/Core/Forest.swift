/// Trees over integer items, with rows numbered in pre-order: a subtree is a range, and skipping it is a jump.
@usableFromInline package struct Forest: Sendable {
  /// The item in each row.
  @usableFromInline package private(set) var items: [Int32]
  /// The row of each row's parent, or -1 for a root.
  @usableFromInline package private(set) var parents: [Int32]
  /// The row just past each row's subtree.
  @usableFromInline package private(set) var ends: [Int32]
  /// The number of ancestors of each row.
  package private(set) var depths: [Int32]

  /// Arranges the items `parentItems.indices`, in O(n).
  ///
  /// - Parameters:
  ///   - parentItems: Each item's parent, or a negative number for a root. Items on or under a loop get no row.
  ///   - order: The items to place, in the order that siblings take. By default all of them, ascending.
  ///   - zeros: Makes an array of so many zeros, for a caller that knows a cheaper way to get large ones.
  package init(
    parentItems: [Int32], order: [Int32]? = nil, zeros: (Int) -> [Int32] = { Array(repeating: 0, count: $0) }
  ) {
    // Children are grouped by a counting sort. Group 0 holds the roots, and group p + 1 the children of p.
    let placed = order?.count ?? parentItems.count
    var bounds = zeros(parentItems.count + 2)
    for position in 0..<placed {
      bounds[Int(max(parentItems[order.map { Int($0[position]) } ?? position], -1)) + 1] += 1
    }
    let isParent = bounds.map { $0 > 0 }
    for group in 1..<bounds.count { bounds[group] += bounds[group - 1] }
    // Finding the places and filling them are two loops. In one, each step would wait for the memory of the last.
    var places = zeros(placed)
    for position in (0..<placed).reversed() {
      let group = Int(max(parentItems[Int(order?[position] ?? Int32(position))], -1)) + 1
      bounds[group] -= 1
      places[position] = bounds[group]
    }
    // A leaf is kept as its complement, which saves looking each of them up out of order.
    var children = zeros(placed)
    for position in 0..<placed {
      let item = order?[position] ?? Int32(position)
      children[Int(places[position])] = isParent[Int(item) + 1] ? item : ~item
    }

    var items = consume places
    var parents = zeros(placed)
    var ends = zeros(placed)
    var depths = zeros(placed)
    var parent = Int32(-1)
    var depth = Int32(0)
    var next = bounds[0]
    var stop = bounds[1]
    var row = 0
    while true {
      while next < stop {
        let child = children[Int(next)]
        let item = Int(child < 0 ? ~child : child)
        next += 1
        items[row] = Int32(item)
        parents[row] = parent
        ends[row] = Int32(row + 1)
        depths[row] = depth
        if child >= 0 {
          // Until the group ends, its end holds the place of its next sibling, so no stack is needed.
          ends[row] = next
          parent = Int32(row)
          depth = depth + 1
          next = bounds[item + 1]
          stop = bounds[item + 2]
        }
        row += 1
      }
      guard parent >= 0 else { break }
      next = ends[Int(parent)]
      ends[Int(parent)] = Int32(row)
      parent = parents[Int(parent)]
      depth = depth - 1
      stop = bounds[parent < 0 ? 1 : Int(items[Int(parent)]) + 2]
    }
    items.removeLast(placed - row)
    parents.removeLast(placed - row)
    ends.removeLast(placed - row)
    depths.removeLast(placed - row)
    self.items = items
    self.parents = parents
    self.ends = ends
    self.depths = depths
  }

  /// So many items, each a root by itself.
  package init(rootCount: Int, zeros: (Int) -> [Int32] = { Array(repeating: 0, count: $0) }) {
    items = zeros(rootCount)
    parents = zeros(rootCount)
    ends = zeros(rootCount)
    depths = zeros(rootCount)
    for row in 0..<rootCount {
      items[row] = Int32(row)
      parents[row] = -1
      ends[row] = Int32(row + 1)
    }
  }

  /// The number of rows.
  @inlinable package var count: Int { items.count }

  /// Whether the row has children.
  @inlinable package func isGroup(_ row: Int) -> Bool { Int(ends[row]) > row + 1 }

  /// The row and everything below it.
  @inlinable package func subtree(_ row: Int) -> Range<Int> { row..<Int(ends[row]) }

  /// The rows directly below `row`, or the roots for nil.
  package func children(of row: Int?) -> [Int] {
    let stop = row.map { Int(ends[$0]) } ?? count
    var found: [Int] = []
    var child = row.map { $0 + 1 } ?? 0
    while child < stop {
      found.append(child)
      child = Int(ends[child])
    }
    return found
  }

  /// The rows above `row`, from the top.
  package func ancestors(of row: Int) -> [Int] {
    sequence(first: row) { parents[$0] < 0 ? nil : Int(parents[$0]) }.dropFirst().reversed()
  }

  /// The same shape, with each item replaced by `labels[item]`. Labels may repeat.
  package func relabeled(_ labels: [Int32]) -> Forest {
    var forest = self
    forest.items = items.map { labels[Int($0)] }
    return forest
  }

  /// The rows whose items are wanted, with their ancestors.
  package func pruned(keeping isWanted: (_ item: Int32) -> Bool) -> Forest {
    var isKept = items.map(isWanted)
    for row in isKept.indices.reversed() where isKept[row] && parents[row] >= 0 { isKept[Int(parents[row])] = true }
    // The rows that are kept before each.
    var newRows: [Int32] = [0]
    newRows.reserveCapacity(count + 1)
    for kept in isKept { newRows.append(newRows[newRows.count - 1] + (kept ? 1 : 0)) }
    let rows = isKept.indices.filter { isKept[$0] }
    var forest = self
    forest.items = rows.map { items[$0] }
    forest.parents = rows.map { parents[$0] < 0 ? -1 : newRows[Int(parents[$0])] }
    forest.ends = rows.map { newRows[Int(ends[$0])] }
    forest.depths = rows.map { depths[$0] }
    return forest
  }

  /// One row's subtree alone.
  package func rooted(at row: Int) -> Forest {
    let rows = subtree(row)
    var forest = self
    forest.items = Array(items[rows])
    forest.parents = parents[rows].map { max($0 - Int32(row), -1) }
    forest.ends = ends[rows].map { $0 - Int32(row) }
    forest.depths = depths[rows].map { [top = depths[row]] in $0 - top }
    return forest
  }

  /// The given rows alone, with siblings in the given order. A row whose parent is left out becomes a root.
  package func keeping(rows: [Int32]) -> Forest {
    var places = [Int32](repeating: -1, count: count)
    for (place, row) in rows.enumerated() { places[Int(row)] = Int32(place) }
    let ownParents = rows.map { parents[Int($0)] < 0 ? -1 : places[Int(parents[Int($0)])] }
    return Forest(parentItems: ownParents, order: Array(0..<Int32(rows.count))).relabeled(rows.map { items[Int($0)] })
  }
}
