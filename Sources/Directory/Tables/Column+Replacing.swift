extension Column {
  /// The column with these rows' values in place of all that they had.
  func replacing(_ values: [Int: Extent]) -> Column {
    guard let last = values.keys.max() else { return self }
    if repeats.isEmpty, dense.count * 2 > last, dense.count(where: { !$0.isEmpty }) == filled {
      var all = dense + repeatElement(.empty, count: max(0, last + 1 - dense.count))
      for (row, value) in values { all[row] = value }
      return Column(name: name, values: all)
    }
    var column = Column(name: name)
    forEachValue { row, value in if values[row] == nil { column.put(value, row: row) } }
    for row in values.keys.sorted() { column.put(values[row] ?? .empty, row: row) }
    column.finish()
    return column
  }
}
