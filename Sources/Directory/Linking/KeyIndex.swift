/// Finds the rows that have a value in a key column.
struct KeyIndex: Sendable {
  private let column: Column
  private let arena: TextArena
  private var index: HashIndex
  /// For each value that several rows have, by the first of them, all of them.
  private(set) var sharers: [Int32: [Int32]] = [:]

  init(_ column: Column, arena: TextArena) {
    var index = HashIndex(capacity: column.filled)
    var sharers: [Int32: [Int32]] = [:]
    column.forEachFirstValue { row, value in
      let key = arena[value]
      if let first = index.insert(row, hash: key.hash(), where: { arena[column[$0]] == key }) {
        sharers[Int32(first), default: [Int32(first)]].append(Int32(row))
      }
    }
    (self.column, self.arena, self.index, self.sharers) = (column, arena, index, sharers)
  }

  /// An index of the values as `normalise` writes them.
  init(_ column: Column, arena: TextArena, normalise: (Bytes, ByteBuffer) -> Void) throws {
    let own = TextArena()
    self.init(
      try own.adding { new in try column.mapValues { value in try new.add { normalise(arena[value], $0) } } },
      arena: own)
  }

  /// The number of distinct values.
  var count: Int { index.count }

  /// The first row with this value.
  @inline(__always)
  func row(of key: Bytes) -> Int? { index.find(key.hash()) { arena[column[$0]] == key } }
}
