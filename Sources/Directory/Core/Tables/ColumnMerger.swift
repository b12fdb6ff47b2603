/// Columns put together by name, from several tables or several places in one.
package struct ColumnMerger {
  private(set) var columns: [Column] = []
  private var indices: [String: Int] = [:]

  package init() {}

  /// The index of the column with this name, which is made if it is new.
  package mutating func index(of name: String) -> Int {
    if let index = indices[name] { return index }
    indices[name] = columns.count
    columns.append(Column(name: name))
    return columns.count - 1
  }

  package mutating func put(_ value: Extent, column: Int, row: Int) { columns[column].put(value, row: row) }

  /// Adds a column's values, each in the row that `newRow` gives for its own.
  package mutating func add(_ column: Column, as name: String, newRow: (Int) -> Int?) {
    let index = index(of: name)
    column.forEachValue { row, value in if let row = newRow(row) { columns[index].put(value, row: row) } }
  }

  package mutating func finish() -> [Column] {
    for index in columns.indices { columns[index].finish() }
    return columns
  }
}
