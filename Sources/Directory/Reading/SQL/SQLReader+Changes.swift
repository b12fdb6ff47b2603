/// `UPDATE`, `DELETE` and the like. A seed script sets its managers once everybody is there, so an update that picks its
/// rows by plain values is carried out. The others are named, and nobody is deleted.
extension SQLReader {
  mutating func readUpdate() throws {
    try scanner.skip(words: ["only", "ignore"])
    let table = try table(named: try qualifiedName())
    if !isConditional, try update(table) { return }
    let meant = try unaliased(table)
    meant.note("an UPDATE of \(meant.name) is not carried out", line: line)
  }

  /// The table that is meant in `UPDATE e SET … FROM staff e`.
  private mutating func unaliased(_ table: SQLTable) throws -> SQLTable {
    guard table.fields.isEmpty else { return table }
    while !token.is(word: "from"), !isAtStatementEnd || token.is(word: "set") { try scanner.advance() }
    return try scanner.take(word: "from") ? try self.table(named: try qualifiedName()) : table
  }

  private mutating func update(_ table: SQLTable) throws -> Bool {
    guard try scanner.take(word: "set") else { return false }
    var assignments: [(column: String, value: Extent)] = []
    repeat {
      guard let column = try qualifiedName().last, try scanner.take("=") else { return false }
      let isComputed = !token.isLiteral && !token.is(word: "null")
      guard let value = try expression() else { return false }
      // Nobody minds when a row was changed, but `left_on = now()` says that somebody has gone.
      let isStamp = ["updat", "modif", "creat"].contains(where: column.lowercased().contains)
      if isComputed, value.isEmpty, !isStamp {
        table.note("a value of \(table.name) is not worked out, and is read as empty", line: line)
      }
      assignments.append((column, try new.add(value)))
    } while try scanner.take(",")
    guard !table.isUnheaded, !table.fields.isEmpty, let rows = try rows(of: table), isAtStatementEnd else {
      return false
    }
    try copies.add(rows.count * assignments.count, row: line)
    for (column, value) in assignments {
      try Limit.fieldSize.check(Int(value.length), line: line)
      let field = try table.addField(named: column, line: line)
      for row in rows { table.fields[field].changes[row] = value }
      index.add(rows, under: key(of: value), field: field, of: table)
    }
    return true
  }

  mutating func readDelete(_ keyword: String) throws {
    try scanner.skip(words: ["from", "table", "only"])
    let table = try unaliased(try table(named: try qualifiedName()))
    // Scripts clear their tables first.
    if !table.lines.isEmpty { table.note("a \(keyword.uppercased()) in \(table.name) is not carried out", line: line) }
  }

  /// Names a statement that is not known, if it may change rows.
  mutating func noteOther(_ keyword: String) throws {
    switch keyword {
    case "drop" where token.is(word: "table"):
      try scanner.skip(words: ["table", "if", "exists"])
      repeat {
        let table = try table(named: try qualifiedName())
        if !table.fields.isEmpty { table.dropLine = line }
      } while try scanner.take(",")
    case "merge", "load", "bulk":
      while !token.is(word: "into"), !token.is(word: "insert"), !isAtStatementEnd { try scanner.advance() }
      try scanner.skip(words: ["into", "insert", "table"])
      let table = try table(named: try qualifiedName())
      table.note("a \(keyword.uppercased()) into \(table.name) is not carried out", line: line)
    case "do":
      let body = token.value.lowercased()
      guard ["insert ", "update ", "delete "].contains(where: body.contains) else { return }
      script.note("a DO block that changes rows is not carried out", line: line)
    case "exec", "execute":
      let name = try qualifiedName().map { $0.lowercased() }
      let isOfSystem = name.contains { $0.hasPrefix("sp_") || $0.hasPrefix("dbms_") || $0 == "immediate" }
      if !name.isEmpty, !isOfSystem { script.note("an EXECUTE is not carried out", line: line) }
    case "call", "rollback": script.note("a \(keyword.uppercased()) is not carried out", line: line)
    default: break
    }
  }

  /// Reads the rest of `SELECT id FROM department WHERE name = 'Sales'`.
  mutating func lookUp() throws -> String? {
    guard let column = try qualifiedName().last, try scanner.take(word: "from") else { return nil }
    let table = try table(named: try qualifiedName())
    guard let field = table.field(named: column), let row = try rows(of: table)?.first else { return nil }
    if try scanner.take(word: "limit") { try scanner.advance() }
    return text(of: table.fields[field][row]).string
  }

  /// The rows that `WHERE a = 1 AND b IN (2, 3) AND c IS NULL` picks, or all if no `WHERE` follows. It is nil for a
  /// condition of any other form.
  private mutating func rows(of table: SQLTable) throws -> [Int]? {
    var tests: [(field: Int, keys: [String])] = []
    while try scanner.take(word: tests.isEmpty ? "where" : "and") {
      guard let field = try qualifiedName().last.flatMap(table.field), let values = try comparedValues() else {
        return nil
      }
      tests.append((field, values.map(Self.key)))
    }
    let candidates = tests.first.map { test in
      index.extend(field: test.field, of: table) { [file, new] in Self.key((new[$0] ?? file[$0]).string) }
      return test.keys.flatMap { index.rows(under: $0, field: test.field, of: table) }.distinct()
    }
    try copies.add(candidates?.count ?? table.lines.count, row: line)
    return (candidates ?? Array(table.lines.indices)).filter { row in
      tests.allSatisfy { $0.keys.contains(key(of: table.fields[$0.field][row])) }
    }
  }

  private mutating func comparedValues() throws -> [String]? {
    if try scanner.take(word: "is") { return try scanner.take(word: "null") ? [""] : nil }
    // Nothing equals NULL.
    if try scanner.take("=") { return try expression().map { $0.isEmpty ? [] : [$0] } }
    guard try scanner.take(word: "in"), try scanner.take("(") else { return nil }
    var values: [String] = []
    repeat {
      guard token.isLiteral, let value = try expression() else { return nil }
      values.append(value)
    } while try scanner.take(",")
    return try scanner.take(")") ? values : nil
  }

  private func key(of value: Extent) -> String { Self.key(text(of: value).string) }

  /// Most databases compare text without its letter case, and `003` is the number 3.
  private static func key(_ text: String) -> String {
    text.withBytes { $0.wholeNumber.map(String.init) ?? $0.trimmed.string.lowercased() }
  }
}
