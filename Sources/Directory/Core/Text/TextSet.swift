/// Numbers distinct texts from 0, keeping its own copy of each. Equal texts in different scopes are distinct.
@usableFromInline package struct TextSet: Sendable {
  /// Copies of the set share this until one of them adds a text.
  @usableFromInline var text = ByteBuffer()
  @usableFromInline var entries: [(start: Int, end: Int, scope: Int)] = []
  private var index: HashIndex
  @usableFromInline var latest = 0

  package init(capacity: Int = 0) {
    index = HashIndex(capacity: capacity)
    entries.reserveCapacity(capacity)
  }

  @inlinable package var count: Int { entries.count }

  /// The text with this number, which is valid until the next one is added.
  @inlinable package subscript(number: Int) -> Bytes { text.bytes.slice(entries[number].start, entries[number].end) }

  @inline(never)
  package func find(_ bytes: Bytes, scope: Int = 0) -> Int? {
    index.find(bytes.hash(seed: scope)) { entries[$0].scope == scope && self[$0] == bytes }
  }

  /// The text's number, which is the old `count` if it is new.
  @usableFromInline @inline(never)
  package mutating func insert(_ bytes: Bytes, scope: Int = 0) -> (number: Int, isNew: Bool) {
    if let number = find(bytes, scope: scope) { return (number, false) }
    return (add(bytes, scope: scope), true)
  }

  /// The same, for texts that mostly repeat the one before, as those in a column of kinds do.
  @inlinable @inline(__always)
  package mutating func insert(mostlyRepeated bytes: Bytes) -> (number: Int, isNew: Bool) {
    if latest < count, self[latest] == bytes { return (latest, false) }
    let found = insert(bytes)
    latest = found.number
    return found
  }

  private mutating func add(_ bytes: Bytes, scope: Int) -> Int {
    if !isKnownUniquelyReferenced(&text) {
      let own = ByteBuffer()
      own.append(text.bytes)
      text = own
    }
    index.add(count, hash: bytes.hash(seed: scope))
    entries.append((text.count, text.count + bytes.count, scope))
    text.append(bytes)
    return count - 1
  }
}
