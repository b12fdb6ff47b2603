/// A table of a dump, while statements fill and change it.
final class SQLTable {
  struct Field {
    var column: Column
    /// Its value in a row that gives none.
    var preset = Extent.empty
    var comment: String?
    /// The table that it is a foreign key to.
    var referenced: String?
    /// What `UPDATE` has put in place of the column's values, by row.
    var changes: [Int: Extent] = [:]

    subscript(row: Int) -> Extent { changes[row] ?? column[row] }
  }

  /// The numbers that a sequence, or a column that counts by itself, gives out.
  struct Counter {
    var next = 1
    var step = 1

    mutating func take() -> Int {
      defer { next &+= step }
      return next
    }
  }

  let name: String
  /// In lower case: what stood before its name, and what was in use when it was made.
  let schema: String?
  let database: String?
  // The runtime's exclusivity check would cost more than reading a short value.
  @exclusivity(unchecked) var fields: [Field] = []
  @exclusivity(unchecked) var lines: [UInt32] = []
  /// The fields in the order in which a row gives them.
  @exclusivity(unchecked) var order: [Int] = []
  var comment: String?
  /// Whether `CREATE TABLE` has said what its columns are, and whether they are only numbered.
  var isDeclared = false
  var isUnheaded = false
  /// Whether its rows had no ids, and were given them here.
  var isNumbered = false
  /// Where it was dropped. Its rows go only if it is made again: a lesson's script drops its tables at the end.
  var dropLine: Int?
  /// The first statement that would overwrite a row with the same key.
  var upsertLine: Int?
  /// The field that counts by itself.
  @exclusivity(unchecked) var serial: Int?
  @exclusivity(unchecked) var counter = Counter()
  /// What was not carried out, each with its first line.
  private(set) var caveats: [(line: Int, phrase: String, count: Int)] = []
  private var places: [String: Int] = [:]

  init(name: String, schema: String?, database: String?) {
    self.name = name
    self.schema = schema
    self.database = database
  }

  func field(named name: String) -> Int? { places[name.lowercased()] }

  /// The field of this name, which is added if there is none.
  func addField(named name: String, line: Int) throws -> Int {
    if let known = field(named: name) { return known }
    try Limit.gridColumns.check(fields.count + 1, line: line)
    places[name.lowercased()] = fields.count
    order.append(fields.count)
    fields.append(Field(column: Column(name: name.tidied)))
    return fields.count - 1
  }

  func note(_ phrase: String, line: Int) {
    guard let index = caveats.firstIndex(where: { $0.phrase == phrase }) else {
      return caveats.append((line, phrase, 1))
    }
    caveats[index].count += 1
  }

  /// Leaves nothing of it to be read.
  func forget() {
    lines = []
    caveats = []
    dropLine = nil
  }

  /// Gives up its rows.
  func finish(file: String, source: Int) -> Table {
    if let dropLine { note("DROP TABLE \(name) is not carried out", line: dropLine) }
    var table = Table(name: name.tidied, source: source, isList: true, lines: lines)
    var declaration = TableDeclaration()
    declaration.comment = comment
    declaration.caveats = problems(in: file)
    if isNumbered {
      let message: Phrase = "the rows of \(name) have no ids and no CREATE TABLE, so they are numbered from 1"
      declaration.caveats.append(
        Problem(.notice, .uncertainMapping, at: SourceLocation(file: file, line: Int(lines[0])), message))
    }
    while var field = fields.popLast() {
      field.column.finish()
      declaration.columnComments[field.column.name] = field.comment
      declaration.references[field.column.name] = field.referenced
      table.columns.append(
        field.changes.isEmpty ? field.column : Column(name: field.column.name, values: lines.indices.map { field[$0] }))
    }
    table.columns.reverse()
    table.declaration = declaration
    return table
  }

  func problems(in file: String) -> [Problem] {
    caveats.map { line, phrase, count in
      let others = count > 1 ? " (and \(Wording.number(count - 1)) more like it)" : ""
      let message: Phrase = "\(phrase)\(others); for the exact rows, load this into a database and dump that"
      return Problem(.warning, .skippedStatement, at: SourceLocation(file: file, line: line), message)
    }
  }
}
