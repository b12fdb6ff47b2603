/// The definition of a column or a constraint, or a list of options. Databases order their words in many ways, so it is
/// searched and not parsed.
struct SQLClause {
  let tokens: [SQLToken]

  private static let constraintWords: Set = ["constraint", "primary", "foreign", "unique", "check", "like", "default"]
  /// These may be the names of columns too.
  private static let indexWords: Set = ["key", "index", "fulltext", "spatial", "exclude", "period"]
  private static let countingWords: Set = [
    "auto_increment", "autoincrement", "identity", "serial", "bigserial", "smallserial", "serial4", "serial8",
    "nextval",
  ]

  /// `KEY by_name (name)` is one, and `key varchar(20)` is not.
  var isConstraint: Bool {
    let first = tokens[0].keyword
    let bracketed = tokens.drop { !$0.is("(") }.dropFirst().first
    return Self.constraintWords.contains(first) || (Self.indexWords.contains(first) && bracketed?.isName == true)
  }

  /// In SQLite, an `INTEGER PRIMARY KEY` counts too.
  var countsByItself: Bool {
    let words = tokens.dropFirst().map(\.keyword)
    let isWholeNumber = words.first == "integer" || words.first == "int"
    return words.contains(where: Self.countingWords.contains) || (isWholeNumber && words.contains("primary"))
  }

  /// The column of `FOREIGN KEY (boss)`, if there is just one.
  var foreignKey: String? {
    let columns = after("foreign").drop { !$0.is("(") }.dropFirst().prefix { !$0.is(")") }
    return columns.count == 1 ? columns.first?.value : nil
  }

  /// The last part of the name after `REFERENCES`.
  var referencedTable: String? {
    var rest = after("references")
    while rest.dropFirst().first?.is(".") == true { rest = rest.dropFirst(2) }
    return rest.first?.value
  }

  var inheritedTable: String? { after("inherits").prefix { !$0.is(",") && !$0.is(")") }.last?.value }

  /// The literal in `COMMENT='Staff'` or `DEFAULT ((1))`.
  func value(after word: StaticString) -> String? {
    let next = after(word).first { !$0.is("=") && !$0.is("(") && !$0.is(word: "with") && !$0.is(word: "by") }
    return next.flatMap { $0.isLiteral || $0.is(word: "true") || $0.is(word: "false") ? $0.value : nil }
  }

  func name(after word: StaticString) -> String? { after(word).first?.value }

  /// The counter as `AUTO_INCREMENT=100`, `IDENTITY(100,10)` or `START WITH 100 INCREMENT BY 10` leaves it.
  func counter(from old: SQLTable.Counter) -> SQLTable.Counter {
    let start = value(after: "auto_increment") ?? value(after: "identity") ?? value(after: "start")
    let second = after("identity").prefix(4).drop { !$0.is(",") }.dropFirst().first?.value
    let step = value(after: "increment") ?? second
    return SQLTable.Counter(next: start.flatMap { Int($0) } ?? old.next, step: step.flatMap { Int($0) } ?? old.step)
  }

  /// What follows the last use of a word, since a column may be called `comment`.
  private func after(_ word: StaticString) -> ArraySlice<SQLToken> {
    tokens.lastIndex { $0.is(word: word) }.map { tokens[($0 + 1)...] } ?? []
  }
}
