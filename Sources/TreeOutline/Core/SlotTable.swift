/// An open-addressing table from hashes to slots. It holds no keys: the caller compares those.
@usableFromInline struct SlotTable: Sendable {
  /// A hash in the high half and slot + 1 in the low half, or 0. Keeping the hash spares most key comparisons.
  @usableFromInline var entries = [UInt64](repeating: 0, count: 8)
  private(set) var count = 0
  /// What `prefetch` read, kept only so that the compiler keeps the reads.
  private var prefetched: UInt64 = 0

  /// Reads the entries that searches for the first `count` hashes will start at.
  ///
  /// In a large table a search mostly waits for memory. These reads do not depend on each other, so they wait together.
  @usableFromInline mutating func prefetch(_ hashes: SIMD16<UInt32>, count: Int) {
    var sum: UInt64 = 0
    for index in 0..<count { sum ^= entries[home(of: hashes[index])] ^ entries[home(of: hashes[index] &+ 8)] }
    prefetched = sum
  }

  /// The slot with this hash that `isMatch` accepts.
  @inlinable func slot(hash: UInt32, where isMatch: (Int32) -> Bool) -> Int32? {
    var position = home(of: hash)
    while entries[position] != 0 {
      let slot = Int32(truncatingIfNeeded: entries[position]) - 1
      if entries[position] >> 32 == hash && isMatch(slot) { return slot }
      position = next(after: position)
    }
    return nil
  }

  /// Adds a slot that is not in the table.
  @usableFromInline mutating func insert(_ slot: Int32, hash: UInt32) {
    if count >= entries.count - entries.count / 8 {
      let old = entries
      entries = [UInt64](repeating: 0, count: old.count * 2)
      for entry in old where entry != 0 { place(entry) }
    }
    place(Self.entry(slot, hash))
    count += 1
  }

  /// Removes a slot, and moves later entries back so that no search stops short at the gap.
  mutating func remove(_ slot: Int32, hash: UInt32) {
    var gap = home(of: hash)
    while entries[gap] != Self.entry(slot, hash) {
      if entries[gap] == 0 { return }
      gap = next(after: gap)
    }
    let mask = entries.count - 1
    var position = next(after: gap)
    while entries[position] != 0 {
      if (position - home(of: UInt32(entries[position] >> 32))) & mask >= (position - gap) & mask {
        entries[gap] = entries[position]
        gap = position
      }
      position = next(after: position)
    }
    entries[gap] = 0
    count -= 1
  }

  private static func entry(_ slot: Int32, _ hash: UInt32) -> UInt64 { UInt64(hash) << 32 | UInt64(slot + 1) }
  @inlinable func home(of hash: UInt32) -> Int { Int(truncatingIfNeeded: hash) & (entries.count - 1) }
  @inlinable func next(after position: Int) -> Int { (position + 1) & (entries.count - 1) }

  private mutating func place(_ entry: UInt64) {
    var position = home(of: UInt32(entry >> 32))
    while entries[position] != 0 { position = next(after: position) }
    entries[position] = entry
  }
}
