extension Outline {
  /// Collapses an expanded group and expands a collapsed one. A leaf is left alone.
  ///
  /// - Parameters:
  ///   - id: The item.
  ///   - collapsingDescendants: Whether collapsing also closes the groups inside.
  /// - Throws: What ``expand(_:includingDescendants:)`` throws.
  /// - Complexity: That of expanding or collapsing.
  @discardableResult
  public mutating func toggle(_ id: Item.ID, collapsingDescendants: Bool = true) throws -> ListChanges<Int> {
    let appearance = display.appearance(of: try row(of: id))
    guard appearance.isGroup else { return ListChanges() }
    return try appearance.isExpanded ? collapse(id, includingDescendants: collapsingDescendants) : expand(id)
  }

  /// Opens an item, and loads its children if that is still to be done.
  ///
  /// A hidden item stays hidden. A leaf will show the children that it is given later.
  ///
  /// - Parameters:
  ///   - id: The item.
  ///   - includingDescendants: Whether to load and open everything inside it as well.
  /// - Throws: ``OutlineError`` for an unknown id or a loaded child with a repeated id, or the error of the loader.
  /// - Complexity: O(size of the subtree + *v*), or O(*n*) if children are loaded.
  @discardableResult
  public mutating func expand(_ id: Item.ID, includingDescendants: Bool = false) throws -> ListChanges<Int> {
    let slot = try store.slot(of: id)
    let row = display.row(ofSlot: slot)
    let rows = includingDescendants ? display.forest.subtree(row) : row..<row + 1
    let pending = display.unloaded.isEmpty ? [] : display.forest.items[rows].filter(display.unloaded.contains)
    if pending.isEmpty { return setOpen(true, row: row, includingDescendants: includingDescendants) }

    var batch = Batch(self)
    try batch.load(pending, includingDescendants: includingDescendants)
    let old = display
    commit(&batch)
    _ = setOpen(true, row: display.row(ofSlot: slot), includingDescendants: includingDescendants)
    return display.changes(since: old, replaced: [])
  }

  /// Closes an item, and by default the groups inside it.
  ///
  /// - Throws: ``OutlineError`` for an unknown id.
  /// - Complexity: O(size of the subtree + *v*).
  @discardableResult
  public mutating func collapse(_ id: Item.ID, includingDescendants: Bool = true) throws -> ListChanges<Int> {
    setOpen(false, row: try row(of: id), includingDescendants: includingDescendants)
  }

  /// Opens the items above depth `level` and closes the rest, so that 0 leaves the roots alone. It loads nothing.
  ///
  /// - Complexity: O(*n*).
  @discardableResult
  public mutating func expand(toLevel level: Int) -> ListChanges<Int> {
    display.adjust(under: nil) { expansion, forest in expansion.open(rows: 0..<forest.count, toLevel: level, in: forest)
    }
  }

  /// Opens every item. It loads nothing.
  ///
  /// - Complexity: O(*n*).
  @discardableResult
  public mutating func expandAll() -> ListChanges<Int> { expand(toLevel: .max) }

  /// Closes every item.
  ///
  /// - Complexity: O(*n*).
  @discardableResult
  public mutating func collapseAll() -> ListChanges<Int> { expand(toLevel: 0) }

  /// Opens the ancestors of an item, so that it has a row unless the filter excludes it.
  ///
  /// - Throws: ``OutlineError`` for an unknown id.
  /// - Complexity: O(depth + *v*), counting the rows that appear and the siblings that a filter hides.
  @discardableResult
  public mutating func reveal(_ id: Item.ID) throws -> ListChanges<Int> {
    let row = try row(of: id)
    guard let top = display.forest.ancestors(of: row).first(where: { !display.expansion.isOpen($0) }) else {
      return ListChanges()
    }
    return display.adjust(under: top) { expansion, forest in expansion.reveal(row, in: forest) }
  }

  private mutating func setOpen(_ isOpen: Bool, row: Int, includingDescendants: Bool) -> ListChanges<Int> {
    display.adjust(under: row) { expansion, forest in
      let rows = includingDescendants ? forest.subtree(row) : row..<row + 1
      expansion.open(rows: rows, toLevel: isOpen ? .max : 0, in: forest)
    }
  }
}

extension Outline.Batch {
  /// Loads the children of unloaded groups, in front of any that they were given in the meantime.
  fileprivate mutating func load(_ groups: [Int32], includingDescendants: Bool) throws {
    guard let loader else { return }
    var pending = groups
    while let group = pending.popLast() {
      unloaded.remove(group)
      let children = try loader.children(store[group]).filter { store.find($0.id).map(links.parent(of:)) != group }
      try add(children, to: group, before: links.firstChild(of: group))
      if includingDescendants { pending += children.compactMap { store.find($0.id) }.filter(unloaded.contains) }
    }
  }
}
