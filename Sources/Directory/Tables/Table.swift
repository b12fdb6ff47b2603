import Platform

/// A row of a table.
struct RowReference: Equatable, Sendable {
  var table: Int32
  var row: Int32

  static var nowhere: RowReference { RowReference(table: -1, row: -1) }
  var isNowhere: Bool { table < 0 }
}

/// Records of one shape, as a syntax gives them: a sheet, or the elements or objects found under one name.
struct Table: Sendable {
  /// The column for the text of an element that also has attributes or children.
  static let textColumn = "#text"

  /// The element, key or sheet. It is empty for a whole CSV file or the top of a JSON document.
  var name: String
  /// An index into the list of files and sheets.
  var source: Int
  /// The table that this one was first found inside.
  var parent: Int?
  /// Whether the records come in a list, and not one to a parent.
  var isList = false
  /// Whether the columns are only numbered, with any headings still among the rows.
  var isGrid = false
  var lines: [UInt32] = []
  /// The record that each record is inside. It is empty in a table with no parent.
  var containers: [RowReference] = []
  var columns: [Column] = []
  /// Whether it is a sheet that its workbook hides.
  var isHidden = false
  /// How deeply each row of a sheet is grouped. It is empty if no row is.
  var outlineLevels: [UInt8] = []
  let sample = RowSample()

  var count: Int { lines.count }

  /// Adds the lines of a table that was read from further down the same file.
  mutating func appendLines(of other: Table, after linesBefore: Int) {
    lines.reserveLarge(count + other.count)
    lines += other.lines.lazy.map { $0 &+ UInt32(truncatingIfNeeded: linesBefore) }
  }

  /// Moves row `r` to `newRows[r]`, or drops it where that is negative. The order must not change.
  mutating func select(_ newRows: [Int32]) {
    lines.select(newRows)
    containers.select(newRows)
    outlineLevels.select(newRows)
    columns.updateInParallel(workload: newRows.count) { $1.select(newRows) }
  }

  /// Like `select`, but a copy, which costs only what is kept.
  func selecting(_ newRows: [Int32]) -> Table {
    var kept = columns
    kept.updateInParallel(workload: newRows.count) { $1 = $1.selecting(newRows) }
    return Table(
      name: name, source: source, parent: parent, isList: isList, isGrid: isGrid, lines: lines.selecting(newRows),
      containers: containers.selecting(newRows), columns: kept, isHidden: isHidden,
      outlineLevels: outlineLevels.selecting(newRows))
  }
}
