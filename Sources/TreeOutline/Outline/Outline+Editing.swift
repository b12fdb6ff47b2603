extension Outline {
  /// Makes any number of edits as one change. If `body` throws, the outline stays as it was.
  ///
  ///     let changes = try outline.edit { batch in
  ///       try batch.append(newcomer, to: "sales")
  ///       try batch.remove("legal")
  ///     }
  ///
  /// Items stay expanded or collapsed as they were, also when moved. A filter in force is applied to new and updated
  /// items, and the path to a new match opens unless it already led to one.
  ///
  /// - Complexity: O(*n*) plus the edits themselves, so put many edits in one call.
  @discardableResult
  public mutating func edit(_ body: (inout Batch) throws -> Void) rethrows -> ListChanges<Int> {
    var batch = Batch(self)
    try body(&batch)
    let old = display
    commit(&batch)
    return display.changes(since: old, replaced: batch.replaced)
  }

  /// Takes on the items and the shape of a batch, which cannot be used for further edits.
  mutating func commit(_ batch: inout Batch) {
    batch.store.recycle()
    store = batch.store
    revision = Revision()
    let forest = batch.links.freeze()
    let sources = display.rows(ofSlots: forest.items)
    var matches: [Bool]?
    if let predicate, let known = display.expansion.filter?.matches {
      matches = zip(forest.items, sources).map { slot, source in
        source < 0 || batch.replaced.contains(slot) ? predicate(store[slot]) : known[Int(source)]
      }
    }
    let expansion = Expansion(
      display.expansion, carriedTo: forest, sources: sources, level: expandLevel, matches: matches)
    display = Display(forest, expansion: expansion, unloaded: batch.unloaded, slotCount: store.slotCount)
  }
}
