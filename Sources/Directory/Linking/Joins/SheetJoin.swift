import Platform

/// Adds a sheet's columns to the nodes that its rows match. It never adds or removes a node.
struct SheetJoin {
  let link: JoinedSheet.Link
  private(set) var problems: [Problem] = []
  /// What became of several rows about one node, if there are any.
  private(set) var several: JoinedSheet.Several?
  /// Its records are the nodes, or for a lookup its keys.
  private var join: Join
  private let lookup: Lookup?
  /// Why each row that matches somebody is not joined.
  private var reasons: [Int: String] = [:]
  private var doubt: DirectoryError?

  private let sheet: JoinedSheet
  private let text: FrozenText
  private let place: SourceLocation

  private static let mostExamples = 5

  init(
    _ sheet: JoinedSheet, to tables: ByKind<NodeTable>, text: FrozenText, sources: [SourceLocation],
    conventions: Conventions
  )
    throws
  {
    self.sheet = sheet
    self.text = text
    place = sources[sheet.table.source]
    let search = SheetKeySearch(sheet: sheet, tables: tables, text: text)
    let lookups = LookupSearch(sheet: sheet, people: tables.people, text: text)
    var keys = try lookups.plainKeys()
    var found: (link: JoinedSheet.Link, key: MatchKey)?
    if keys == nil {
      let outcome = Result { try search.find() }
      found = try? outcome.get()
      if found.map(search.isOfOwnKey) != true { keys = lookups.likelyKeys(against: found?.link) }
      if keys == nil { found = try outcome.get() }
    }

    if let found, keys == nil {
      link = found.link
      lookup = nil
      join = Join(rows: search.rows(in: link.columns[0]), to: found.key, sharingRows: false)
      guard join.isMatched.contains(true) || sheet.table.count == 0 else {
        throw search.refusal(likeliest: link)
      }
    } else {
      let lookup = Lookup(keys ?? [], in: sheet, text: text)
      let names = lookup.keys.map { ExpressionParser.protecting("source." + tables.people.fields[$0.field].name) }
      link = JoinedSheet.Link(columns: lookup.keys.map(\.column), kind: .person, key: names.joined(separator: "+"))
      self.lookup = lookup
      join = lookup.join
    }
    settleSeveralRows(conventions: conventions)
    for row in join.sharedRows { reasons[row] = "matches more than one \(link.kind.rawValue)" }
    if link.kind == .person, lookup == nil, let names = search.names { dropOtherNames(names, among: tables.people) }
    for row in join.isMatched.indices where !join.isMatched[row] || (!reasons.isEmpty && reasons[row] != nil) {
      let reason = reasons[row] ?? "matches no \(link.kind.rawValue)"
      let message: Phrase = "this row is not joined: its \(keyName) \(reason)"
      problems.append(Problem(.warning, .unmatchedRow, at: place.at(line: Int(sheet.table.lines[row])), message))
    }
  }

  var matchCount: Int { join.firstRows.count { $0 >= 0 } + join.severalRows.values.reduce(0) { $0 + $1.count - 1 } }

  private var keyName: String { link.columns.map { sheet.table.columns[$0].name }.joined(separator: " and ") }

  /// Payments are all kept, and of a history the row in effect. Rows that are only there twice are neither.
  private mutating func settleSeveralRows(conventions: Conventions) {
    let differing = join.severalRows.filter { _, rows in rows.contains { !isSame($0, rows[0]) } }
    let isGiven = sheet.isSeveralGiven && !join.severalRows.isEmpty
    several = differing.isEmpty && !isGiven ? nil : sheet.several
    // Payments that are still to come count, unless another day is asked about.
    if several == .add, conventions.day == .today || sheet.dateColumn == nil { return }
    if several != nil, keepRowsInEffect(conventions: conventions) { return }
    several = nil
    for (node, rows) in join.severalRows { join.keep(differing[node] == nil ? [rows[0]] : [], of: node) }
    for rows in differing.values {
      let lines = Wording.list(rows.prefix(Self.mostExamples).map { String(sheet.table.lines[$0]) }, of: rows.count)
      for row in rows { reasons[row] = "is in several rows (\(lines)) that differ" }
    }
    guard doubt == nil, let row = differing.values.joined().min() else { return }
    doubt = DirectoryError(
      .invalidRequest, "its \(keyName) \(reasons[row] ?? ""), so a figure cannot tell which of them count",
      remedy: "Pass \(map: "\(sheet.file):join.several=add") if they are payments, or "
        + "\(map: "\(sheet.file):join.several=last") if the last one holds.", file: place.file,
      line: Int(sheet.table.lines[row]))
  }

