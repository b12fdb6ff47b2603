import Platform

/// Picks rows by a hash of what they hold, so that a sample is the same in whatever order they come.
struct RowSampler {
  private let rowCount: Int
  private let text: FrozenText
  /// The fullest columns, in an order that does not depend on the file's.
  private let columns: [Column]

  private static let sampleSize = 2000
  /// So many more rows are drawn that there are nearly always enough.
  private static let spareRows = 500
  private static let mostColumns = 16
  /// How many columns are tried by themselves before whole rows are hashed, and how many rows rule one out.
  private static let mostKeysTried = 2
  private static let rowsProbed = 100
  private static let keyDistinctness = 0.95

  init(columns: [Column], rowCount: Int, text: FrozenText) {
    self.rowCount = rowCount
    self.text = text
    self.columns = Array(columns.sorted { ($1.filled, $0.name) < ($0.filled, $1.name) }.prefix(Self.mostColumns))
  }

  func sampleOfAll() -> [Int] {
    guard rowCount > 2 * Self.sampleSize else { return sample(of: Array(0..<rowCount)) }
    // Hashing every cell of a million rows would take a tenth as long as reading them, and one key spreads them as
    // well.
    for key in columns.lazy.filter(mayBeKey).prefix(Self.mostKeysTried) {
      let rows = rowsWithLowestHashes(of: [key])
      if rows.count >= Self.sampleSize, isDistinct(key, in: rows) { return sample(of: rows) }
    }
    let rows = rowsWithLowestHashes(of: columns)
    return sample(of: rows.count < Self.sampleSize ? Array(0..<rowCount) : rows)
  }

  /// The sample of some of the rows.
  func sample(of rows: [Int]) -> [Int] {
    Array(rows.ranked { Double(Self.hash(ofRow: $0, in: columns, text: text)) }.prefix(Self.sampleSize))
  }

  private func mayBeKey(_ column: Column) -> Bool {
    let probed = Array(stride(from: 0, to: rowCount, by: rowCount / Self.rowsProbed))
    return column.filled == rowCount && isDistinct(column, in: probed)
  }

  private func isDistinct(_ column: Column, in rows: [Int]) -> Bool {
    ratio(Set(rows.map { text[column[$0]].hash() }).count, of: rows.count) >= Self.keyDistinctness
  }

  private func rowsWithLowestHashes(of columns: [Column]) -> [Int] {
    let bound = UInt32.max / UInt32(rowCount) * UInt32(Self.sampleSize + Self.spareRows)
    let first = columns.first ?? Column()
    let others = Array(columns.dropFirst())
    let isDrawn = mapInParallel(rowCount) { [text] row in
      text.warm(first.dense, after: row)
      return text[first[row]].hash() &+ Self.hash(ofRow: row, in: others, text: text) < bound
    }
    return isDrawn.indices.filter { isDrawn[$0] }
  }

  /// The cells' hashes are added, so that the order of columns does not matter either.
  @inline(__always)
  private static func hash(ofRow row: Int, in columns: [Column], text: FrozenText) -> UInt32 {
    var sum: UInt32 = 0
    for index in columns.indices { sum &+= text[columns[index][row]].hash() }
    return sum
  }
}
