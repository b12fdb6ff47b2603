/// The rows that have, or once had, each value of the fields that conditions ask about.
struct SQLIndex {
  private struct Place: Hashable {
    let table: ObjectIdentifier
    let field: Int
  }

  private var rowsByKey: [Place: [String: [Int]]] = [:]
  private var rowCounts: [Place: Int] = [:]

  /// Takes in the rows that are new since the field was last asked about.
  mutating func extend(field: Int, of table: SQLTable, key: (Extent) -> String) {
    let place = Place(table: ObjectIdentifier(table), field: field)
    for row in table.lines.indices.dropFirst(rowCounts[place] ?? 0) {
      rowsByKey[place, default: [:]][key(table.fields[field][row]), default: []].append(row)
    }
    rowCounts[place] = table.lines.count
  }

  mutating func add(_ rows: [Int], under key: String, field: Int, of table: SQLTable) {
    rowsByKey[Place(table: ObjectIdentifier(table), field: field)]?[key, default: []] += rows
  }

  func rows(under key: String, field: Int, of table: SQLTable) -> [Int] {
    rowsByKey[Place(table: ObjectIdentifier(table), field: field)]?[key] ?? []
  }
}
