import Platform

/// Collects the cells of a sheet or a CSV file. Blank rows are left out, and the rest keep their line numbers.
struct GridBuilder {
  private var table: Table
  private var latest = RowBlock()
  private var rowIsBlank = true

  init(source: Int) { table = Table(name: "", source: source, isList: true, isGrid: true) }

  var count: Int { table.count }

  /// Sets a cell of the current row. Columns count from 0.
  @inline(__always)
  mutating func put(_ value: Extent, column: Int, line: Int) throws {
    if value.isEmpty { return }
    try Limit.fieldSize.check(Int(value.length), line: line)
    if column >= table.columns.count { try widen(to: column + 1, line: line) }
    // A sheet may give a cell twice, and the earlier value must reach the column first.
    let due = column < RowBlock.width ? latest.replace(column: column, with: value) : value
    if !due.isEmpty { table.columns[column].put(due, row: table.count) }
    rowIsBlank = false
  }

  @inline(__always)
  mutating func endRow(line: Int) throws {
    if rowIsBlank { return }
    rowIsBlank = true
    table.lines.growLarge(toHold: count &+ 1)
    table.lines.append(UInt32(truncatingIfNeeded: line))
    try Limit.records.check(table.count, line: line)
    latest.endRow()
    if latest.isFull { latest.empty(into: &table) }
  }

  /// Makes room for so many rows in all, in the columns that most rows have filled so far.
  mutating func reserve(rows: Int) {
    latest.empty(into: &table)
    let rowsSoFar = table.count
    table.lines.reserveLarge(rows)
    for index in table.columns.indices where table.columns[index].filled.isMost(of: rowsSoFar) {
      table.columns[index].reserve(rows: rows)
    }
  }

  private mutating func widen(to width: Int, line: Int) throws {
    try Limit.gridColumns.check(width, line: line)
    table.columns += (table.columns.count..<width).map { Column(name: String($0 + 1)) }
  }

  /// Adds the rows of a finished grid.
  mutating func append(_ other: Table, linesBefore: Int, shift: Extent.Shift) throws {
    latest.empty(into: &table)
    let start = table.count
    table.appendLines(of: other, after: linesBefore)
    if other.columns.count > table.columns.count { try widen(to: other.columns.count, line: linesBefore) }
    table.columns.updateInParallel(workload: other.count) { index, column in
      if index < other.columns.count { column.put(contentsOf: other.columns[index], from: start, shift: shift) }
    }
  }

  mutating func finish() -> Table {
    latest.empty(into: &table)
    for index in table.columns.indices { table.columns[index].finish() }
    return table
  }
}
