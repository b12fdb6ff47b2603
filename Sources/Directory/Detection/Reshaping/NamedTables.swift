/// The tables once they have been reshaped, so that every column has a name and every list of records is one table.
///
/// Reshaping goes by structure, and happens whether or not a mapping turns detection off.
struct NamedTables {
  var text: FrozenText
  let sources: [SourceLocation]
  var documents: [Document]
  /// Each comes after the one that it was found in.
  var tables: [Table]
  /// The keys of objects that were gathered into one table, in lower case, by which a mapping may still name it.
  var aliases: [String: Int] = [:]
  /// The line of each grid's headings, or nil for one that was found to have none.
  private(set) var headerLines: [Int: Int?] = [:]

  init(_ source: consuming SourceTables) {
    text = source.text
    sources = source.sources
    documents = source.documents
    tables = source.tables
    source.tables = []
  }

  mutating func reshape(mapping: Mapping, dialect: Dialect?) throws {
    for document in documents where !document.input.isFromFolder {
      if let reply = Unrecognised.errorReply(document, in: self) { throw reply }
    }
    for index in tables.indices {
      try SplitDates.join(in: &tables[index], text: &text)
      LabelledIDs.split(in: &tables[index], text: text)
      let isInRecords = tables[index].parent.map { tables[$0].isList || tables[$0].count > 1 } ?? false
      LabelledValues.pivot(&tables[index], isInRecords: isInRecords, text: text)
    }
    LabelledValues.dropCaptions(in: &tables)
    for pick in dialect?.picks ?? [] { pick.apply(to: &tables, text: text) }
    BareNames.adopt(in: &self)
    for document in documents { ManagerChain.unfold(document, in: &tables) }
    try KeyedObjects.gather(in: &self)
    for (index, document) in grids {
      dropBlankRows(of: index)
      guard mapping.forFiles([document.input.name])["separator"] == nil else { continue }
      QuotedLines.split(&tables[index], text: text)
      dropBlankRows(of: index)
    }
  }

  /// Readers leave them out, but for an empty list and for a row that held only a space which Unicode knows.
  private mutating func dropBlankRows(of index: Int) {
    let rowCount = tables[index].count
    guard !tables[index].columns.contains(where: { $0.filled == rowCount }) else { return }
    var hasValue = [Bool](repeating: false, count: rowCount)
    for column in tables[index].columns { column.forEachFirstValue { row, _ in hasValue[row] = true } }
    guard hasValue.contains(false) else { return }
    let keptRows = hasValue.indices.filter { hasValue[$0] }
    var newRows = [Int32](repeating: -1, count: rowCount)
    for (newRow, row) in keptRows.enumerated() { newRows[row] = Int32(newRow) }
    tables[index].select(newRows)
  }

  private var grids: [(index: Int, document: Document)] {
    documents.flatMap { document in document.tables.filter { hasHeadings($0, of: document) }.map { ($0, document) } }
  }

  /// For each grid, the rows that could hold its headings. Nil is none.
  func headerCandidates(mapping: Mapping) throws -> [[Candidate<Int?>]] {
    try grids.map { index, document in
      let file = document.input.name
      return try HeaderRow(of: tables[index], text: text).candidates(mapping: mapping.forFiles([file]), file: file)
    }
  }

  mutating func takeHeadings(_ rows: [Int?], mapping: Mapping, notes: inout ReadingNotes) {
    for ((index, document), row) in zip(grids, rows) {
      var finder = HeaderFinder(take(table: index), text: text, place: sources[tables[index].source])
      let named = mapping.forFiles([document.input.name]).namedColumns
      tables[index] = finder.table(header: row, named: named, unfinishedRow: document.unfinishedRow)
      notes.problems += finder.problems
      notes.skippedRows += finder.skipped
      headerLines[index] = .some(finder.headerLine)
    }
  }

  /// Reshapes the tables, and takes the likeliest headings without trying any others.
  mutating func reshapeWithHeadings(mapping: Mapping, dialect: Dialect?, notes: inout ReadingNotes) throws {
    try reshape(mapping: mapping, dialect: dialect)
    takeHeadings(try headerCandidates(mapping: mapping).map(Chooser().choose), mapping: mapping, notes: &notes)
  }

  /// Takes all the tables away, as `take` does one.
  mutating func takeAll() -> NamedTables {
    defer { tables = [] }
    return self
  }

  /// Takes a table's columns away, so that their new owner can change them without a copy.
  mutating func take(table index: Int) -> Table {
    defer { tables[index].columns = [] }
    return tables[index]
  }

  func file(of table: Int) -> String { sources[tables[table].source].file }

  func isSheet(_ table: Int) -> Bool { sources[tables[table].source].sheet != nil }

  /// Whether its file's name may speak for it, as it does not for a sheet or a table of a database.
  func goesByFileName(_ table: Int) -> Bool { !isSheet(table) && tables[table].declaration == nil }

  /// The name of a table's file, without its folder and its ending.
  func fileStem(of table: Int) -> String {
    let name = file(of: table).split(separator: "/").last ?? ""
    return String(name.lastIndex(of: ".").map { name[..<$0] } ?? name)
  }

  /// Where a table's first record is.
  func location(of table: Int) -> SourceLocation {
    sources[tables[table].source].at(line: Int(tables[table].lines.first ?? 1))
  }

  /// The tables that one lies in, the nearest first.
  func ancestors(of index: Int) -> [Int] { Array(sequence(first: index) { tables[$0].parent }.dropFirst()) }

  /// For each table, those directly inside it.
  var children: [[Int]] {
    var children = [[Int]](repeating: [], count: tables.count)
    for (index, table) in tables.enumerated() { if let parent = table.parent { children[parent].append(index) } }
    return children
  }

  /// Whether a table is a grid with headings among its rows. Lists of lists inside records, such as coordinates, are
  /// not.
  private func hasHeadings(_ index: Int, of document: Document) -> Bool {
    let table = tables[index]
    guard table.isGrid, !table.columns.isEmpty, table.parent.map({ tables[$0].isList }) != true else { return false }
    return table.columns.contains { !$0.isEmpty } && !tables[document.tables].contains { $0.parent == index }
  }
}

extension Table {
  /// What its reader sees it called.
  var label: String { title ?? name }

  /// The rows at which the entries of another record start.
  var firstRowsOfContainers: [Int] { containers.indices.filter { $0 == 0 || containers[$0] != containers[$0 - 1] } }

  /// Adds a column that has one value in every row.
  mutating func addColumn(_ name: String, allHolding value: String, text: inout FrozenText) throws {
    columns.append(Column(name: name, values: Array(repeating: try text.adding(value), count: count)))
  }
}

extension FrozenText {
  /// Stores one more value, and returns where it is.
  mutating func adding(_ value: String) throws -> Extent {
    var builder = TextBuilder(after: self)
    let extent = try builder.add(value)
    append(builder)
    return extent
  }
}
