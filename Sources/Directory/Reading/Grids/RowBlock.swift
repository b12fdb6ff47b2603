/// Holds the latest rows of a grid's leading columns, so that each column takes many values at once.
///
/// Large arrays all start at the same place in a page. Written to in turn, cell by cell, they push one another out of
/// the processor's cache.
struct RowBlock {
  static var width: Int { 64 }
  /// Not a power of two, for the same reason.
  private static var height: Int { 56 }

  /// Column by column.
  private var cells = [Extent](repeating: .empty, count: width * height)
  private var rowCount = 0

  var isFull: Bool { rowCount == Self.height }

  /// Sets a cell of the current row, and returns what it held.
  @inline(__always)
  mutating func replace(column: Int, with value: Extent) -> Extent {
    let index = column &* Self.height &+ rowCount
    let earlier = cells[index]
    cells[index] = value
    return earlier
  }

  @inline(__always)
  mutating func endRow() { rowCount &+= 1 }

  /// Moves the rows into the table, whose last lines they are.
  @inline(never)
  mutating func empty(into table: inout Table) {
    let firstRow = table.count - rowCount
    for column in table.columns.indices.prefix(Self.width) {
      let start = column * Self.height
      table.columns[column].put(run: cells[start..<start + rowCount], from: firstRow)
      cells.withUnsafeMutableBufferPointer { $0[start..<start + rowCount].update(repeating: .empty) }
    }
    rowCount = 0
  }
}
