/// Reads the tables that an SQL script makes and fills. Nothing is executed: it knows the few statements that dumps and
/// seed scripts are made of, and names any other that would change rows.
struct SQLReader {
  var scanner: SQLScanner
  let file: FrozenText.Block
  let new: ValueCollector
  private(set) var tables: [SQLTable] = []
  /// By name in lower case, both with and without its schema.
  private var tablesByName: [String: SQLTable] = [:]
  /// Holds the caveats that are about no one table.
  let script = SQLTable(name: "")
  var recordCount = 0
  var copies = CopiedCells()
  /// The last `INSERT` up to its values. Most dumps repeat it for each row.
  var lastInsertion: Insertion?
  var variables: [String: String] = [:]
  var sequences: [String: SQLTable.Counter] = [:]
  var lastSerial: Int?
  var index = SQLIndex()
  var expressionDepth = 0
  /// How far the file has been searched for the end of a batch.
  var knownBatchEnd = 0
  /// The line on which the statement starts.
  private(set) var line = 1
  private let name: String

  var token: SQLToken { scanner.token }
  var problems: [Problem] { script.problems(in: name) + (missingEnd.map { [$0] } ?? []) }

  /// mysqldump and pg_dump say when they have finished.
  private var missingEnd: Problem? {
    let text = scanner.text
    let opening = text.head(Self.markSize)
    let marks: [(opening: StaticString, end: StaticString)] = [
      ("-- MySQL dump 1", "-- Dump completed"), ("-- MariaDB dump 1", "-- Dump completed"),
      ("-- PostgreSQL database dump", "database dump complete"),
    ]
    guard let mark = marks.first(where: { opening.find(Bytes($0.opening)) != nil }) else { return nil }
    guard text.slice(max(0, text.count - Self.sampleSize)).find(Bytes(mark.end)) == nil else { return nil }
    let message: Phrase = "the dump lacks the comment that ends a whole one, so it may be cut off"
    var problem = Problem(.warning, .partialExport, at: SourceLocation(file: name, line: line), message)
    problem.showsCut = true
    return problem
  }

  init(_ file: FrozenText.Block, name: String, new: ValueCollector) {
    self.file = file
    self.name = name
    self.new = new
    scanner = SQLScanner(file.bytes.withoutByteOrderMark)
  }

  /// Whether the text starts with a comment or a statement, and goes on to make or fill a table.
  static func recognises(_ text: Bytes, isNamedSo: Bool) -> Bool {
    let opening = text.head(text.prefix(16).prefix(while: \.isLetter).count).string.lowercased()
    let opensWithWord =
      (statementWords.contains(opening) || lineCommands.contains(opening)) && text.count > opening.count
    let opensWithComment = text.hasPrefix("--") || text.hasPrefix("/*") || text.hasPrefix("#") || text.hasPrefix("\\")
    guard isNamedSo || opensWithComment || (opensWithWord && !text[opening.count].is(",")) else { return false }
    if isNamedSo, opensWithComment || opensWithWord { return true }
    return text.head(sampleSize).firstLines(.max).contains { line in
      let start = line.trimmed.head(longestOpening).string.lowercased()
      return ["create table ", "insert into ", "insert [", "replace into ", "copy "].contains(where: start.hasPrefix)
    }
  }

  private static let markSize = 200
  private static let longestOpening = 16
  private static let sampleSize = 1 << 16

  /// The words that start a statement where they start a line, since SQL Server needs no semicolons.
  static let statementWords: Set = [
    "insert", "replace", "create", "alter", "copy", "update", "delete", "truncate", "drop", "merge", "load", "go",
    "begin", "commit", "rollback", "use", "set", "if", "declare", "exec", "execute", "print", "pragma", "start", "lock",
    "comment", "select", "delimiter", "prompt", "rem", "call", "do",
  ]
  /// What clients take to the end of the line, quotes and all.
  private static let lineCommands: Set = [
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
    return tables.filter { !$0.lines.isEmpty || !$0.caveats.isEmpty }.map { $0.finish(file: name, source: source) }
  }

  private mutating func readStatement() throws {
    if try scanner.take(";") || repeatInsertion() { return }
    guard token.kind == .word else { return try readNonWord() }
    let keyword = token.keyword
    if Self.lineCommands.contains(keyword) { return try scanner.skipLine() }
    if keyword == "delimiter" {
      let delimiter = scanner.restOfLine.trimmed
      scanner.delimiter = delimiter == ";" || delimiter.isEmpty ? nil : delimiter
      return try scanner.skipLine()
    }
    let start = scanner.start
    lastInsertion = nil
    try scanner.advance()
    switch keyword {
    case "begin", "go", "else": return
    case "insert" where !token.is("(") && !token.is(word: "on"), "replace" where token.isName:
      try readInsert(from: start)
    case "copy": return try readCopy()
    case "create": if try readCreate() { return }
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
    if token.is("\\") { return try scanner.skipLine() }
    guard !token.is("(") || lastInsertion == nil else {
      throw fault("this row is outside any INSERT", "End the row above it with a comma, and not a semicolon.")
    }
    try scanner.advance()
  }

  // MARK: Shared by all statements

  /// Whether nothing more belongs to the statement. `SET` and `SELECT` may also go on with one.
  var isAtStatementEnd: Bool {
    if token.kind == .end || token.is(";") { return true }
    return token.startsLine && (token.is("/") || token.is(word: "end") || Self.statementWords.contains(token.keyword))
  }

  /// An `INSERT` also ends it in the middle of a line: `IF NOT EXISTS (…) INSERT`.
  mutating func skipStatement() throws {
    var depth = 0
    while token.kind != .end, !token.is(";"), depth > 0 || !(isAtStatementEnd || token.is(word: "insert")) {
      if token.is("(") { depth += 1 }
      if token.is(")") { depth -= 1 }
      // The next word of `ON DELETE` or `THEN UPDATE` starts nothing.
      let leadsOn = ["on", "key", "do", "for", "grant", "revoke"].contains(token.keyword) || token.is(",")
      try scanner.advance()
      if leadsOn, token.kind == .word { try scanner.advance() }
    }
  }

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
    let known = tablesByName[parts.joined(separator: ".").lowercased()] ?? tablesByName[parts.last?.lowercased() ?? ""]
    return try known ?? addTable(named: parts)
  }

  mutating func addTable(named parts: [String]) throws -> SQLTable {
    try Limit.columns.check(tables.count, line: line)
    let table = SQLTable(name: parts.last ?? "")
    tables.append(table)
    tablesByName[parts.joined(separator: ".").lowercased()] = table
    tablesByName[table.name.lowercased()] = table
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
