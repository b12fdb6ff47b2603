import Platform

extension Table {
  /// The table with row `r` moved to `newRows[r]`, or dropped where that is negative. The order must not change.
  func selecting(_ newRows: [Int32]) -> Table {
    var table = self
    table.lines = lines.selecting(newRows)
    table.containers = containers.selecting(newRows)
    table.columns = columns.selecting(newRows)
    return table
  }
}

extension Array {
  /// The elements whose new row is not negative.
  func selecting(_ newRows: [Int32]) -> Self where Element: BitwiseCopyable {
    var kept: Self = []
    kept.reserveLarge(count)
    for row in indices where newRows[row] >= 0 { kept.append(self[row]) }
    return kept
  }

  func selecting(_ newRows: [Int32]) -> Self where Element == Column {
    let parts = inParallel(over: count, threshold: newRows.count > 50_000 ? 1 : .max) { range in
      self[range].map { $0.selecting(newRows) }
    }
    return Array(parts.joined())
  }
}

extension Column {
  fileprivate func selecting(_ newRows: [Int32]) -> Column {
    if filled * 2 > newRows.count, repeats.isEmpty, dense.count >= filled, dense.count(where: { !$0.isEmpty }) == filled
    {
      return Column(name: name, values: dense.selecting(newRows))
    }
    var column = Column(name: name)
    forEachValue { row, value in if newRows[row] >= 0 { column.put(value, row: Int(newRows[row])) } }
    column.finish()
    return column
  }
}

/// Columns put together by name, from several tables or several places in one.
struct ColumnMerger {
  private(set) var columns: [Column] = []
  private var indices: [String: Int] = [:]

  /// The index of the column with this name, which is made if it is new.
  mutating func index(of name: String) -> Int {
    if let index = indices[name] { return index }
    indices[name] = columns.count
    columns.append(Column(name: name))
    return columns.count - 1
  }

  mutating func put(_ value: Extent, column: Int, row: Int) { columns[column].put(value, row: row) }

  /// Adds a column's values, each in the row that `newRow` gives for its own.
  mutating func add(_ column: Column, as name: String, newRow: (Int) -> Int?) {
    let index = index(of: name)
    column.forEachValue { row, value in if let row = newRow(row) { columns[index].put(value, row: row) } }
  }

  mutating func finish() -> [Column] {
    for index in columns.indices { columns[index].finish() }
    return columns
  }
}
