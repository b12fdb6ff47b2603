/// What is settled about the tables' keys once all rows are in.
extension SQLReader {
  /// A seed script leaves the ids to a schema in another file, and refers to its rows as 1, 2, 3.
  mutating func numberUndeclaredTables() throws {
    let references = tables.flatMap(\.fields).map(\.column).filter { column in
      column.name.matchKey.hasSuffix("id") && column.dense.contains { text(of: $0).wholeNumber != nil }
    }
    guard !references.isEmpty else { return }
    for table in tables where !table.isDeclared && !table.isUnheaded && !table.lines.isEmpty && !hasKey(table) {
      let field = try table.addField(named: "id", line: line)
      for row in table.lines.indices {
        table.fields[field].column.put(try new.add { $0.append(number: row + 1) }, row: row)
      }
      table.isNumbered = true
    }
  }

  /// Most scripts allow for a row that is there already, and have none.
  func noteUpserts() {
    for table in tables {
      guard let line = table.upsertLine, repeatsFirstField(table) else { continue }
      table.note("rows of \(table.name) that have one key are all kept, and do not replace one another", line: line)
    }
  }

  private func hasKey(_ table: SQLTable) -> Bool {
    guard table.field(named: "id") == nil, let first = table.fields.first else { return true }
    let isNamedSo = ["id", "no", "num", "number", "code", "key"].contains(where: first.column.name.matchKey.hasSuffix)
    return isNamedSo && !repeatsFirstField(table)
  }

  private func repeatsFirstField(_ table: SQLTable) -> Bool {
    guard let first = table.fields.first else { return false }
    var seen = TextSet()
    return table.lines.indices.contains { !seen.insert(text(of: first[$0])).isNew }
  }
}
