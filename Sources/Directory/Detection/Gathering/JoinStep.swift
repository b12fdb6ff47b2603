/// Adds the columns of a table to the records that its rows match. A record that several rows match gets all their
/// values.
struct JoinStep {
  private let join: TableLayout.Join
  private let table: Table
  private let tableName: String
  private let place: SourceLocation
  private let text: FrozenText
  /// The keys of the other kind of record. A row about one of those is no fault here.
  private let otherKeys: Column?

  init(_ join: TableLayout.Join, in named: NamedTables, otherKeys: Column?) {
    self.join = join
    self.otherKeys = otherKeys
    table = named.tables[join.table]
    tableName = String(TableNames(named).name(of: join.table).prefix { $0 != "." })
    place = named.sources[table.source]
    text = named.text
  }

  /// Returns the name that each added column has among the records, by its name in the table.
  func apply(to records: inout RecordSet, problems: inout [Problem]) throws -> [String: String] {
    let prefix = records.kind.mappingName + ".join"
    let subject = try table.columns.index(named: join.column, key: prefix + ".column")
    let keys = records.columns[try records.columns.index(named: join.key, key: prefix + ".key")]
    let resolver = try Resolver(Key(name: join.key), values: keys, text: text)
    let others = try otherKeys.map { try Resolver(Key(name: join.key), values: $0, text: text) }
    let sources = table.columns.indices.filter { $0 != subject }
    let names = newNames(of: sources, among: records)
    var added = names.map { Column(name: $0) }
    var unmatched: [Int] = []
    for row in rowsWithMainLinksFirst {
      let value = text[table.columns[subject][row]]
      let match = try resolver.resolve(value)
      if match == .missing, try others?.resolve(value) ?? .missing == .missing { unmatched.append(row) }
      for owner in owners(of: match) {
        for (position, source) in sources.enumerated() {
          for cell in table.columns[source].values(row) { added[position].put(cell, row: owner) }
        }
      }
    }
    for position in added.indices { added[position].finish() }
    records.columns += added
    // A table that records only look things up in, such as one of jobs, may well have rows to spare.
    let isLookUp = HeadingMeaning(heading: join.key).map { $0.attribute == .postID || $0.attribute == .title } == true
    if !isLookUp { report(unmatched, subject: table.columns[subject], in: &problems) }
    return Dictionary(zip(sources.map { table.columns[$0].name }, names)) { first, _ in first }
  }

  private func owners(of match: Resolver.Match) -> [Int] {
    if case .ambiguous(let rows) = match { return rows.map(Int.init) }
    return match.row.map { [$0] } ?? []
  }

  /// A column keeps its name unless the records have one like it. A person that a department is linked to is its
  /// `head`.
  private func newNames(of sources: [Int], among records: RecordSet) -> [String] {
    var taken = Set(records.columns.map(\.name))
    return sources.map { source in
      var name = table.columns[source].name
      let meaning = HeadingMeaning(heading: name)
      if records.kind == .department, meaning?.subject == .person, meaning?.isReference == true { name = "head" }
      return taken.insert(name).inserted ? name : "\(tableName).\(name)"
    }
  }

  private var rowsWithMainLinksFirst: [Int] {
    let rows = Array(0..<table.count)
    guard let flag = table.columns.first(where: { Vocabulary.has($0.name.matchKey, as: .mainFlag) }) else {
      return rows
    }
    let isMain = rows.map { Vocabulary.has(text[flag[$0]].string.matchKey, as: .yes) }
    return rows.filter { isMain[$0] } + rows.filter { !isMain[$0] }
  }

  private func report(_ unmatched: [Int], subject: Column, in problems: inout [Problem]) {
    var found = unmatched.map { row in
      let message = "the \(subject.name) of this link matches no record"
      return Problem(.warning, .missingLink, at: place.at(line: Int(table.lines[row])), message)
    }
    if let end = table.columns.first(where: { !$0.isEmpty && Vocabulary.has($0.name.matchKey, as: .endDate) }) {
      let message = "every row here is taken for a current link, whatever its \(end.name); export only the current rows"
      found.append(Problem(.warning, .uncertainMapping, at: place.at(line: Int(table.lines[0])), message))
    }
    // One table may be joined to both kinds.
    let known = Set(problems)
    problems += found.filter { !known.contains($0) }
  }
}
