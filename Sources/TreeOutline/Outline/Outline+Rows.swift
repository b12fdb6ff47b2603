extension Outline {
  /// An item as a list view shows it.
  public struct Row: Identifiable {
    /// The item.
    public let item: Item
    let appearance: Display.Appearance

    /// The item's id.
    public var id: Item.ID { item.id }
    /// The number of ancestors. Roots have depth 0.
    public var depth: Int { Int(appearance.depth) }
    /// Whether the item has children, or has children yet to be loaded. Any other item is a leaf.
    public var isGroup: Bool { appearance.isGroup }
    /// Whether the item is a group that shows its children.
    public var isExpanded: Bool { appearance.isExpanded }
    /// Whether a filter is in force and matched this item itself.
    public var isMatch: Bool { appearance.isMatch }
  }

  /// The visible rows of an outline at one moment, indexed from 0.
  public struct Rows: RandomAccessCollection {
    let store: ItemStore<Item>
    let display: Display

    /// Always 0.
    public var startIndex: Int { 0 }
    /// The number of rows.
    public var endIndex: Int { display.visibleRows.count }

    /// The row at a position, which as with an array must be in range.
    ///
    /// - Complexity: O(1).
    public subscript(position: Int) -> Row {
      let row = Int(display.visibleRows[position])
      return Row(item: store[display.forest.items[row]], appearance: display.appearance(of: row))
    }
  }

  /// The visible rows, from the top.
  ///
  /// - Complexity: O(1).
  public var rows: Rows { Rows(store: store, display: display) }

  /// The number of items, visible or not.
  ///
  /// - Complexity: O(1).
  public var itemCount: Int { store.count }

  /// The item with this id, visible or not, or nil if there is none.
  ///
  /// - Complexity: O(1) on average.
  public subscript(id: Item.ID) -> Item? { store.find(id).map { store[$0] } }

  /// The index in ``rows`` of the item with this id, or nil if it is hidden or unknown.
  ///
  /// - Complexity: O(log *v*).
  public func rowIndex(of id: Item.ID) -> Int? {
    store.find(id).flatMap { display.position(of: display.row(ofSlot: $0)) }
  }

  /// The items above an item, from its root down to its parent.
  ///
  /// - Throws: ``OutlineError`` for an unknown id.
  /// - Complexity: O(depth).
  public func ancestors(of id: Item.ID) throws -> [Item] {
    display.forest.ancestors(of: try row(of: id)).map(item(inRow:))
  }

  /// The items directly inside an item, visible or not, or the roots for nil.
  ///
  /// - Throws: ``OutlineError`` for an unknown id.
  /// - Complexity: O(children).
  public func children(of id: Item.ID?) throws -> [Item] {
    display.forest.children(of: try id.map(row(of:))).map(item(inRow:))
  }
}

extension Outline.Row: Equatable where Item: Equatable {}
extension Outline.Row: Hashable where Item: Hashable {}
extension Outline.Row: Sendable where Item: Sendable {}
extension Outline.Rows: Sendable where Item: Sendable {}
