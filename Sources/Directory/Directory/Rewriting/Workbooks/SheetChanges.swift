/// What a plan does to one sheet, and where that leaves its rows.
struct SheetChanges {
  /// One for each kind of record that the sheet has.
  let patches: [TablePatch]
  /// By the rows' old numbers, ascending.
  let removedRows: [Int]
  /// The first and last row of each table that gets more, and how many.
  private let insertions: [(first: Int, after: Int, count: Int)]
  private let recordRows: Set<Int>

  init(_ patches: [TablePatch]) {
    self.patches = patches
    removedRows = patches.flatMap(\.removedLines).sorted()
    insertions = patches.filter { !$0.added.isEmpty }.map { ($0.lines.min() ?? 0, $0.lines.max() ?? 0, $0.added.count) }
    recordRows = Set(patches.flatMap(\.lines))
  }

  /// Whether these rows have every record of a table that gets more.
  func coversGrowingTable(_ rows: ClosedRange<Int>) -> Bool {
    insertions.contains { rows.contains($0.first) && rows.contains($0.after) }
  }

  func isRecord(_ row: Int) -> Bool { recordRows.contains(row) }

  func isRemoved(_ row: Int) -> Bool { removedCount(above: row + 1) > removedCount(above: row) }

  func cells(inRow row: Int) -> TablePatch.Cells { patches.lazy.compactMap { $0.changed[row] }.first ?? [:] }

  /// Whether a row is removed from among these, or one is added to them.
  func resizes(_ rows: ClosedRange<Int>) -> Bool {
    removedCount(above: rows.upperBound + 1) > removedCount(above: rows.lowerBound)
      || insertions.contains { rows.contains($0.after) }
  }

  private func removedCount(above row: Int) -> Int { removedRows.partitionPoint { $0 >= row } }

  /// A row's new number. For one that is removed, it is that of the row which takes its place.
  func newRow(_ row: Int) -> Int {
    row - removedCount(above: row) + insertions.reduce(0) { $0 + ($1.after < row ? $1.count : 0) }
  }

  /// Where an area is afterwards, unless all its rows are removed.
  ///
  /// - Parameter growing: Whether it takes in the new rows, if it ends with the last record.
  func moved(_ area: CellArea, growing: Bool) -> CellArea? {
    guard area.start.row != nil else { return area }
    let rows = area.rows
    let first = newRow(rows.lowerBound)
    var last = newRow(rows.upperBound) - (isRemoved(rows.upperBound) ? 1 : 0)
    if growing, rows.count > 1 { last = newRow(rows.upperBound + 1) - 1 }
    guard first <= last else { return nil }
    var result = area
    result.start.row = first
    result.end?.row = rows.upperBound == CellArea.mostRows ? CellArea.mostRows : min(CellArea.mostRows, last)
    return result
  }
}

extension [String: SheetChanges] {
  /// A formula as it must read once the rows have moved. The keys are the sheets' names in lower case.
  ///
  /// - Parameters:
  ///   - row: Its own, if it is a cell's. A range that follows a record's row, as a running total's does, never grows. Nor does one over only some of the records.
  ///   - isPattern: Whether it stands for many cells, as a rule's does. Then a removed row gives way to the next.
  /// - Returns: Nil if it refers to nothing but removed rows.
  func moved(_ formula: SheetFormula, on sheet: String?, row: Int? = nil, isPattern: Bool = false) -> SheetFormula? {
    var isLost = false
    let isOfRecord = row.flatMap { self[sheet ?? ""]?.isRecord($0) } ?? false
    let result = formula.mappingAreas { area, named in
      guard let changes = self[named ?? sheet ?? ""] else { return area }
      let followsRow = isOfRecord && area.end?.isRowFixed == false && area.rows.upperBound == row
      if let moved = changes.moved(area, growing: !followsRow && changes.coversGrowingTable(area.rows)) { return moved }
      isLost = !isPattern
      var next = area
      next.start.row = changes.newRow(area.rows.lowerBound)
      next.end?.row = next.start.row
      return next
    }
    return isLost ? nil : result
  }
}
