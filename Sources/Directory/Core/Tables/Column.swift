import Platform

/// One field of a table: each row's value, or values. Memory follows the number of values, not of rows.
@usableFromInline package struct Column: Sendable {
  @usableFromInline package struct Cell: Sendable {
    @usableFromInline package var row: Int32
    @usableFromInline package var value: Extent

    @inlinable package init(row: Int32, value: Extent) {
      self.row = row
      self.value = value
    }
  }

  @usableFromInline package var name: String
  /// The first value of each of the leading rows.
  @usableFromInline package private(set) var dense: [Extent] = []
  /// First values too far apart to be worth the gaps, for rows past `dense`.
  @usableFromInline var scattered: [Cell] = []
  /// Second and later values.
  @usableFromInline package private(set) var repeats: [Cell] = []
  /// How many rows have a value.
  @usableFromInline package private(set) var filled = 0
  private var lastScattered = 0

  /// A column is dense while it has a value in at least one row of this many.
  private static var mostRowsPerValue: Int { 8 }
  private static var rowsSampled: Int { 1024 }
  /// Room for fewer scattered values than this is kept for the next ones.
  private static var keptScatteredRoom: Int { 64 }

  package init(name: String = "") { self.name = name }

  package init(name: String = "", values: [Extent]) {
    self.name = name
    dense = values
    filled = values.count { !$0.isEmpty }
  }

  @inlinable package var isEmpty: Bool { filled == 0 }

  /// In bytes.
  package var longestLength: Int {
    var longest: UInt32 = 0
    forEachValue { longest = max(longest, $1.length) }
    return Int(longest)
  }

  /// Adds a value to a row. Rows may come in any order; call `finish()` before reading.
  @inlinable @inline(__always)
  package mutating func put(_ value: Extent, row: Int) {
    if value.isEmpty { return }
    if row == dense.count, row < dense.capacity, scattered.isEmpty {
      dense.append(value)
      filled &+= 1
    } else {
      putAnywhere(value, row: row)
    }
  }

  /// Adds a value to each of the rows from `start` on, but for those whose value is empty.
  package mutating func put(run values: ArraySlice<Extent>, from start: Int) {
    let count = values.count { !$0.isEmpty }
    guard start == dense.count, scattered.isEmpty, count.isMost(of: values.count) else {
      for (row, value) in zip(start..., values) { put(value, row: row) }
      return
    }
    dense.growLarge(toHold: start + values.count)
    dense += values
    filled += count
  }

  package mutating func reserve(rows: Int) { dense.reserveLarge(rows) }

  /// Adds the values of a finished column, with its first row at `start`.
  package mutating func put(contentsOf other: Column, from start: Int, shift: Extent.Shift) {
    guard start == dense.count, scattered.isEmpty, other.scattered.isEmpty, other.repeats.isEmpty else {
      return other.forEachValue { row, value in put(value.shifted(shift), row: start + row) }
    }
    dense.reserveLarge(start + other.dense.count)
    dense += shift.distance == 0 ? other.dense : other.dense.map { $0.shifted(shift) }
    filled += other.filled
  }

  @usableFromInline @inline(never)
  mutating func putAnywhere(_ value: Extent, row: Int) {
    if row >= dense.count {
      lastScattered = max(lastScattered, row)
      guard (filled + scattered.count + 1) * Self.mostRowsPerValue > lastScattered else {
        return scattered.append(Cell(row: Int32(row), value: value))
      }
      dense.growLarge(toHold: lastScattered + 1)
      dense.append(contentsOf: repeatElement(.empty, count: lastScattered + 1 - dense.count))
      for cell in scattered { putDense(cell.value, row: Int(cell.row)) }
      scattered.removeAll(keepingCapacity: scattered.count < Self.keptScatteredRoom)
    }
    putDense(value, row: row)
  }

  private mutating func putDense(_ value: Extent, row: Int) {
    guard dense[row].isEmpty else { return repeats.append(Cell(row: Int32(row), value: value)) }
    dense[row] = value
    filled += 1
  }

  /// Puts the values in row order. Call it once, after the last `put`.
  package mutating func finish() {
    if !scattered.isEmpty {
      let cells = scattered.sorted { $0.row < $1.row }
      scattered = []
      for cell in cells {
        if scattered.last?.row == cell.row { repeats.append(cell) } else { scattered.append(cell) }
      }
      filled += scattered.count
    }
    repeats.sort { $0.row < $1.row }
  }

  /// The row's first value, which is empty if it has none.
  @inlinable @inline(__always)
  package subscript(row: Int) -> Extent {
    if row < dense.count { return dense[row] }
    return scattered.isEmpty ? .empty : Self.cells(scattered, row: row).first?.value ?? .empty
  }

  /// All the values of a row.
  package func values(_ row: Int) -> [Extent] {
    self[row].isEmpty ? [] : [self[row]] + laterValues(row).map(\.value)
  }

  /// Visits the values of one row.
  @inlinable @inline(__always)
  package func forEachValue(in row: Int, _ body: (Extent) -> Void) {
    let first = self[row]
    guard !first.isEmpty else { return }
    body(first)
    guard !repeats.isEmpty else { return }
    for cell in laterValues(row) { body(cell.value) }
  }

  /// The values of a row after its first.
  @inlinable func laterValues(_ row: Int) -> ArraySlice<Cell> { Self.cells(repeats, row: row) }

  @inlinable static func cells(_ cells: [Cell], row: Int) -> ArraySlice<Cell> {
    cells[cells.partitionPoint(where: { $0.row >= row })...].prefix { $0.row == row }
  }

  /// Visits every value: the first ones in row order, then the later ones in row order.
  @inlinable @inline(__always)
  package func forEachValue(_ body: (_ row: Int, _ value: Extent) throws -> Void) rethrows {
    try forEachValue(includingRepeats: true, body)
  }

  /// Visits each row's first value, in row order.
  @inlinable @inline(__always)
  package func forEachFirstValue(_ body: (_ row: Int, _ value: Extent) throws -> Void) rethrows {
    try forEachValue(includingRepeats: false, body)
  }

  /// One loop with one call of `body`, which is then compiled once and not once for each array.
  @inlinable @inline(__always)
  func forEachValue(includingRepeats: Bool, _ body: (Int, Extent) throws -> Void) rethrows {
    let firstCount = dense.count + scattered.count
    for position in 0..<firstCount + (includingRepeats ? repeats.count : 0) {
      let cell: Cell
      if position < dense.count {
        if dense[position].isEmpty { continue }
        cell = Cell(row: Int32(position), value: dense[position])
      } else {
        cell = position < firstCount ? scattered[position - dense.count] : repeats[position - firstCount]
      }
      try body(Int(cell.row), cell.value)
    }
  }

  /// Up to about `count` first values, spread over the rows.
  package func sample(_ count: Int) -> [Cell] {
    let step = max(1, filled / count)
    var cells = stride(from: 0, to: scattered.count, by: step).map { scattered[$0] }
    for start in stride(from: 0, to: dense.count, by: step) {
      guard let row = (start..<min(start + step, dense.count)).first(where: { !dense[$0].isEmpty }) else { continue }
      cells.append(Cell(row: Int32(row), value: dense[row]))
    }
    return cells
  }

  /// Moves row `r` to `newRows[r]`, or drops it where that is negative. The order must not change.
  package mutating func select(_ newRows: [Int32]) {
    guard scattered.isEmpty, repeats.isEmpty else {
      self = selecting(newRows)
      return
    }
    let isFull = filled == dense.count
    dense.select(newRows)
    filled = isFull ? dense.count : dense.count { !$0.isEmpty }
  }

  /// Like `select`, but a copy, which costs only what is kept.
  package func selecting(_ newRows: [Int32]) -> Column {
    var column = Column(name: name)
    forEachValue { row, value in if newRows[row] >= 0 { column.put(value, row: Int(newRows[row])) } }
    column.finish()
    return column
  }

  /// A column whose row `r` has the values of row `rows[r]`, or none where that is negative.
  package func rearranged(_ rows: [Int32]) -> Column {
    // The few rows of a lookup fill many.
    let sample = rows.prefix(Self.rowsSampled)
    let fillsSample = sample.count { $0 >= 0 && !self[Int($0)].isEmpty } * Self.mostRowsPerValue >= Self.rowsSampled
    let isSparse = filled * Self.mostRowsPerValue < rows.count && !fillsSample
    guard !repeats.isEmpty || isSparse else {
      return Column(name: name, values: mapInParallel(rows.count) { rows[$0] < 0 ? .empty : self[Int(rows[$0])] })
    }
    var column = Column(name: name)
    for (row, old) in rows.enumerated() where old >= 0 { forEachValue(in: Int(old)) { column.put($0, row: row) } }
    column.finish()
    return column
  }

  /// The column with each value replaced, or dropped where the replacement is empty.
  package func mapValues(_ transform: (Extent) throws -> Extent) rethrows -> Column {
    var column = Column(name: name)
    try forEachValue { row, value in column.put(try transform(value), row: row) }
    column.finish()
    return column
  }
}