  /// Keeps each record's payments so far, or its latest row that has started, or without dates its last.
  /// Returns false if a date is in doubt.
  private mutating func keepRowsInEffect(conventions: Conventions) -> Bool {
    let column = sheet.dateColumn.map { sheet.table.columns[$0] } ?? Column()
    let days = TypedValues(
      .date, sense: .start, count: sheet.table.count, source: { _ in 0 },
      givenHabits: [conventions.habits[sheet.table.source]],
      cells: { [text] rows, body in
        for row in rows where !column[row].isEmpty { body(row, text[column[row]]) }
      })
    if let open = days.unsettled.first {
      let cause = CellType.date.doubt(
        about: open.readings, written: Wording.quoted(text[column[open.slot]].string), in: column.name)
      doubt = DirectoryError(
        .invalidRequest, cause, remedy: "Pass \(map: "\(sheet.file):dates=dmy") or \(map: "\(sheet.file):dates=mdy").",
        file: place.file, line: Int(sheet.table.lines[open.slot]))
      return false
    }
    for (record, first) in join.firstRows.enumerated() where first >= 0 {
      let started = (join.severalRows[record] ?? [Int(first)]).filter { days[$0] ?? 0 <= conventions.day.value }
      let latest = started.max { (days[$0] ?? 0, $0) < (days[$1] ?? 0, $1) }
      join.keep(several == .add ? started : latest.map { [$0] } ?? [], of: record)
    }
    return true
  }

  /// A mistyped id would give a row to the wrong person, which only the name beside it shows.
  private mutating func dropOtherNames(_ names: MatchKey, among people: NodeTable) {
    @Sendable func agrees(_ row: Int, with person: Int) -> Bool {
      MatchKey.namesAgree(names[row], names.text[people.names[person]])
    }
    let firsts = join.firstRows
    let parts = inParallel(over: firsts.count) { persons in
      persons.filter { firsts[$0] >= 0 && !agrees(Int(firsts[$0]), with: $0) }
    }
    for person in Set(parts.joined()).union(join.severalRows.keys) {
      let rows = join.severalRows[person] ?? [Int(firsts[person])]
      for row in rows where !agrees(row, with: person) { reasons[row] = "is that of someone with another name" }
      join.keep(rows.filter { agrees($0, with: person) }, of: person)
    }
  }

  private func isSame(_ row: Int, _ other: Int) -> Bool {
    sheet.table.columns.allSatisfy { column in
      column.values(row).elementsEqual(column.values(other)) { text[$0] == text[$1] }
    }
  }

  func apply(to table: inout NodeTable, conventions: inout Conventions) {
    let first = table.fields.count
    var taken = Set(table.fields.map(\.name.matchKey) + DerivedNames.reserved)
    var fields: [Int: Int] = [:]
    for (index, source) in sheet.table.columns.enumerated() where index != link.columns[0] {
      var column = join.carrying(source)
      if several == .add, !sheet.paymentColumns.contains(index) { column = withoutRepeats(column) }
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
    var joined = NodeTable.Join(
      fields: first..<table.fields.count, source: sheet.table.source, rows: join.firstRows, lines: sheet.table.lines)
    joined.doubt = doubt
    if several == .add { joined.addedFields = Set(sheet.paymentColumns.compactMap { fields[$0] }) }
    if let lookup {
      joined.lookUp = { [columns = table.fields[joined.fields], rows = join.firstRows] people, text in
        let records = lookup.records(of: people, text: text)
        let byPost = lookup.recordsOfPosts(of: people, text: text)
        let own = columns.map { column in
          let firsts = column.rearranged(records)
          return byPost.isEmpty ? firsts : firsts.replacing(lists: byPost.mapValues { $0.flatMap(column.values) })
        }
        return (records.map { $0 < 0 ? -1 : rows[Int($0)] }, own)
      }
    }
    table.joins.append(joined)
    table.lookUp(table.joins.count - 1, text: text)
    adoptRoles(in: &table, fields: fields)
  }

  /// What is the same on each of someone's payments, as their salary is, is one value.
  private func withoutRepeats(_ column: Column) -> Column {
    let alike = join.severalRows.keys.filter { node in column.values(node).allSatisfy { text[$0] == text[column[node]] }
    }
    return column.replacing(Dictionary(uniqueKeysWithValues: alike.map { ($0, column[$0]) }))
  }

  /// Phone numbers, further names and units add to those that there are. Any other role is taken only if it is open.
  private func adoptRoles(in table: inout NodeTable, fields: [Int: Int]) {
    for role in link.kind == .person ? Role.ofFields + Role.ofJoinedStatuses + [.title, .email, .login] : Role.ofUnits {
      guard let own = sheet.roles[role]?.expression.columns.compactMap({ fields[$0] }), !own.isEmpty else { continue }
      // A band's midpoint is not in the currency of whoever is in that band.
      if role == .currencyAmounts, lookup != nil, sheet.roles[.currency] == nil { continue }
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
