/// Finds records that are a history: `3,Cy,Parks,2016-01-01,2019-12-31` and `3,Cy,Water,2020-01-01,9999-12-31` are one
/// person. Each row may have an id of its own, and then the address or the login says whose it is.
///
/// So are a log of events, and snapshots stacked in one table. Rows that are spells, such as a second hiring or a
/// second job, need no role.
struct DatedRowRule {
  private let search: RoleSearch
  private let headings: FieldRoleRules

  private static let groupsTried = 200
  /// Over some years, many more people pass through than are there on any one day.
  private static let leastShareInSnapshot = 0.25

  static func apply(to search: RoleSearch, headings: FieldRoleRules) throws {
    guard search.isOpen(.from) || search.isGiven(.from), !search.isGiven(.snapshot) else { return }
    for (role, assignment) in try DatedRowRule(search: search, headings: headings).roles() {
      search.fill(role, with: assignment)
    }
  }

  private func column(_ classes: WordClass...) -> Assignment? { headings.dates(classes, beside: RoleSchema()).together }

  private func roles() throws -> [Role: Assignment] {
    let eventDate = search.roles[.event] == nil ? nil : column(.eventDate, .dateWord)
    let plainFrom = search.roles[.from] ?? column(.validFrom) ?? eventDate
    if plainFrom == nil, let snapshot = try snapshot() { return [.snapshot: snapshot] }
    let until = search.roles[.until] ?? column(.validUntil, .endDate, .end)
    guard let from = plainFrom ?? (until == nil ? nil : column(.start)) else { return [:] }
    var roles: [Role: Assignment] = [.from: from]
    roles[.until] = until
    roles[.sequence] = Assignment(firstOf: headings.headed(.sequence).filter { $0.profile.holds(.integer) })
    roles[.assignment] = Assignment(firstOf: headings.headed(.assignment))
    let end = until ?? search.roles[.left] ?? column(.left)
    // A ministry and its office may share a code, so for departments only a heading makes a history of that.
    for identity in identities.prefix(search.kind == .department && plainFrom == nil ? 1 : .max) {
      guard try isHistory(by: identity, from: from, end: end, isHeadedSo: plainFrom != nil) else { continue }
      if identity.expression != search.roles[.id]?.expression { roles[.identity] = identity }
      return roles
    }
    return search.isGiven(.from) || (plainFrom != nil && column(.validUntil) != nil) ? roles : [:]
  }

  /// A column of a few days or months, on each of which a fair part of the people have a row.
  private func snapshot() throws -> Assignment? {
    guard let key = search.roles.key(.id), let id = search.roles[.id] else { return nil }
    let repeats = try search.records.resolver(for: key, in: search.kind).exact.rowsByDuplicateKey
    guard !repeats.isEmpty else { return nil }
    let peopleCount = repeats.values.reduce(search.table.rowCount) { $0 - $1.count + 1 }
    let columns = headings.headed(.snapshot) + headings.headed(.dateWord)
    // The period may be in two columns, as `Year` and `Month`.
    let years = columns.filter { $0.profile.holds(.integer) && $0.profile.longestLength == "2026".count }.prefix(1)
    // The periods of a fiscal year are not the months of the calendar.
    let pairs = years.filter { !$0.name.matchKey.hasPrefix("fy") && !$0.name.matchKey.hasPrefix("fiscal") }.flatMap {
      year in
      columns.filter { $0 !== year && !isNumberedOtherwise($0) }.map {
        ColumnExpression(allOf: [year.index, $0.index])
      }
    }
    let inOrder =
      columns.filter { $0 !== years.first }.map { Assignment($0) } + pairs.map { Assignment($0, grounds: .heading) }
      + years.map { Assignment($0) }
    return try inOrder.first { column in
      let profile = try search.profile(of: column)
      let rowsPerDay = ratio(profile.valueCount, of: profile.distinctCount)
      let areDays = profile.values.prefix(Self.groupsTried).allSatisfy {
        TypedCell(date: $0) != .unreadable || Day(endOfPeriod: $0) != nil
      }
      guard areDays, rowsPerDay >= Double(peopleCount) * Self.leastShareInSnapshot else { return false }
      return try isHistory(by: id, from: column, end: nil, isHeadedSo: true)
    }
  }

  /// Whether its numbers count something other than months, so that `3` is not March.
  private func isNumberedOtherwise(_ field: Field) -> Bool {
    field.profile.holds(.integer) && field.heading.words.contains { $0 == "quarter" || $0 == "period" }
  }

  private var identities: [Assignment] {
    if let given = search.roles[.identity] { return [given] }
    let isOwn = { (meaning: HeadingMeaning) in search.isOwn(meaning) || (search.kind == .department && meaning.isUnit) }
    let numbers = search.freeFields.hinting { isOwn($0) && ($0.attribute == .id || $0.attribute == .privateID) }
    let full = numbers.filter { $0.column.filled.isMost(of: search.table.rowCount) }
    return [Role.id, .email, .login].compactMap { search.roles[$0] } + full.map { Assignment($0) }
  }

  /// Whether the rows that share a value are mostly one person's, one after another.
  private func isHistory(by identity: Assignment, from: Assignment, end: Assignment?, isHeadedSo: Bool) throws -> Bool {
    let records = search.records
    let key = identity.expression == search.roles[.id]?.expression ? search.roles.key(.id) : nil
    let resolver = try records.resolver(
      for: key ?? Key(name: Role.identity.rawValue, expression: identity.expression), in: search.kind)
    let starts = try records.values(of: from, in: search.kind)
    let ends = try records.values(of: end, in: search.kind)
    let names = try records.values(of: search.roles[.name], in: search.kind)
    let text = records.text
    let repeats = resolver.exact.rowsByDuplicateKey.filter { !NearMiss.isMarker(text[resolver.column[Int($0.key)]]) }
    // `"reports": [{"id": 7}]` mentions someone, and is no row of their history.
    func isMention(_ row: Int) -> Bool {
      text[starts[row]].isEmpty && search.recordSet.container(ofRow: row)?.kind == search.kind
    }
    let groups = repeats.keys.sorted().prefix(Self.groupsTried)
      .compactMap { repeats[$0]?.map(Int.init).filter { !isMention($0) } }
      .filter { $0.count > 1 }
    let historyCount = groups.count { rows in
      let isOne = key != nil && isHeadedSo || MatchKey.namesAgree(text[names[rows[0]]], text[names[rows[1]]])
      let startsDiffer = rows.contains { text[starts[$0]] != text[starts[rows[0]]] }
      let openCount = rows.count { Self.isOpenEnd(text[ends[$0]]) }
      return isOne
        && (isHeadedSo
          ? startsDiffer || headings.headed(.sequence).count > 0 || openCount == 1 : startsDiffer && openCount <= 1)
    }
    return historyCount > 0 && historyCount.isHalfOrMore(of: groups.count)
  }

  private static func isOpenEnd(_ cell: Bytes) -> Bool {
    switch TypedCell(date: cell, sense: .end) {
    case .plain(let value, _): Day(value: value).isPlaceholder
    case .ambiguous: false
    case .blank, .unreadable: true
    }
  }
}
