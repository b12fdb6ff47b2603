/// Dates that are written as objects: `"terminationDate": {"year": 2024, "month": 3, "day": 31}`.
enum SplitDates {
  /// The keys of each part. Java writes a `month` in words beside its `monthValue`.
  private static let partKeys = [["year"], ["monthvalue", "month"], ["dayofmonth", "day"]]
  private static let mostColumns = 12

  /// Gives each such object its date as its own text.
  static func join(in table: inout Table, text: inout FrozenText) throws {
    guard table.parent != nil, !table.isList, (partKeys.count...mostColumns).contains(table.columns.count) else {
      return
    }
    let names = table.columns.map { $0.name.lowercased() }
    let parts = partKeys.compactMap { keys in keys.compactMap { key in names.firstIndex(of: key) }.first }
    guard parts.count == partKeys.count, !names.contains(Table.textColumn) else { return }
    var new = TextBuilder(after: text)
    let dates = try (0..<table.count).map { row in
      let cells = parts.map { text[table.columns[$0][row]].string }
      return try new.add(cells.allSatisfy(\.isEmpty) ? "" : cells.joined(separator: "-"))
    }
    text.append(new)
    table.columns.append(Column(name: Table.textColumn, values: dates))
  }
}
