/// `CREATE`, `ALTER` and `COMMENT`.
extension SQLReader {
  private static let objectWords = routineWords.union([
    "table", "sequence", "view", "index", "database", "schema", "user",
  ])

  /// Returns whether the statement is over.
  mutating func readCreate() throws -> Bool {
    while !Self.objectWords.contains(token.keyword), !isAtStatementEnd, !token.is("(") { try scanner.advance() }
    if Self.routineWords.contains(token.keyword) {
      try skipRoutine()
      return true
    }
    if try scanner.take(word: "sequence") {
      try scanner.skip(words: ["if", "not", "exists"])
      let name = try qualifiedName().last ?? ""
      sequences[name.lowercased()] = try clause().counter(from: SQLTable.Counter())
    } else if try scanner.take(word: "table") {
      try readTable()
    }
    return false
  }

  private mutating func readTable() throws {
    let mayExist = token.is(word: "if")
    try scanner.skip(words: ["if", "not", "exists"])
    let name = try qualifiedName()
    var table = try table(named: name)
    if mayExist, table.isDeclared, table.dropLine == nil { return }
    if table.dropLine != nil { table.forget() }
    if !table.fields.isEmpty { table = try addTable(named: name) }
    guard try scanner.take("("), !token.is(word: "select") else {
      return table.note("the query that makes \(table.name) is not carried out", line: line)
    }
    table.isDeclared = true
    repeat { try define(try clause(isInBrackets: true), in: table) } while try scanner.take(",")
    guard try scanner.take(")") else { throw fault("a bracket is missing before this", "Close the list of columns.") }
    let options = try clause()
    if let parent = options.inheritedTable { try inherit(from: try self.table(named: [parent]), in: table) }
    table.comment = options.value(after: "comment")
    table.counter = options.counter(from: table.counter)
  }

  /// In PostgreSQL, the columns of a parent table come first.
  private func inherit(from parent: SQLTable, in table: SQLTable) throws {
    let inherited = try parent.order.map { try table.addField(named: parent.fields[$0].column.name, line: line) }
    table.order = (inherited + table.order).distinct()
  }

  mutating func readAlter() throws {
    guard try scanner.take(word: "table") else { return }
    try scanner.skip(words: ["if", "exists", "only"])
    let table = try table(named: try qualifiedName())
    repeat {
      // Each of these may start a line.
      try scanner.skip(words: ["with", "check", "nocheck"])
      let action = token.keyword
      if token.kind == .word { try scanner.advance() }
      try scanner.skip(words: ["column", "if", "not", "exists"])
      if action == "add", try scanner.take("(") {
        repeat { try define(try clause(isInBrackets: true), in: table) } while try scanner.take(",")
        continue
      }
      let clause = try clause()
      let isOfColumn = clause.tokens.first.flatMap { table.field(named: $0.value) } != nil
      if action == "add" || (isOfColumn && ["modify", "alter"].contains(action)) {
        if table.isDeclared { try define(clause, in: table) }
      } else if action == "rename" || (isOfColumn && ["drop", "change"].contains(action)) {
        table.note("a change to the columns or the name of \(table.name) is not carried out", line: line)
      }
    } while try scanner.take(",")
  }

  /// Reads the rest of `COMMENT ON COLUMN staff.xm IS 'Name'`.
  mutating func readComment() throws {
    guard try scanner.take(word: "on") else { return }
    let isOfColumn = try scanner.take(word: "column")
    guard try isOfColumn || scanner.take(word: "table") else { return }
    var name = try qualifiedName()
    guard try scanner.take(word: "is"), token.kind == .string else { return }
    let column = isOfColumn ? name.popLast() : nil
    let table = try table(named: name)
    if column == nil { table.comment = token.value }
    if let field = column.flatMap(table.field) { table.fields[field].comment = token.value }
  }

  /// Takes in a column or a constraint.
  private mutating func define(_ clause: SQLClause, in table: SQLTable) throws {
    guard let first = clause.tokens.first else { return }
    guard !clause.isConstraint else {
      guard let key = clause.foreignKey, let field = table.field(named: key) else { return }
      table.fields[field].referenced = clause.referencedTable
      return
    }
    let isNew = table.field(named: first.value) == nil
    let field = try table.addField(named: first.value, line: line)
    table.fields[field].comment = clause.value(after: "comment") ?? table.fields[field].comment
    table.fields[field].referenced = clause.referencedTable ?? table.fields[field].referenced
    if let preset = clause.value(after: "default") {
      table.fields[field].preset = try new.add(preset)
      try copies.add(table.lines.count, row: line)
      for row in table.lines.indices where isNew {
        table.fields[field].column.put(table.fields[field].preset, row: row)
      }
    }
    if clause.countsByItself {
      table.serial = field
      table.counter = clause.counter(from: table.counter)
    }
    if let before = clause.name(after: "after").flatMap(table.field), let place = table.order.firstIndex(of: before),
      isNew
    {
      table.order.insert(table.order.removeLast(), at: min(place + 1, table.order.count))
    }
  }

  /// The tokens up to the next comma or closing bracket that is in no other bracket, or to the end of the statement.
  private mutating func clause(isInBrackets: Bool = false) throws -> SQLClause {
    var tokens: [SQLToken] = []
    var depth = 0
    while token.kind != .end, !token.is(";"), depth > 0 || !(token.is(",") || token.is(")")) {
      let goesOn =
        token.is(word: "start")
        || (token.is(word: "comment") && !scanner.restOfLine.trimmed.head(3).equals(ignoringCase: "on "))
      if depth == 0, !isInBrackets, !goesOn, isAtStatementEnd { break }
      if token.is("(") { depth += 1 }
      if token.is(")") { depth -= 1 }
      if token.is(word: "auto_increment") || (token.is(word: "engine") && scanner.nextByte.is("=")) {
        scanner.isMySQL = true
      }
      tokens.append(token)
      try scanner.advance()
    }
    return SQLClause(tokens: tokens)
  }
}
