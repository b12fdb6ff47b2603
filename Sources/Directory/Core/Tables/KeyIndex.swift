import Platform

/// Finds the rows that have a value in a key column.
@usableFromInline package struct KeyIndex: Sendable {
  @usableFromInline let column: Column
  @usableFromInline let text: FrozenText
  @usableFromInline let index: HashIndex
  /// For each value that several rows have, by the first of them, all of them.
  package let rowsByDuplicateKey: [Int32: [Int32]]

  /// How many rows ahead a slot is fetched while building, and how many are fetched at a time while searching.
  private static let buildingLookahead = 32
  private static let searchingBlock = 512

  package init(_ column: Column, arena text: FrozenText) {
    var index = HashIndex(capacity: column.filled)
    var duplicates: [Int32: [Int32]] = [:]
    let hashes = mapInParallel(column.dense.count) { row in
      text.warm(column.dense, after: row)
      return text[column.dense[row]].hash()
    }
    column.forEachFirstValue { row, value in
      if row + Self.buildingLookahead < hashes.count { index.warm(hashes[row + Self.buildingLookahead]) }
      let hash = row < hashes.count ? hashes[row] : text[value].hash()
      if let first = index.insert(row, hash: hash, where: { text[column[$0]] == text[value] }) {
        duplicates[Int32(first), default: [Int32(first)]].append(Int32(row))
      }
    }
    self.column = column
    self.text = text
    self.index = index
    rowsByDuplicateKey = duplicates
  }

  /// An index of the values as `normalise` writes them.
  package init(_ column: Column, arena text: FrozenText, normalise: (Bytes, ByteBuffer) -> Void) throws {
    var own = FrozenText()
    var new = TextBuilder(after: own)
    let normalised = try column.mapValues { value in try new.add { normalise(text[value], $0) } }
    own.append(new)
    self.init(normalised, arena: own)
  }

  /// The first row with each of these values, or -1, found on all processors.
  package func rows(of values: [Extent], in source: FrozenText) -> [Int32] {
    fillInParallel(values.count, with: Int32(-1)) { rows in
      let range = rows.indices
      // Each step is taken for a whole block before the next, so that none waits for memory row by row.
      for start in stride(from: range.lowerBound, to: range.upperBound, by: Self.searchingBlock) {
        let block = start..<min(start + Self.searchingBlock, range.upperBound)
        let hashes = block.map { position in
          source.warm(values, after: position)
          let hash = source[values[position]].hash()
          index.warm(hash)
          return hash
        }
        let candidates = hashes.map { index.find($0) { _ in true } ?? -1 }
        let keys = candidates.map { $0 < 0 ? .empty : column[$0] }
        text.warm(keys)
        for (position, value) in values[block].enumerated() {
          let isSettled = candidates[position] < 0 || text[keys[position]] == source[value]
          rows[start + position] = Int32(isSettled ? candidates[position] : row(of: source[value]) ?? -1)
        }
      }
    }.values
  }

  /// The number of distinct values.
  @inlinable package var count: Int { index.count }

  /// The first row with this value.
  @inlinable @inline(__always)
  package func row(of key: Bytes) -> Int? { index.find(key.hash()) { text[column[$0]] == key } }
}
