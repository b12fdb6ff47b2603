import Directory
import TreeOutline

extension Pane {
  mutating func move(by distance: Int) { cursor = max(0, min(rows.count - 1, cursor + distance)) }

  /// Moves the window and the cursor together.
  mutating func page(by distance: Int) {
    move(by: distance)
    top += distance
  }

  /// Moves the window, and the cursor only as far as it must to stay inside.
  mutating func scroll(by distance: Int, height: Int) {
    top = max(0, min(rows.count - height, top + distance))
    move(by: max(top, min(top + height - 1, cursor)) - cursor)
  }

  /// Brings the cursor into the window, with up to `margin` rows beyond it.
  mutating func frameCursor(height: Int, margin: Int) {
    let margin = min(margin, max(0, height - 1) / 2)
    // After a long jump, the cursor goes in the middle.
    if cursor < top - height || cursor > top + 2 * height { top = cursor - height / 2 }
    let leastTop = cursor + margin + 1 - height
    let greatestTop = min(rows.count - height, cursor - margin)
    top = max(0, min(greatestTop, max(top, leastTop)))
  }

  mutating func moveToParent() {
    if let row = selected, let parent = position(of: Int(forest.parents[row])) { cursor = parent }
  }

  /// Moves to the next or previous row that is no deeper than the selected one.
  mutating func moveToSibling(forward: Bool) {
    guard let row = selected else { return }
    let isLevel = { [forest] (other: Int32) in forest.depths[Int(other)] <= forest.depths[row] }
    cursor =
      (forward ? rows[(cursor + 1)...].firstIndex(where: isLevel) : rows[..<cursor].lastIndex(where: isLevel)) ?? cursor
  }

  func isOpen(_ row: Int) -> Bool { forest.isGroup(row) && expansion.isOpen(row) }

  /// Opens the selected group, or steps into it if it is open.
  mutating func openOrEnter() {
    guard let row = selected, forest.isGroup(row) else { return }
    if isOpen(row) { move(by: 1) } else { toggle() }
  }

  /// Closes the selected group, or steps out of the one that the row is in.
  mutating func closeOrLeave() {
    if let row = selected, isOpen(row) { toggle() } else { moveToParent() }
  }

  /// Opens the selected group, or closes it and everything in it.
  mutating func toggle() {
    guard let row = selected, forest.isGroup(row) else { return }
    change { expansion, forest in
      guard expansion.isOpen(row) else { return expansion.setOpen(true, row: row) }
      // Under a filter the paths inside stay open, so that opening the group again shows its matches.
      let closed = expansion.filter == nil ? forest.subtree(row) : row..<row + 1
      expansion.open(rows: closed, toLevel: 0, in: forest)
    }
  }

  mutating func openSubtree() {
    guard let row = selected else { return }
    change { expansion, forest in
      if expansion.filter?.leadsToMatch[row] == true {
        expansion.openPaths(among: forest.subtree(row), toLevel: .max, in: forest)
      } else {
        expansion.open(rows: forest.subtree(row), toLevel: .max, in: forest)
      }
    }
  }

  mutating func open(toLevel level: Int) { change { $0.openPaths(among: 0..<$1.count, toLevel: level, in: $1) } }

  /// Whether opening the groups above a row would show it.
  func passesFilter(_ row: Int) -> Bool {
    let expansion = expansion
    return expansion.filter == nil
      || (forest.ancestors(of: row) + [row]).allSatisfy { expansion.passesFilter($0, in: forest) }
  }

  /// Opens the way to a row and selects it, unless a filter hides it.
  @discardableResult
  mutating func reveal(_ row: Int) -> Bool {
    if let position = position(of: row) {
      cursor = position
    } else if passesFilter(row) {
      change(selecting: row) { $0.reveal(row, in: $1) }
    }
    return selected == row
  }

  /// Selects the next or previous match, going round at the ends.
  mutating func moveToMatch(forward: Bool) {
    guard let found = matches?.rows, !found.isEmpty, let row = selected else { return }
    let index = forward ? found.partitionPoint { $0 > row } : found.partitionPoint { $0 >= row } - 1
    reveal(Int(found[(index + found.count) % found.count]))
  }

  /// Selects the next or previous row that the last reload marked, going round at the ends. Returns whether there is
  /// one.
  mutating func moveToChange(forward: Bool) -> Bool {
    guard !marks.isEmpty, let row = selected else { return false }
    let count = marks.count
    let expansion = expansion
    for distance in 1...count {
      let other = (row + (forward ? distance : count - distance)) % count
      if marks[other] > .changesInside, expansion.passesFilter(other, in: forest), reveal(other) { return true }
    }
    return false
  }
}

extension Expansion {
  /// Opens to a level. Under a filter, only groups on the way to a match open, so nothing that it left out comes back.
  mutating func openPaths(among rows: Range<Int>, toLevel level: Int, in forest: Forest) {
    guard let leads = filter?.leadsToMatch else { return open(rows: rows, toLevel: level, in: forest) }
    let depths = forest.depths
    let ends = forest.ends
    for row in rows where ends[row] > row + 1 { setOpen(leads[row] && depths[row] < level, row: row) }
  }
}
