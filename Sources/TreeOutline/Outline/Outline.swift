/// A tree of items shown as a list, with groups that open and close.
///
/// A list view draws ``rows``. Every method that changes the outline returns the ``ListChanges`` that animate the
/// view from the old rows to the new.
///
///     var outline = try Outline(people, parent: \.managerID, expandLevel: 1)
///     let changes = try outline.toggle(outline.rows[1].id)
///
/// An item's id must not change while the item is in the outline. In the costs given, *n* is the number of items
/// and *v* the number of visible rows. Nothing recurses, so a tree may be of any depth.
public struct Outline<Item: Identifiable> where Item.ID: Sendable {
  /// The source of children that are loaded on first expansion.
  @usableFromInline struct Loader: Sendable {
    @usableFromInline let hasChildren: @Sendable (Item) -> Bool
    let children: @Sendable (Item) throws -> [Item]
  }

  var store = ItemStore<Item>()
  var display: Display
  var predicate: (@Sendable (Item) -> Bool)?
  var loader: Loader?
  var revision = Revision()
  let expandLevel: Int

  /// Creates an empty outline.
  ///
  /// - Parameter expandLevel: Items added above this depth start expanded. With 0 only the roots show, and with
  ///   `.max` everything does.
  public init(expandLevel: Int = 0) {
    let forest = Forest(parentItems: [])
    display = Display(forest, expansion: Expansion(forest, level: 0), unloaded: [], slotCount: 0)
    self.expandLevel = expandLevel
  }

  /// Creates an outline from items that name their parents. A parent may come after its children.
  ///
  /// - Parameters:
  ///   - items: All the items. Siblings keep this order.
  ///   - parent: The id of an item's parent, or nil for a root.
  ///   - expandLevel: Items above this depth start expanded, now and when added later.
  /// - Throws: ``OutlineError`` for a repeated id, an unknown parent or a loop.
  /// - Complexity: O(*n*).
  public init(_ items: some Sequence<Item>, parent: (Item) -> Item.ID?, expandLevel: Int = 0) throws {
    self.init(expandLevel: expandLevel)
    try store.add(Array(items)) { _, _ in }
    let parents = try (0..<Int32(store.count)).map { try parent(store[$0]).map(store.slot) ?? -1 }
    let forest = try Forest(checking: parents) { store[$0].id }
    display = Display(forest, expansion: Expansion(forest, level: expandLevel), unloaded: [], slotCount: store.count)
  }

  /// Creates an outline from nested items.
  ///
  /// - Parameters:
  ///   - roots: The items at depth 0.
  ///   - children: The items directly inside an item. It is called once for each, here.
  ///   - expandLevel: Items above this depth start expanded, now and when added later.
  /// - Throws: ``OutlineError`` for a repeated id, which is also what a loop comes to.
  /// - Complexity: O(*n*).
  public init(_ roots: some Sequence<Item>, children: (Item) -> some Sequence<Item>, expandLevel: Int = 0) throws {
    self.init(expandLevel: expandLevel)
    var batch = Batch(self)
    try batch.append(contentsOf: roots)
    // Slots are handed out in order, so the store doubles as the queue of items still to be asked.
    var slot: Int32 = 0
    while slot < batch.store.count {
      try batch.add(children(batch.store[slot]), to: slot, before: -1)
      slot += 1
    }
    commit(&batch)
  }

  /// Creates a collapsed outline that loads the children of a group when ``expand(_:includingDescendants:)`` or
  /// ``toggle(_:collapsingDescendants:)`` first opens it. Everything else works on the items loaded so far.
  ///
  /// - Parameters:
  ///   - roots: The items at depth 0.
  ///   - hasChildren: Whether an item is a group to be loaded. It is asked once, as the item is added.
  ///   - loadChildren: The children of a group. Any that a batch has already put in that group are passed over.
  ///     If it throws, the group stays closed and the next expansion tries again.
  /// - Throws: ``OutlineError`` for a repeated id.
  /// - Complexity: O(*n*).
  public init(
    _ roots: some Sequence<Item>, hasChildren: @escaping @Sendable (Item) -> Bool,
    loadChildren: @escaping @Sendable (Item) throws -> [Item]
  ) throws {
    self.init()
    loader = Loader(hasChildren: hasChildren, children: loadChildren)
    try edit { try $0.append(contentsOf: roots) }
  }

  func row(of id: Item.ID) throws -> Int { display.row(ofSlot: try store.slot(of: id)) }
  func item(inRow row: Int) -> Item { store[display.forest.items[row]] }
}

extension Outline: Sendable where Item: Sendable {}

/// An identity that copies of an outline share until one of them is edited.
final class Revision: Sendable {}
