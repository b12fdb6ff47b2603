/// Reads every table of a SQLite database. Views and virtual tables are programs, and are not run.
struct SQLiteReader {
  private let database: SQLiteDatabase
  private let new: ValueCollector
  private let name: String
  private var recordCount = 0
  /// Whether the table so far has text that is not UTF-8.
  private var hasStrayBytes = false
  private(set) var binaryFields: Set<String> = []

  /// A blob of this size is a UUID, which rows are linked by.
  private static let keySize = 16

  init(_ file: ByteBuffer, input: Input, new: ValueCollector) throws {
    database = try SQLiteDatabase(file, path: input.path)
    name = input.name
    self.new = new
  }

  mutating func read(firstSource: Int) throws -> [Table] {
    var names: [String] = []
    try database.query("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0") {
      if !$0[0].hasPrefix("sqlite_") { names.append($0[0].string) }
    }
    return try names.enumerated().map { try table(named: $1, source: firstSource + $0) }
  }

  private mutating func table(named name: String, source: Int) throws -> Table {
    let quoted = "\"" + name.replacing("\"", with: "\"\"") + "\""
    var table = Table(name: name.tidied, source: source, isList: true)
    try database.query("SELECT * FROM \(quoted)") { row in
      if table.count == 0 { table.columns = (0..<row.count).map { Column(name: row.name($0).tidied) } }
      recordCount += 1
      try Limit.records.check(recordCount)
      for column in 0..<row.count { table.columns[column].put(try value(in: row, column: column), row: table.count) }
      table.lines.append(UInt32(table.count + 1))
    }
    for column in table.columns.indices { table.columns[column].finish() }

    var declaration = TableDeclaration()
    // Its columns are an id, a number within the key, the other table, and the column in this one.
    try database.query("PRAGMA foreign_key_list(\(quoted))") { declaration.references[$0[3].string] = $0[2].string }
    if hasStrayBytes {
      let place = SourceLocation(file: self.name, sheet: table.name)
      let message: Phrase = "some text in \(table.name) is not UTF-8, and was read as Latin-1"
      declaration.caveats = [Problem(.warning, .assumedEncoding, at: place, message)]
    }
    hasStrayBytes = false
    table.declaration = declaration
    return table
  }

  private mutating func value(in row: SQLiteDatabase.Row, column: Int) throws -> Extent {
    let isBlob = row.isBlob(column)
    let stored = row[column]
    let isText = UTF8Survey(stored).invalid == 0 && !(isBlob && stored.contains { $0 < .space && !$0.isSpace })
    if isBlob, !isText {
      if stored.count == Self.keySize {
        return try new.add(stored.map { String($0 >> 4, radix: 16) + String($0 & 15, radix: 16) }.joined())
      }
      binaryFields.insert(row.name(column))
      return .empty
    }
    try Limit.fieldSize.check(stored.count)
    guard !isText else { return try new.add(stored) }
    hasStrayBytes = true
    return try new.add { buffer in for byte in stored { buffer.append(scalar: UInt32(byte)) } }
  }
}
