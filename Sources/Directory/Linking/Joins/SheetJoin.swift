import Platform

/// Adds a sheet's columns to the nodes that its rows match. It never adds or removes a node.
struct SheetJoin {
  let link: JoinedSheet.Link
  private(set) var problems: [Problem] = []
  private var join: Join
  /// Why each row that matches somebody is not joined.
  private var reasons: [Int: String] = [:]

  private let sheet: JoinedSheet
  private let subjects: MatchKey
  private let place: SourceLocation

  private static let mostExamples = 5

  var matchCount: Int { join.firstRows.count { $0 >= 0 } }

  init(_ sheet: JoinedSheet, to tables: ByKind<NodeTable>, text: FrozenText, sources: [SourceLocation]) throws {
    let search = SheetKeySearch(sheet: sheet, tables: tables, text: text)
    let (link, key) = try search.find()
    self.link = link
    self.sheet = sheet
    subjects = search.rows(in: link.column)
    place = sources[sheet.table.source]

    join = Join(rows: subjects, to: key)
    guard matchCount > 0 || sheet.table.count == 0 else { throw search.refusal(likeliest: link) }
    dropDoubtfulRows()
    if link.kind == .person, let names = search.names { dropOtherNames(names, among: tables.people) }
    for row in join.isMatched.indices where !join.isMatched[row] || (!reasons.isEmpty && reasons[row] != nil) {
      let reason = reasons[row] ?? "matches no \(link.kind.rawValue)"
      let message: Phrase = "this row is not joined: its \(subjects.name) \(reason)"
      problems.append(Problem(.warning, .unmatchedRow, at: place.at(line: Int(sheet.table.lines[row])), message))
    }
  }

  /// A row that is there twice says nothing else the second time. Rows that differ, or fit several, go to nobody.
  private mutating func dropDoubtfulRows() {
    for (node, rows) in join.severalRows {
      let areSame = rows.allSatisfy { isSame($0, rows[0]) }
      join.keep(areSame ? [rows[0]] : [], of: node)
      guard !areSame else { continue }
      let lines = Wording.list(rows.prefix(Self.mostExamples).map { String(sheet.table.lines[$0]) }, of: rows.count)
      for row in rows { reasons[row] = "is in several rows (\(lines)) that differ" }
    }
    guard !join.sharedRows.isEmpty else { return }
    for row in join.sharedRows { reasons[row] = "matches more than one \(link.kind.rawValue)" }
    for (node, row) in join.firstRows.enumerated() where join.sharedRows.contains(Int(row)) { join.keep([], of: node) }
  }

  /// A mistyped id would give a row to the wrong person, which only the name beside it shows.
  private mutating func dropOtherNames(_ names: MatchKey, among people: NodeTable) {
    let rows = join.firstRows
    let parts = inParallel(over: rows.count) { persons in
      persons.filter { rows[$0] >= 0 && !MatchKey.namesAgree(names[Int(rows[$0])], names.text[people.names[$0]]) }
    }
    for person in parts.joined() {
      reasons[Int(rows[person])] = "is that of someone with another name"
      join.keep([], of: person)
    }
  }

  private func isSame(_ row: Int, _ other: Int) -> Bool {
    sheet.table.columns.allSatisfy { column in
      column.values(row).elementsEqual(column.values(other)) { subjects.text[$0] == subjects.text[$1] }
    }
  }

  func apply(to table: inout NodeTable, conventions: inout Conventions) {
    let first = table.fields.count
    var taken = Set(table.fields.map(\.name.matchKey) + DerivedNames.reserved)
    var fields: [Int: Int] = [:]
    for (index, source) in sheet.table.columns.enumerated() where index != link.column {
      var column = join.carrying(source)
      let fullName = "\(sheet.prefix).\(source.name)"
      if !taken.insert(source.name.matchKey).inserted {
        column.name = fullName
      } else if !taken.contains(fullName.matchKey), conventions.aliases[fullName.matchKey] == nil {
        conventions.aliases[fullName.matchKey] = source.name
      }
      fields[index] = table.fields.count
      table.fields.append(column)
    }
    table.labelFields.formUnion(sheet.roles.labelColumns.compactMap { fields[$0] })
    table.joins.append(
      NodeTable.Join(
        fields: first..<table.fields.count, source: sheet.table.source, rows: join.firstRows, lines: sheet.table.lines))
    if link.kind == .person { adoptRoles(in: &table, fields: fields) }
  }

  /// Phone numbers, further names and units add to those that there are. Any other role is taken only if it is open.
  private func adoptRoles(in table: inout NodeTable, fields: [Int: Int]) {
    for role in Role.ofFields + Role.ofJoinedStatuses + [.title, .email, .login] {
      guard let own = sheet.roles[role]?.expression.columns.compactMap({ fields[$0] }), !own.isEmpty else { continue }
      let isShared = role == .phone || role == .otherName || Role.ofUnits.contains(role)
      guard isShared || table.fieldsOfRoles[role] == nil else { continue }
      table.fieldsOfRoles[role, default: []] += own
      if role == .title { table.titles = table.fields[own[0]] }
      if role == .email { table.emails = table.fields[own[0]] }
      if role == .login { table.logins = table.fields[own[0]] }
      if role == .title || role == .email { table.absorbedFields.insert(own[0]) }
    }
  }
}
