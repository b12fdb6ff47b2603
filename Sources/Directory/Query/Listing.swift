import TreeOutline

/// The rows that a selection shows, from the top down. Under a query or conditions, the matches' ancestors are among
/// them.
public struct Listing: RandomAccessCollection, Sendable {
  /// A node in its place.
  public struct Row: Identifiable, Sendable {
    let listing: Listing
    package let index: Int

    /// Tells it from the other rows of its listing. ``Listing/Item`` has an id that lasts.
    public var id: Int { index }
    /// The department or person.
    public var node: Node { listing.arrangement.record(index) }
    /// The number of ancestors.
    public var depth: Int { Int(listing.forest.depths[index]) }
    /// The ancestors, from the top.
    public var path: [Node] { listing.forest.ancestors(of: index).map(listing.arrangement.record) }
    /// Whether the node has children in this hierarchy.
    public var isGroup: Bool { listing.forest.isGroup(index) }
    /// Whether its children follow it in the listing.
    public var isExpanded: Bool { listing.isExpanded(index) }
    /// Whether it is here for its own sake, and not only as an ancestor of a match.
    public var isMatch: Bool { listing.isMatch(index) }
    /// The number of distinct people below it that pass the conditions, itself not included.
    public var headcount: Int { Int(listing.arrangement.headcounts[index]) }
    /// The fault that made it a root, if one did.
    public var problem: Problem.Code? { listing.arrangement.mark(index).map(Problem.Code.init) }
  }

  /// What was asked for.
  public let selection: Selection
  package let organization: Organization
  @usableFromInline package let arrangement: Arrangement
  package let store: Store
  @usableFromInline package let forest: Forest
  package let search: Search?
  @usableFromInline package let expansion: Expansion
  /// The forest's rows that show.
  package private(set) var rows: [Int32]
  /// What could not be read or found in choosing and ordering the rows, for people to read.
  public private(set) var notes: [String]

  /// The hierarchy in use.
  public var hierarchy: Hierarchy { arrangement.hierarchy }
  /// What a book, a page or a workbook of it says about whom it holds.
  package var basisStatement: String? { organization.basis.statement(isOfPart: !selection.isWhole || search != nil) }
  /// 0.
  public var startIndex: Int { 0 }
  /// The number of rows.
  public var endIndex: Int { rows.count }
  /// The row at a position.
  public subscript(position: Int) -> Row { Row(listing: self, index: Int(rows[position])) }

  fileprivate init(_ selection: Selection, of organization: Organization) throws {
    search = try selection.query.map { try Search($0, isFuzzy: selection.isFuzzy, in: organization.store) }
    let start = try organization.start(of: selection)
    let found = search?.nodeMatches(in: organization.store, hierarchy: start.hierarchy)
    // The root is looked for only once.
    var rooted = selection
    rooted.rootNode = start.root
    arrangement = try Arrangement(rooted, of: organization)
    notes = arrangement.notes
    self.selection = selection
    self.organization = organization
    store = organization.store
    forest = arrangement.forest

    let level = selection.level ?? .max
    var expansion = Expansion(forest, level: level)
    if let search {
      expansion.filter = arrangement.filter(search, known: found, expandingMatches: selection.expandsMatches)
    } else if let passes = arrangement.passes {
      expansion.filter = Expansion.Filter(matches: passes, in: forest)
      for row in 0..<forest.count where forest.depths[row] >= level { expansion.setOpen(false, row: row) }
    }
    self.expansion = expansion
    rows = expansion.visibleRows(in: forest)
    if selection.isFlat { try flatten() }
  }

  private mutating func flatten() throws {
    rows = matchingRows.sorted { forest.items[Int($0)] < forest.items[Int($1)] }
    guard selection.order != .source else { return }
    let order = try RowOrder(selection.order, of: arrangement)
    rows.sort { order.precedes(Int($0), Int($1)) }
    notes += order.notes
  }

  @inlinable @inline(__always) package func isExpanded(_ row: Int) -> Bool {
    forest.isGroup(row) && expansion.isOpen(row)
  }
  @inlinable @inline(__always) package func isMatch(_ row: Int) -> Bool {
    expansion.filter?.matches[row] ?? arrangement.isChosen(row)
  }

  /// The rows that a list format has: the matches alone.
  package var matchingRows: [Int32] {
    expansion.filter == nil && !store.hasAbsentNodes ? rows : rows.filter { isMatch(Int($0)) }
  }
}

extension Arrangement {
  /// The rows that match a search and pass the conditions, with the paths to them open.
  package func filter(_ search: Search, known: [Bool]? = nil, expandingMatches: Bool = false) -> Expansion.Filter {
    var matches = search.matches(in: self, known: known)
    if passes != nil || store.hasAbsentNodes {
      for row in matches.indices where !isChosen(row) { matches[row] = false }
    }
    let filter = Expansion.Filter(matches: matches, in: forest)
    guard expandingMatches else { return filter }
    for row in matches.indices where filter.matches[row] && !filter.leadsToMatch[row] {
      for inner in forest.subtree(row).dropFirst() { matches[inner] = isChosen(inner) }
    }
    return Expansion.Filter(matches: matches, in: forest)
  }
}

extension Organization {
  /// The rows that a selection shows, in O(n).
  ///
  /// - Throws: ``DirectoryError``, if its root or one of its fields names nothing, or its root names several nodes.
  public func listing(_ selection: Selection = Selection()) throws -> Listing {
    try Listing(selection, of: widened(for: selection))
  }
}
