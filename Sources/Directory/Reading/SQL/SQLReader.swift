/// Reads the tables that an SQL script makes and fills. Nothing is executed: it knows the few statements that dumps and
/// seed scripts are made of, and names any other that would change rows.
struct SQLReader {
  var scanner: SQLScanner
  let file: FrozenText.Block
  let new: ValueCollector
  private(set) var tables: [SQLTable] = []
  /// By name in lower case, without its schema.
  private var tablesByName: [String: [SQLTable]] = [:]
  /// What `USE` or psql's `\connect` has chosen.
  private var database: String?
  /// Holds the caveats that are about no one table.
  let script = SQLTable(name: "", schema: nil, database: nil)
  var recordCount = 0
  var copies = CopiedCells()
  /// The last `INSERT` up to its values. Most dumps repeat it for each row.
  var lastInsertion: Insertion?
  var variables: [String: String] = [:]
  var sequences: [String: SQLTable.Counter] = [:]
  /// The first and the last id that tables gave out by themselves, in this statement and in the last that had any.
  var serials: (first: Int, last: Int)?
  private(set) var earlierSerials: (first: Int, last: Int)?
  /// Whether an `IF` or the like has come before in this batch, so that a statement may not be meant to run.
  private(set) var isConditional = false
  var index = SQLIndex()
  var expressionDepth = 0
  /// How far the file has been searched for the end of a batch.
  var knownBatchEnd = 0
  /// The line on which the statement starts.
  private(set) var line = 1
  private let name: String

  var token: SQLToken { scanner.token }
  var problems: [Problem] {
    script.problems(in: name) + (missingEnd(at: SourceLocation(file: name, line: line)).map { [$0] } ?? [])
  }

  init(_ file: FrozenText.Block, name: String, new: ValueCollector) {
    self.file = file
    self.name = name
    self.new = new
    scanner = SQLScanner(file.bytes.withoutByteOrderMark)
  }

  /// The words that start a statement where they start a line, since SQL Server needs no semicolons.
  static let statementWords: Set = [
    "insert", "replace", "create", "alter", "copy", "update", "delete", "truncate", "drop", "merge", "load", "go",
    "begin", "commit", "rollback", "use", "set", "if", "declare", "exec", "execute", "print", "pragma", "start", "lock",
    "comment", "select", "delimiter", "prompt", "rem", "call", "do", "while", "grant",
  ]
  /// What clients take to the end of the line, quotes and all.
  static let lineCommands: Set = [
    "rem", "remark", "prompt", "spool", "connect", "whenever", "source", "define",
  ]

  mutating func read(source: Int) throws -> [Table] {
    try scanner.advance()
    while token.kind != .end {
      line = token.line
      try readStatement()
    }
    guard recordCount > 0 else {
      let skipped = (tables + [script]).flatMap(\.caveats).min { $0.line < $1.line }
      throw DirectoryError(
        .unsupported, "this SQL has no rows that can be read" + (skipped.map { ": \($0.phrase)" } ?? ""),
        remedy: "Dump the database with its data, as INSERT or COPY statements that are in no procedure.",
        line: skipped?.line ?? 1)
    }
    try numberUndeclaredTables()
    noteUpserts()
    return tables.filter { !$0.lines.isEmpty || !$0.caveats.isEmpty }.map { $0.finish(file: name, source: source) }
  }

  private mutating func readStatement() throws {
    earlierSerials = serials.take() ?? earlierSerials
    if try scanner.take(";") || repeatInsertion() { return }
    guard token.kind == .word else { return try readNonWord() }
    let keyword = token.keyword
    if keyword == "source" || keyword.hasPrefix("@") && token.startsLine { noteInclusion() }
    if Self.lineCommands.contains(keyword) || keyword.hasPrefix("@") { return try scanner.skipLine() }
    if keyword == "delimiter" {
      let delimiter = scanner.restOfLine.trimmed
      scanner.delimiter = delimiter == ";" || delimiter.isEmpty ? nil : delimiter
      return try scanner.skipLine()
    }
    let start = scanner.start
    lastInsertion = nil
    try scanner.advance()
    switch keyword {
    case "begin", "else": return
    case "go":
      isConditional = false
      return
    case "if", "while", "with": isConditional = true
    case "use": database = token.value.lowercased()
    case "grant", "revoke", "deny":
      while !["to", "from"].contains(token.keyword), token.kind != .end { try scanner.advance() }
    case "insert" where !token.is("(") && !token.is(word: "on"), "replace" where token.isName:
      try readInsert(from: start)
    case "copy": return try readCopy()
    case "create": if try readCreate() { return }
    case "alter" where isAtAlteredRoutine(): return try skipRoutine()
    case "alter": try readAlter()
    case "comment": try readComment()
    case "set", "declare": try readAssignment()
    case "update": try readUpdate()
    case "delete", "truncate": try readDelete(keyword)
    default: try noteOther(keyword)
    }
    try skipStatement()
  }

