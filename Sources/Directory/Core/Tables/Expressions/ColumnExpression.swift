/// The columns that fill a role. `A+B` joins columns with a space, and `A|B` takes the first that has a value.
package struct ColumnExpression: Hashable, Sendable {
  /// Each alternative is the columns to join, by index.
  package var alternatives: [[Int]]

  package init(alternatives: [[Int]]) { self.alternatives = alternatives.filter { !$0.isEmpty } }

  package init(column: Int) { alternatives = [[column]] }

  /// The first of these columns that has a value.
  package init(anyOf columns: [Int]) { alternatives = columns.map { [$0] } }

  /// These columns together.
  package init(allOf columns: [Int]) { self.init(alternatives: [columns]) }

  package var columns: [Int] { Array(alternatives.joined()) }
  package var isEmpty: Bool { alternatives.isEmpty }

  /// Finds the columns that a mapping's value names. `key` is for the message if there is no such column.
  package init(_ text: String, among columns: [Column], key: String) throws {
    let parser = ExpressionParser { name in !name.isEmpty && columns.contains { $0.name == name } }
    self.init(
      alternatives: try parser.value(text).alternatives.map { try $0.map { try columns.index(named: $0, key: key) } })
  }

  /// The expression as a mapping spells it.
  package func text(among columns: [Column]) -> String {
    alternatives.map { $0.map { ExpressionParser.protecting(columns[$0].name) }.joined(separator: "+") }.joined(
      separator: "|")
  }

  /// One row's value, given the text of each of its cells.
  package func value(cell: (_ column: Int) -> String) -> String {
    for columns in alternatives {
      let parts = columns.map(cell).filter { !$0.isEmpty }
      if !parts.isEmpty { return parts.joined(separator: " ") }
    }
    return ""
  }

  /// The value of each of `count` rows. Joined values are added to `text`. A lone column is shared, not copied.
  package func evaluate(_ columns: [Column], count: Int, text: inout FrozenText) throws -> Column {
    guard let first = alternatives.first else { return Column() }
    if first.count == 1, alternatives.count == 1 || columns[first[0]].filled == count { return columns[first[0]] }
    var result = Column(name: self.text(among: columns))
    var new = TextBuilder(after: text)
    for row in 0..<count {
      guard let parts = alternatives.first(where: { $0.contains { !columns[$0][row].isEmpty } }) else { continue }
      if parts.count == 1 {
        result.put(columns[parts[0]][row], row: row)
        for cell in columns[parts[0]].laterValues(row) { result.put(cell.value, row: row) }
        continue
      }
      let joined = try new.add { buffer in
        for part in parts where !columns[part][row].isEmpty {
          buffer.append(text[columns[part][row]])
          buffer.append(.space)
        }
      }
      result.put(joined, row: row)
    }
    text.append(new)
    result.finish()
    return result
  }
}

extension [Column] {
  private static let mostSuggested = 1000
  private static let mostListed = 200

  /// The column with this name, or else with one that differs only in case and punctuation.
  package func index(named name: String) -> Int? {
    if let exact = firstIndex(where: { $0.name == name }) { return exact }
    let wanted = name.matchKey
    return wanted.isEmpty ? nil : firstIndex { $0.name.matchKey == wanted }
  }

  /// The column that the mapping's `key` names.
  package func index(named name: String, key: String) throws -> Int {
    if let index = index(named: name) { return index }
    let known = map(\.name)
    let suggestion = Wording.suggestion(for: name, among: known.prefix(Self.mostSuggested))
    throw DirectoryError(
      .notUnderstood, "\(key): there is no column \(Wording.quoted(name))",
      remedy: "\(suggestion)The columns are: \(Wording.list(known, most: Self.mostListed))")
  }
}
