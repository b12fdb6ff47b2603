import Platform

/// An open-addressing table of small integers that stand for keys kept elsewhere. The caller hashes and compares.
struct HashIndex: Sendable {
  /// The hash in the high half and the value plus one in the low half; 0 is free.
  private var slots: [UInt64]
  private(set) var count = 0

  init(capacity: Int = 0) {
    slots = [UInt64](repeating: 0, largeCount: 1 << (Int.bitWidth - max(8, capacity * 3 / 2).leadingZeroBitCount))
  }

  /// The value with this hash that `isKey` accepts.
  @inline(__always)
  func find(_ hash: UInt32, where isKey: (Int) -> Bool) -> Int? {
    var position = Int(hash) & (slots.count &- 1)
    while slots[position] != 0 {
      let value = Int(UInt32(truncatingIfNeeded: slots[position])) &- 1
      if UInt32(truncatingIfNeeded: slots[position] >> 32) == hash, isKey(value) { return value }
      position = (position &+ 1) & (slots.count &- 1)
    }
    return nil
  }

  /// Reads the slots that these hashes start at. One miss of the cache then overlaps the next, which it cannot in
  /// a loop that branches on what it reads.
  @inline(never)
  func warm(_ hashes: ArraySlice<UInt32>) {
    var sum: UInt64 = 0
    for hash in hashes { sum &+= slots[Int(hash) & (slots.count &- 1)] }
    Memory.keep(sum)
  }

  /// Adds `value`, unless its key is there already: then returns the value that has it.
  @inline(__always)
  @discardableResult
  mutating func insert(_ value: Int, hash: UInt32, where isKey: (Int) -> Bool) -> Int? {
    if let found = find(hash, where: isKey) { return found }
    add(value, hash: hash)
    return nil
  }

  /// Adds a value whose key is known to be new.
  @inline(__always)
  mutating func add(_ value: Int, hash: UInt32) {
    count &+= 1
    if count &* 4 > slots.count &* 3 { grow() }
    place(UInt64(hash) << 32 | UInt64(UInt32(value &+ 1)))
  }

  @inline(__always)
  private mutating func place(_ slot: UInt64) {
    var position = Int(truncatingIfNeeded: slot >> 32) & (slots.count &- 1)
    while slots[position] != 0 { position = (position &+ 1) & (slots.count &- 1) }
    slots[position] = slot
  }

  @inline(never)
  private mutating func grow() {
    let old = slots
    slots = [UInt64](repeating: 0, largeCount: old.count * 2)
    for slot in old where slot != 0 { place(slot) }
  }
}

/// Numbers distinct texts from 0, keeping its own copy of each. Equal texts in different scopes are distinct.
struct TextSet: Sendable {
  private let text = ByteBuffer()
  private var entries: [(start: Int, end: Int, scope: Int)] = []
  private var index = HashIndex()

  var count: Int { entries.count }

  subscript(number: Int) -> Bytes { text.bytes.slice(entries[number].start, entries[number].end) }

  @inline(__always)
  func find(_ bytes: Bytes, scope: Int = 0) -> Int? {
    index.find(bytes.hash(seed: scope)) { entries[$0].scope == scope && self[$0] == bytes }
  }

  /// Brings what a search for each of these texts will read into the cache, a step at a time for all of them.
  func warm(_ texts: [Bytes]) {
    let hashes = texts.map { $0.hash() }
    index.warm(hashes[...])
    let found = hashes.compactMap { index.find($0) { _ in true } }.map { self[$0] }
    Memory.keep(found.reduce(0) { $0 &+ UInt64($1.first ?? 0) &+ UInt64($1.last ?? 0) })
  }

  /// The text's number, which is the old `count` if it is new.
  @inline(__always)
  mutating func insert(_ bytes: Bytes, scope: Int = 0) -> (number: Int, isNew: Bool) {
    if let number = find(bytes, scope: scope) { return (number, false) }
    return (add(bytes, scope: scope), true)
  }

  private mutating func add(_ bytes: Bytes, scope: Int) -> Int {
    index.add(count, hash: bytes.hash(seed: scope))
    entries.append((text.count, text.count + bytes.count, scope))
    text.append(bytes)
    return count - 1
  }
}