  private mutating func readNonWord() throws {
    if token.is("\\") {
      let words = scanner.restOfLine.string.lowercased().split(separator: " ").map(String.init)
      if ["c", "connect"].contains(words.first) { database = words.last }
      if ["i", "ir", "include", "copy"].contains(words.first) { noteInclusion() }
      return try scanner.skipLine()
    }
    guard !token.is("(") || lastInsertion == nil else {
      throw fault("this row is outside any INSERT", "End the row above it with a comma, and not a semicolon.")
    }
    try scanner.advance()
  }

  private func noteInclusion() { script.note("another file is included here, and is not read", line: line) }

  // MARK: Shared by all statements

  /// Whether nothing more belongs to the statement. `SET` and `SELECT` may also go on with one.
  var isAtStatementEnd: Bool {
    if token.kind == .end || token.is(";") { return true }
    return token.startsLine && (token.is("/") || token.is(word: "end") || Self.statementWords.contains(token.keyword))
  }

  /// A change also ends it in the middle of a line: `IF NOT EXISTS (…) INSERT`.
  mutating func skipStatement() throws {
    var depth = 0
    while token.kind != .end, !token.is(";"),
      depth > 0 || !(isAtStatementEnd || Self.changeWords.contains(token.keyword))
    {
      if token.is("(") { depth += 1 }
      if token.is(")") { depth -= 1 }
      // `SELECT @boss = …` may have set it.
      if token.text.hasPrefix("@") { variables[token.keyword] = nil }
      // The next word of `ON DELETE` or `FOR UPDATE` starts nothing.
      let leadsOn = ["on", "key", "do", "for"].contains(token.keyword) || token.is(",")
      try scanner.advance()
      if leadsOn, token.kind == .word { try scanner.advance() }
    }
  }

  private static let changeWords: Set = ["insert", "update", "delete"]

  /// The parts of `[hr].[dbo].[Staff]`.
  mutating func qualifiedName() throws -> [String] {
    var parts: [String] = []
    while token.isName || (token.kind == .string && token.quote == .apostrophe) {
      parts.append(token.value)
      try scanner.advance()
      guard try scanner.take(".") else { break }
      _ = try scanner.take(".")
    }
    return parts
  }

  /// The table of this name, which is made if there is none.
  mutating func table(named parts: [String]) throws -> SQLTable {
    let schema = parts.dropLast().last?.lowercased()
    let namesakes = tablesByName[parts.last?.lowercased() ?? ""]?.suffix(Self.mostNamesakes) ?? []
    let known = namesakes.last { table in
      guard let schema else { return table.database == database || table.schema == database }
      return table.schema == schema || (table.schema == nil && (table.database == database || table.database == schema))
    }
    return try known ?? addTable(named: parts)
  }

  private static let mostNamesakes = 1000

  mutating func addTable(named parts: [String]) throws -> SQLTable {
    try Limit.columns.check(tables.count, line: line)
    let table = SQLTable(name: parts.last ?? "", schema: parts.dropLast().last?.lowercased(), database: database)
    tables.append(table)
    tablesByName[table.name.lowercased(), default: []].append(table)
    return table
  }

  func text(of value: Extent) -> Bytes { new[value] ?? file[value] }

  /// An error at the token, unless the file ends there.
  func fault(_ cause: String, _ remedy: Phrase) -> DirectoryError {
    guard token.kind != .end else {
      return .cutOff(inside: "the statement that starts on line \(line)", line: token.line)
    }
    return DirectoryError(.malformed, cause, remedy: remedy, line: token.line)
  }
}
