/// The items of an outline, each in a numbered slot that stays the same while the item is there.
///
/// Adding and finding are inlinable, because they are several times slower when not specialized for the item.
@usableFromInline struct ItemStore<Item: Identifiable> where Item.ID: Sendable {
  @usableFromInline var items: [Item?] = []
  @usableFromInline var table = SlotTable()
  @usableFromInline var freeSlots: [Int32] = []
  /// Slots emptied by the batch under way. Reusing one at once would make a new item pass for the old one.
  private var emptiedSlots: [Int32] = []

  /// The number of items.
  var count: Int { table.count }
  /// The number of slots, empty ones included.
  var slotCount: Int { items.count }

  /// The item in a slot that is in use.
  @inlinable subscript(slot: Int32) -> Item {
    get {
      guard let item = items[Int(slot)] else { preconditionFailure("A forest refers to an empty slot") }
      return item
    }
    set { items[Int(slot)] = newValue }
  }

  @inlinable func find(_ id: Item.ID) -> Int32? { find(id, hash: Self.hash(id)) }

  /// Whether the item with this id is in `slot`, which may be empty or out of range.
  @inlinable func holds(_ id: Item.ID, in slot: Int32) -> Bool {
    items.indices.contains(Int(slot)) && items[Int(slot)]?.id == id
  }

  @inlinable func slot(of id: Item.ID) throws -> Int32 {
    guard let slot = find(id) else { throw OutlineError(.unknownID, id: id) }
    return slot
  }

  @inlinable mutating func add(_ item: Item) throws -> Int32 { try add(item, hash: Self.hash(item.id)) }

  /// Adds items in order, faster than one by one, and stops at the first that fails.
  @inlinable mutating func add(_ items: [Item], didAdd: (Item, Int32) -> Void) throws {
    var hashes = SIMD16<UInt32>()
    for start in stride(from: 0, to: items.count, by: hashes.scalarCount) {
      let count = min(hashes.scalarCount, items.count - start)
      for index in 0..<count { hashes[index] = Self.hash(items[start + index].id) }
      table.prefetch(hashes, count: count)
      for index in 0..<count { didAdd(items[start + index], try add(items[start + index], hash: hashes[index])) }
    }
  }

  @inlinable mutating func add(_ item: Item, hash: UInt32) throws -> Int32 {
    let id = item.id
    guard find(id, hash: hash) == nil else { throw OutlineError(.repeatedID, id: id) }
    let slot = freeSlots.popLast() ?? Int32(items.count)
    guard slot < .max else { throw OutlineError(.tooManyItems, id: id) }
    if slot == items.count { items.append(item) } else { items[Int(slot)] = item }
    table.insert(slot, hash: hash)
    return slot
  }

  mutating func remove(_ slot: Int32) {
    table.remove(slot, hash: Self.hash(self[slot].id))
    items[Int(slot)] = nil
    emptiedSlots.append(slot)
  }

  /// Ends a batch: the slots that it emptied may now be reused.
  mutating func recycle() {
    freeSlots += emptiedSlots
    emptiedSlots = []
  }

  @inlinable static func hash(_ id: Item.ID) -> UInt32 { UInt32(truncatingIfNeeded: id.hashValue) }

  @inlinable func find(_ id: Item.ID, hash: UInt32) -> Int32? { table.slot(hash: hash) { holds(id, in: $0) } }
}

extension ItemStore: Sendable where Item: Sendable {}
