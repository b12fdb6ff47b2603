/// Collects a ``Sheet``: a grid, and what spreadsheets add to one. Rows count from 1, and columns from 0.
struct SheetBuilder {
  /// A cell that is merged with those below it.
  private struct Merge {
    let column: Int
    let firstRow: Int
    let lastRow: Int
  }

  var name: String
  var isHidden = false
  private var grid = GridBuilder(source: 0)
  private var merges: [Merge] = []
  private var outlineLevels: [UInt8] = []
  private var errors: Sheet.Errors?

  init(name: String = "") { self.name = name }

  @inline(__always)
  mutating func put(_ value: Extent, row: Int, column: Int) throws { try grid.put(value, column: column, line: row) }

  /// Notes a cell whose formula failed. It stays empty, so that `#N/A` is nobody's department.
  mutating func putError(_ text: Bytes, row: Int, column: Int) {
    errors?.count += 1
    errors = errors ?? Sheet.Errors(row: row, column: column, text: text.string)
  }

  @inline(__always)
  mutating func endRow(_ row: Int, outlineLevel: Int = 0) throws {
    try grid.endRow(line: row)
    if outlineLevels.count < grid.count { outlineLevels.append(UInt8(clamping: outlineLevel)) }
  }

  /// Has a cell's value repeated down to `lastRow`. It is not spread across columns, or a title would fill its row.
  mutating func merge(column: Int, from firstRow: Int, downTo lastRow: Int) {
    if lastRow > firstRow { merges.append(Merge(column: column, firstRow: firstRow, lastRow: lastRow)) }
  }

  /// Adds the later rows of the same sheet.
  mutating func append(_ other: inout SheetBuilder, shift: Extent.Shift) throws {
    try grid.append(other.grid.finish(), linesBefore: 0, shift: shift)
    outlineLevels += other.outlineLevels
    merges += other.merges
    errors?.count += other.errors?.count ?? 0
    errors = errors ?? other.errors
  }

  mutating func finish(copies: inout CopiedCells) throws -> Sheet {
    var table = grid.finish()
    table.name = name.tidied
    table.isHidden = isHidden
    if outlineLevels.contains(where: { $0 > 0 }) { table.outlineLevels = outlineLevels }
    for (column, merges) in Dictionary(grouping: merges, by: \.column) where table.columns.indices.contains(column) {
      table.columns[column] = try Self.filling(merges, in: table.columns[column], lines: table.lines, copies: &copies)
    }
    return Sheet(table: table, errors: errors)
  }

  /// The column with its merged cells filled in. A row that holds nothing else stays out, as blank rows do.
  private static func filling(_ merges: [Merge], in column: Column, lines: [UInt32], copies: inout CopiedCells) throws
    -> Column
  {
    var filled = Column(name: column.name)
    column.forEachValue { row, value in filled.put(value, row: row) }
    var firstFreeRow = 0
    for merge in merges.sorted(by: { $0.firstRow < $1.firstRow }) {
      let top = lines.partitionPoint { $0 >= merge.firstRow }
      guard top >= firstFreeRow, top < lines.count, lines[top] == merge.firstRow else { continue }
      firstFreeRow = max(top + 1, lines.partitionPoint { $0 > merge.lastRow })
      try copies.add(firstFreeRow - top - 1, row: merge.firstRow)
      for row in top + 1..<firstFreeRow where column[row].isEmpty { filled.put(column[top], row: row) }
    }
    filled.finish()
    return filled
  }
}

/// Counts the cells that one input's merges and repeats make, since a few bytes can ask for billions.
struct CopiedCells {
  private var count = 0

  mutating func add(_ more: Int, row: Int) throws {
    count += more
    try Limit.copiedCells.check(count, line: row)
  }
}
