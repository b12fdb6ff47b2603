extension Outline {
  /// The items that an ``OutlineSearch`` found, ready for ``Outline/applyFilter(_:)``.
  public struct Matches: Sendable {
    let filter: Expansion.Filter
    let predicate: @Sendable (Item) -> Bool
    let revision: Revision
  }

  /// Whether a filter is in force.
  public var isFiltered: Bool { predicate != nil }

  /// Shows only the items that match and their ancestors, in place of any earlier filter.
  ///
  /// The paths to the matches start open, and groups can still be opened and closed. A match with no match inside it
  /// starts closed, and opens to show all that it holds. The predicate is kept, for items added or updated later.
  ///
  /// - Complexity: O(*n*), with one call of the predicate for each item.
  @discardableResult
  public mutating func applyFilter(where predicate: @escaping @Sendable (Item) -> Bool) -> ListChanges<Int> {
    applyFilter(matches(where: predicate) {})
  }

  /// Filters by the result of a search, as ``applyFilter(where:)`` would with its predicate.
  ///
  /// - Complexity: O(*n*). The predicate is called again only if the items have changed since the search began.
  @discardableResult
  public mutating func applyFilter(_ matches: Matches) -> ListChanges<Int> {
    guard matches.revision === revision else { return applyFilter(where: matches.predicate) }
    predicate = matches.predicate
    return display.adjust(under: nil) { expansion, _ in expansion.filter = matches.filter }
  }

  /// Removes the filter, and restores what was open before it.
  ///
  /// - Complexity: O(*v*), before and after.
  @discardableResult
  public mutating func clearFilter() -> ListChanges<Int> {
    predicate = nil
    return display.adjust(under: nil) { expansion, _ in expansion.filter = nil }
  }

  /// Tries the predicate on every item. `checkpoint` runs before each, and may throw to stop.
  func matches(where predicate: @escaping @Sendable (Item) -> Bool, checkpoint: () throws -> Void) rethrows -> Matches {
    let found = try display.forest.items.map { slot in
      try checkpoint()
      return predicate(store[slot])
    }
    return Matches(
      filter: Expansion.Filter(matches: found, in: display.forest), predicate: predicate, revision: revision)
  }
}
