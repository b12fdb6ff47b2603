/// Numbers the places of a pivot table: its cells row by row, then the rows' totals, the columns', and the whole.
///
/// A table with no column field has one column, and its cells are its rows' totals.
package struct PivotGrid: Sendable {
  let rowCount: Int
  let columnCount: Int
  let hasColumns: Bool

  var cellCount: Int { rowCount * columnCount }
  var count: Int { cellCount + (hasColumns ? rowCount + columnCount : 0) + 1 }

  package func place(row: Int?, column: Int?) -> Int {
    precondition((0..<rowCount).contains(row ?? 0) || row == nil, "there is no such row")
    precondition((0..<columnCount).contains(column ?? 0) || column == nil, "there is no such column")
    guard hasColumns else { return row ?? cellCount }
    return switch (row, column) {
    case (let row?, let column?): row * columnCount + column
    case (let row?, nil): cellCount + row
    case (nil, let column?): cellCount + rowCount + column
    case (nil, nil): count - 1
    }
  }

  /// The row and the column of a place, with nil for a total over them.
  func position(of place: Int) -> (row: Int?, column: Int?) {
    if place == count - 1 { return (nil, nil) }
    if place < cellCount { return (place / columnCount, place % columnCount) }
    let index = place - cellCount
    return index < rowCount ? (index, nil) : (nil, index - rowCount)
  }

  /// Calls `body` with a cell, and with each total that it is in.
  @inline(__always)
  func forEachPlace(holding cell: Int, _ body: (Int) -> Void) {
    body(cell)
    if hasColumns {
      body(cellCount + cell / columnCount)
      body(cellCount + rowCount + cell % columnCount)
    }
    body(count - 1)
  }
}
