extension Column {
  /// The column with these rows' values in place of all that they had.
  package func replacing(_ values: [Int: Extent]) -> Column {
    guard let last = values.keys.max() else { return self }
    guard repeats.isEmpty, dense.count * 2 > last, dense.count(where: { !$0.isEmpty }) == filled else {
      return replacing(lists: values.mapValues { [$0] })
    }
    var all = dense + repeatElement(.empty, count: max(0, last + 1 - dense.count))
    for (row, value) in values { all[row] = value }
    return Column(name: name, values: all)
  }

  /// The same, with any number of values for each.
  package func replacing(lists: [Int: [Extent]]) -> Column {
    var column = Column(name: name)
    forEachValue { row, value in if lists[row] == nil { column.put(value, row: row) } }
    for (row, values) in lists.sorted(by: { $0.key < $1.key }) {
      for value in values { column.put(value, row: row) }
    }
    column.finish()
    return column
  }
}
