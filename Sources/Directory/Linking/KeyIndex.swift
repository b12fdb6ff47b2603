import Platform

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
    let hashes = Self.hashes(of: column.dense, arena: arena)
    column.forEachFirstValue { row, value in
      if row & 255 == 0, row < hashes.count { index.warm(hashes[row..<min(row + 256, hashes.count)]) }
      let hash = row < hashes.count ? hashes[row] : arena[value].hash()
      if let first = index.insert(row, hash: hash, where: { arena[column[$0]] == arena[value] }) {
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

  private static func hashes(of values: [Extent], arena: TextArena) -> [UInt32] {
    mapInParallel(values.count) { arena[values[$0]].hash() }
  }

  /// The first row with each of these values, or -1, found on all processors.
  ///
  /// Candidates are found by hash, and compared in a second pass, so that neither waits for memory row by row.
  func rows(of values: [Extent], in text: TextArena) -> [Int32] {
    let hashes = Self.hashes(of: values, arena: text)
    let candidates = mapInParallel(values.count) { Int32(index.find(hashes[$0]) { _ in true } ?? -1) }
    let keys = mapInParallel(values.count) { candidates[$0] < 0 ? .empty : column[Int(candidates[$0])] }
    return mapInParallel(values.count) { position in
      let value = text[values[position]]
      return candidates[position] < 0 || arena[keys[position]] == value
        ? candidates[position] : Int32(row(of: value) ?? -1)
    }
  }

  /// The number of distinct values.
  var count: Int { index.count }

  /// The first row with this value.
  @inline(__always)
  func row(of key: Bytes) -> Int? { index.find(key.hash()) { arena[column[$0]] == key } }
}
