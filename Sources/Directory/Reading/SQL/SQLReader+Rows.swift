/// `INSERT` and `COPY`.
extension SQLReader {
  /// Where the values of a statement's rows go.
  struct Insertion {
    let table: SQLTable
    /// The field of each value, or nil if the statement names none.
    let fields: [Int]?
    /// The fields that it leaves to their presets.
    var omitted: [Int] = []
    /// The statement up to its first row.
    var opening = Bytes.empty
  }

  private static let insertWords: Set = ["low_priority", "delayed", "high_priority", "ignore", "or", "replace", "into"]

  mutating func readInsert(from start: Int) throws {
    // Oracle's `INSERT ALL INTO a VALUES (…) INTO b VALUES (…) SELECT * FROM dual`.
    let isSeveral = try scanner.take(word: "all")
    repeat {
      try scanner.skip(words: Self.insertWords)
      var insertion = try readTarget()
      if scanner.text.slice(start, scanner.start).string.lowercased().contains("replace ") { noteUpsert(insertion) }
      if try scanner.take(word: "overriding") { try scanner.skip(words: ["system", "user", "value"]) }
      if token.is(word: "values") || token.is(word: "value") {
        insertion.opening = scanner.text.slice(start, scanner.position)
        lastInsertion = isSeveral ? nil : insertion
        try scanner.advance()
        try readRows(insertion)
      } else if try !readSelectedRows(insertion) {
        insertion.table.note("an INSERT into \(insertion.table.name) is not carried out", line: line)
      }
    } while isSeveral && token.is(word: "into")
  }

  /// Reads an `INSERT` that starts just as the last did.
  mutating func repeatInsertion() throws -> Bool {
    guard let insertion = lastInsertion else { return false }
    guard scanner.text.slice(scanner.start).head(insertion.opening.count) == insertion.opening else { return false }
    try scanner.resume(at: scanner.start + insertion.opening.count)
    try readRows(insertion)
    try skipStatement()
    return true
  }

  /// Reads `staff (id, name)`.
  private mutating func readTarget() throws -> Insertion {
    let name = try qualifiedName()
    guard !name.isEmpty else { throw fault("a table's name is missing here", "Name the table that the rows are for.") }
    let table = try table(named: name)
    guard try scanner.take("(") else { return Insertion(table: table, fields: nil) }
    var fields: [Int] = []
    while !token.is(word: "select"), let name = try qualifiedName().last {
      fields.append(try table.addField(named: name, line: line))
      _ = try scanner.take(",")
    }
    guard token.is(word: "select") || token.is(")") else {
      throw fault("this is not the name of a column", "List the columns in brackets, with commas between them.")
    }
    _ = try scanner.take(")")
    let named = Set(fields)
    let omitted = table.fields.indices.filter { !named.contains($0) && !table.fields[$0].preset.isEmpty }
    return Insertion(table: table, fields: fields, omitted: omitted)
  }

  private mutating func readRows(_ insertion: Insertion) throws {
    var values: [Extent?] = []
    repeat {
      // A comma after the last row is a common slip.
      if !values.isEmpty, token.kind != .end, isAtStatementEnd { return }
      let rowLine = token.line
      _ = try scanner.take(word: "row")
      guard try scanner.take("(") else { throw fault("a row is missing here", "Put its values in brackets.") }
      values.removeAll(keepingCapacity: true)
      repeat { values.append(try cell(of: insertion.table)) } while try scanner.take(",")
      guard try scanner.take(")") else {
        throw fault("a comma or a bracket is missing before this", "A quote inside a string is written twice.")
      }
      try add(values, by: insertion, line: rowLine)
    } while try scanner.take(",")
    if token.is("(") { throw fault("a comma is missing before this row", "Put a comma between rows.") }
    if token.is(word: "on") || token.is(word: "as") { noteUpsert(insertion) }
  }

  private func noteUpsert(_ insertion: Insertion) { insertion.table.upsertLine = insertion.table.upsertLine ?? line }

