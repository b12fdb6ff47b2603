/// Explains why no directory was found in a file.
enum Unrecognised {
  /// Keys that mark an API's reply as an error.
  private static let errorKeys: Set = [
    "error", "errors", "errcode", "errorcode", "errmsg", "errorsummary", "message", "msg", "detail",
  ]
  /// An object with no more values than this, and no list, is only the frame of an export. An error has few entries.
  private static let mostFrameValues = 3
  private static let mostListed = 40
  private static let longestHeading = 40

  static func error(for document: Document, in named: NamedTables) -> DirectoryError {
    if let reply = errorReply(document, in: named) { return reply }
    let file = document.input.name
    let filled = document.tables.filter { named.tables[$0].count > 0 && !named.tables[$0].columns.isEmpty }
    let lists = filled.filter { named.tables[$0].isList }
    let largest = (lists.isEmpty ? filled : lists).map { named.tables[$0] }.max { $0.count < $1.count }
    guard let table = largest,
      !lists.isEmpty || !document.syntax.isLikeJSON || table.columns.count(where: { !$0.isEmpty }) > mostFrameValues
    else {
      return DirectoryError(
        .malformed, "the file holds no records: it is empty but for its frame",
        remedy: "Export it again, and check the export's filters.", file: file, line: 1)
    }
    let names = TableNames(named)
    let others =
      filled.count > 1 ? Wording.list(filled.prefix(mostListed).map { names.name(of: $0) }, of: filled.count) : nil
    return nameless(
      table.columns, isGrid: table.isGrid, otherTables: others,
      at: SourceLocation(file: file).at(line: Int(table.lines[0])))
  }

  /// The error for records that nothing names.
  static func nameless(_ columns: [Column], isGrid: Bool, otherTables: String? = nil, at place: SourceLocation)
    -> DirectoryError
  {
    var remedy: Phrase =
      "Say what the columns are, as in \(map: "people.name=COLUMN") \(map: "people.id=COLUMN") \(map: "people.manager=COLUMN")."
    if isGrid { remedy += "\nIf the first row is a record, add \(.noHeader): the columns are then called 1, 2, …" }
    if let otherTables {
      remedy += "\nChoose a table with \(map: "people=TABLE") or \(map: "departments=TABLE"): \(otherTables)"
    }
    let headings = columns.prefix(mostListed).map { DisplayWidth.cut($0.name, to: longestHeading) }
    return DirectoryError(
      .notUnderstood,
      "no column is recognised as a name; the columns are: \(Wording.list(headings, of: columns.count))",
      remedy: remedy, file: place.file, line: place.line)
  }

  /// The error for a small document that is an API's refusal, or nil.
  static func errorReply(_ document: Document, in named: NamedTables) -> DirectoryError? {
    let tables = named.tables[document.tables]
    guard document.syntax == .json || document.syntax == .xml, tables.allSatisfy({ $0.count <= mostFrameValues }) else {
      return nil
    }
    let keys = tables.flatMap { [$0.name] + $0.columns.map(\.name) }.map(\.matchKey)
    let hasList = tables.contains { $0.isList && !errorKeys.contains($0.name.matchKey) && $0.name != "details" }
    guard !hasList, keys.contains(where: errorKeys.contains),
      !tables.contains(where: { holdsRecord($0, text: named.text) })
    else { return nil }
    let said = tables.flatMap(\.columns).filter { errorKeys.contains($0.name.matchKey) }.map {
      named.text[$0[0]].string
    }
    guard !said.contains(where: { ["ok", "success"].contains($0.lowercased()) }) else { return nil }
    return DirectoryError(
      .unsupported,
      "this is an error reply, saved in place of the export: \(Wording.quoted(said.joined(separator: ", ")))",
      remedy: "Check the request and its credentials, and export again.", file: document.input.name, line: 1)
  }

  private static func holdsRecord(_ table: Table, text: FrozenText) -> Bool {
    let subject = HeadingMeaning.subject(ofTable: table.name)
    let evidence = TableEvidence(fields: table.fields(in: text))
    return (subject != nil && subject != .other) || evidence.hasPersonName || evidence.hasJobTitle
      || evidence.hasPersonID
  }
}
