import Platform

/// Adds a sheet's columns to the nodes that its rows match. It never adds or removes a node.
struct SheetJoin {
  let link: JoinedSheet.Link
  private(set) var problems: [Problem] = []
  /// For each node its row, or -1.
  private var rows: [Int32]

  /// The rows whose key is that of someone with another name.
  private var strangers: Set<Int> = []

  private let sheet: JoinedSheet
  private let subjects: MatchKey
  private let place: SourceLocation

  private static let mostExamples = 5

  var matchCount: Int { rows.count { $0 >= 0 } }

  init(_ sheet: JoinedSheet, to tables: ByKind<NodeTable>, text: FrozenText, sources: [SourceLocation]) throws {
    let search = SheetKeySearch(sheet: sheet, tables: tables, text: text)
    let (link, key) = try search.find()
    self.link = link
    self.sheet = sheet
    subjects = search.rows(in: link.column)
    place = sources[sheet.table.source]

    var matcher = Matcher(leftCount: sheet.table.count, rightCount: key.count)
    var repeats: Set<Int> = []
    rows = []
    for form in [.exact, key.form] {
      let found = matcher.candidates(by: subjects.as(form), key.as(form))
      for pair in found.pairs { matcher.pair(Int(pair.left), Int(pair.right)) }
      for rivals in found.rivals {
        // A row that is there twice says nothing else the second time.
        guard rivals.rights.count == 1, rivals.lefts.allSatisfy({ isSame($0, rivals.lefts[0]) }) else {
          matcher.doubt(rivals)
          continue
        }
        matcher.pair(rivals.lefts[0], rivals.rights[0])
        repeats.formUnion(rivals.lefts)
      }
    }
    rows = matcher.backward
    guard matchCount > 0 || !matcher.rivals.isEmpty || sheet.table.count == 0 else {
      throw search.refusal(likeliest: link)
    }
    if link.kind == .person, let names = search.names { dropOtherNames(names, among: tables.people) }
    report(matcher, repeats: repeats)
  }

  /// A mistyped id would give a row to the wrong person, which only the name beside it shows.
  private mutating func dropOtherNames(_ names: MatchKey, among people: NodeTable) {
    let parts = inParallel(over: rows.count) { [rows] persons in
      persons.filter { rows[$0] >= 0 && !MatchKey.namesAgree(names[Int(rows[$0])], names.text[people.names[$0]]) }
    }
    for person in parts.joined() {
      strangers.insert(Int(rows[person]))
      rows[person] = -1
    }
  }

  private func isSame(_ row: Int, _ other: Int) -> Bool {
    sheet.table.columns.allSatisfy { column in
      column.values(row).elementsEqual(column.values(other)) { subjects.text[$0] == subjects.text[$1] }
    }
  }

  private mutating func report(_ matcher: Matcher, repeats: Set<Int>) {
    var reasons: [Int: String] = [:]
    let noun = link.kind.rawValue
    for rivals in matcher.rivals {
      let examples = rivals.lefts.prefix(Self.mostExamples).map { String(sheet.table.lines[$0]) }
      let lines = Wording.list(examples, of: rivals.lefts.count)
      let reason =
        rivals.rights.count > 1 ? "matches more than one \(noun)" : "is in several rows (\(lines)) that differ"
      for row in rivals.lefts { reasons[row] = reason }
    }
    for row in strangers { reasons[row] = "is that of someone with another name" }
    for row in matcher.forward.indices
    where strangers.contains(row) || matcher.forward[row] < 0 && !repeats.contains(row) {
      let message = "this row is not joined: its \(subjects.name) \(reasons[row] ?? "matches no \(noun)")"
      problems.append(Problem(.warning, .unmatchedRow, at: place.at(line: Int(sheet.table.lines[row])), message))
    }
  }

  func apply(to table: inout NodeTable, conventions: inout Conventions) {
    let first = table.fields.count
    var taken = Set(table.fields.map(\.name.matchKey) + DerivedNames.reserved)
    var fields: [Int: Int] = [:]
    for (index, source) in sheet.table.columns.enumerated() where index != link.column {
      var column = source.rearranged(rows)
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
        fields: first..<table.fields.count, source: sheet.table.source, rows: rows, lines: sheet.table.lines))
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
