extension SourceTables {
  private static let mostColumnsTried = 500
  /// How many of a column's cells say whether it holds dates, and how many of those dates are then read.
  private static let cellsGlanced = 8
  private static let cellsRead = 400
  /// `1/2/26`.
  private static let fewestDigits = 4

  /// For each source, the order of day and month that the dates of its file show, if they agree: a birthday on
  /// `23/04/1975` makes February of a hiring on `03/02/2014`.
  var habitsOfFiles: [Habits] {
    var shown: [String: Habits] = [:]
    for table in tables {
      for column in table.columns.prefix(Self.mostColumnsTried) {
        shown[sources[table.source].file, default: []].formUnion(habits(of: column))
      }
    }
    let orders = sources.map { shown[$0.file] }
    return orders.map { $0 == .dayFirst ? .dayFirstInFile : $0 == .monthFirst ? .monthFirstInFile : [] }
  }

  private func habits(of column: Column) -> Habits {
    let mayHoldDates = column.sample(Self.cellsGlanced).map { text[$0.value] }.contains { value in
      value.count(where: \.isDigit) >= Self.fewestDigits && !value.contains { $0.is("@") } && DateParts(value) != nil
    }
    guard mayHoldDates else { return [] }
    let cells = column.sample(Self.cellsRead).map { TypedCell(date: text[$0.value]) }.filter { $0 != .blank }
    // Some codes look like dates by chance, as the bank's `30-11-75` does.
    guard cells.count(where: { $0 != .unreadable }).isHalfOrMore(of: cells.count) else { return [] }
    var habits = Habits()
    for case .plain(_, let shown) in cells { habits.formUnion(shown) }
    return habits
  }
}
