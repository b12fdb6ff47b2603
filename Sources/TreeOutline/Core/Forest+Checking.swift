extension Forest {
  /// Arranges every item, or throws an ``OutlineError`` with the `id` of one that is on a loop.
  init<ID: Hashable & Sendable>(checking parentItems: [Int32], id: (Int32) -> ID) throws {
    self.init(parentItems: parentItems)
    guard count < parentItems.count else { return }
    var isSeen = [Bool](repeating: false, count: parentItems.count)
    for item in items { isSeen[Int(item)] = true }
    // An item with no row may only hang under a loop. Climbing from it, the first one met twice is on the loop.
    var item = isSeen.prefix { $0 }.count
    while !isSeen[item] {
      isSeen[item] = true
      item = Int(parentItems[item])
    }
    throw OutlineError(.cycle, id: id(Int32(item)))
  }
}