  /// Reads `SELECT 1, 'Ana' UNION ALL SELECT 2, 'Bo'`, in which no table is asked.
  private mutating func readSelectedRows(_ insertion: Insertion) throws -> Bool {
    var rows: [(line: Int, values: [Extent?])] = []
    while rows.isEmpty || token.is(word: "union") {
      try scanner.skip(words: ["union", "all"])
      rows.append((token.line, []))
      guard try scanner.take(word: "select") else { return false }
      repeat {
        guard let value = try expression() else { return false }
        rows[rows.count - 1].values.append(try new.add(value))
        if try scanner.take(word: "as") { try scanner.advance() }
      } while try scanner.take(",")
      if try scanner.take(word: "from"), try !scanner.take(word: "dual") { return false }
      // A script that may be run twice asks whether the row is there yet.
      if try scanner.take(word: "where") {
        guard try scanner.take(word: "not"), try scanner.take(word: "exists"), try scanner.take("(") else {
          return false
        }
        let start = scanner.start
        try skipBrackets()
        let asksForRow = scanner.text.slice(start, scanner.start).string.lowercased().contains("where")
        guard asksForRow || insertion.table.lines.isEmpty else { return false }
      }
    }
    guard isAtStatementEnd else { return false }
    for row in rows { try add(row.values, by: insertion, line: row.line) }
    return true
  }

  /// Adds a row. A value that is nil is left to the table.
  @inline(__always)
  mutating func add(_ values: [Extent?], by insertion: Insertion, line: Int) throws {
    let table = insertion.table
    let fields = try insertion.fields ?? positions(of: values.count, in: table, line: line)
    guard values.count == fields.count else {
      throw DirectoryError(
        .malformed,
        "this row has \(Wording.count(values.count, "value")) for \(Wording.count(fields.count, "column")) of \(table.name)",
        remedy: "Give each column one value. A quote inside a string is written twice.", line: line)
    }
    let row = table.lines.count
    recordCount &+= 1
    try Limit.records.check(recordCount, line: line)
    table.lines.append(UInt32(truncatingIfNeeded: line))
    for (field, value) in zip(fields, values) {
      try Limit.fieldSize.check(Int(value?.length ?? 0), line: line)
      table.fields[field].column.put(value ?? table.fields[field].preset, row: row)
    }
    try copies.add(insertion.omitted.count, row: line)
    for field in insertion.omitted { table.fields[field].column.put(table.fields[field].preset, row: row) }
    if let serial = table.serial { try count(serial, of: table, row: row) }
  }

  /// The fields of a row that names none.
  private func positions(of count: Int, in table: SQLTable, line: Int) throws -> [Int] {
    if table.fields.isEmpty {
      table.isUnheaded = true
      for number in 1...count { _ = try table.addField(named: String(number), line: line) }
    }
    // SQL Server takes no value for a column that counts by itself.
    return count == table.order.count - 1 ? table.order.filter { $0 != table.serial } : table.order
  }

  private mutating func count(_ serial: Int, of table: SQLTable, row: Int) throws {
    let given = table.fields[serial].column[row]
    if given.isEmpty {
      let number = table.counter.take()
      table.fields[serial].column.put(try new.add { $0.append(number: number) }, row: row)
      serials = (serials?.first ?? number, number)
    } else if let number = text(of: given).wholeNumber {
      table.counter.next = max(table.counter.next, number &+ table.counter.step)
    }
  }

  /// Reads PostgreSQL's `COPY staff (id, name) FROM stdin;` and the lines below it.
  mutating func readCopy() throws {
    guard token.isName, case let insertion = try readTarget(), try scanner.take(word: "from") else {
      return try skipStatement()
    }
    guard try scanner.take(word: "stdin"), token.is(";") else {
      insertion.table.note("a COPY into \(insertion.table.name) is not carried out", line: line)
      return try skipStatement()
    }
    let text = scanner.text
    var rowLine = token.line
    var end = text.skip(from: scanner.position, to: .lineFeed)
    var values: [Extent?] = []
    while end + 1 < text.count {
      rowLine += 1
      let start = end + 1
      end = text.skip(from: start, to: .lineFeed)
      let row = text.slice(start, end)
      if row.trimmed == "\\." { return try scanner.resume(at: end) }
      guard end < text.count else { break }
      values.removeAll(keepingCapacity: true)
      var tab = -1
      while tab < row.count {
        let first = tab + 1
        tab = row.skip(from: first, to: .tab)
        values.append(try copied(row.slice(first, tab).trimmed))
      }
      try add(values, by: insertion, line: rowLine)
    }
    throw DirectoryError.cutOff(inside: "the COPY that starts on line \(line)", line: rowLine)
  }

  private func copied(_ cell: Bytes) throws -> Extent {
    guard cell.skip(to: .backslash) < cell.count else { return file.extent(of: cell) }
    if cell == "\\N" { return .empty }
    return try new.add(writing: SQLToken(text: cell, takesBackslashes: true).decode)
  }
}
