import Platform

/// An open-addressing table of small integers that stand for keys kept elsewhere. The caller hashes and compares.
@usableFromInline package struct HashIndex: Sendable {
  /// The hash in the high half and the value plus one in the low half; 0 is free.
  @usableFromInline var slots: [UInt64]
  @usableFromInline private(set) var count = 0

  package init(capacity: Int) {
    let wanted = max(8, capacity * 3 / 2)
    let nextPowerOfTwo = 1 << (Int.bitWidth - wanted.leadingZeroBitCount)
    slots = [UInt64](repeating: 0, largeCount: nextPowerOfTwo)
  }

  /// The value with this hash that `isKey` accepts.
  @inlinable @inline(__always)
  package func find(_ hash: UInt32, where isKey: (Int) -> Bool) -> Int? {
    var position = Int(hash) & (slots.count &- 1)
    while slots[position] != 0 {
      let value = Int(UInt32(truncatingIfNeeded: slots[position])) &- 1
      if UInt32(truncatingIfNeeded: slots[position] >> 32) == hash, isKey(value) { return value }
      position = (position &+ 1) & (slots.count &- 1)
    }
    return nil
  }

  /// Starts to fetch the slot that a hash starts at. One miss of the cache then overlaps the next, which it cannot in
  /// a loop that branches on what it reads.
  @inlinable @inline(__always)
  package func warm(_ hash: UInt32) { slots.warm(Int(hash) & (slots.count &- 1)) }

  /// Adds `value`, unless its key is there already: then returns the value that has it.
  @inline(__always)
  @inlinable @discardableResult
  package mutating func insert(_ value: Int, hash: UInt32, where isKey: (Int) -> Bool) -> Int? {
    if let found = find(hash, where: isKey) { return found }
    add(value, hash: hash)
    return nil
  }

  /// Adds a value whose key is known to be new.
  @inlinable @inline(__always)
  mutating func add(_ value: Int, hash: UInt32) {
    count &+= 1
    let isThreeQuartersFull = count &* 4 > slots.count &* 3
    if isThreeQuartersFull { grow() }
    place(UInt64(hash) << 32 | UInt64(UInt32(value &+ 1)))
  }

  @inlinable @inline(__always)
  mutating func place(_ slot: UInt64) {
    var position = Int(truncatingIfNeeded: slot >> 32) & (slots.count &- 1)
    while slots[position] != 0 { position = (position &+ 1) & (slots.count &- 1) }
    slots[position] = slot
  }

  @usableFromInline @inline(never)
  mutating func grow() {
    let old = slots
    slots = [UInt64](repeating: 0, largeCount: old.count * 2)
    for slot in old where slot != 0 { place(slot) }
  }
}
