/// Finds records that are a history: `3,Cy,Parks,2016-01-01,2019-12-31` and `3,Cy,Water,2020-01-01,9999-12-31` are one
/// person. Each row may have an id of its own, and then the address or the login says whose it is.
///
/// Two jobs that one person holds at once, each with a start date, are no history.
struct DatedRowRule {
  private let search: RoleSearch
  private let headings: FieldRoleRules

  private static let groupsTried = 200

  static func apply(to search: inout RoleSearch, headings: FieldRoleRules) throws {
    guard search.isOpen(.from) || search.isGiven(.from) else { return }
    for (role, assignment) in try DatedRowRule(search: search, headings: headings).roles() {
      search.fill(role) { _ in assignment }
    }
  }

  private func column(_ classes: WordClass...) -> Assignment? {
    let columns = headings.dates(classes, beside: RoleSchema())
    return columns.isEmpty ? nil : Assignment(ColumnExpression(anyOf: columns), grounds: .heading)
  }

  private func roles() throws -> [Role: Assignment] {
    let plainFrom = search.roles[.from] ?? column(.validFrom)
    let until = search.roles[.until] ?? column(.validUntil, .endDate, .end)
    let left = search.roles[.left] ?? column(.left)
    // Someone who is hired again has a row for each time.
    guard
      let from = plainFrom ?? (until == nil ? nil : column(.start)) ?? (until ?? left).flatMap({ _ in column(.hired) })
    else {
      return [:]
    }
    var roles: [Role: Assignment] = [.from: from]
    roles[.until] = until
    roles[.sequence] = Assignment(firstOf: headings.headed(.sequence).filter { $0.profile.holds(.integer) })
    if plainFrom == nil, from.expression == column(.hired)?.expression {
      roles[.hired] = from
      roles[.left] = left ?? until
      roles[.until] = nil
    }
    for identity in identities(triesOthers: plainFrom != nil || until != nil) {
      guard try isHistory(by: identity, from: from, end: until ?? left, isHeadedSo: plainFrom != nil) else { continue }
      if identity.expression != search.roles[.id]?.expression { roles[.identity] = identity }
      return roles
    }
    return search.isGiven(.from) || (plainFrom != nil && column(.validUntil) != nil) ? roles : [:]
  }

  private func identities(triesOthers: Bool) -> [Assignment] {
    if let given = search.roles[.identity] { return [given] }
    guard triesOthers else { return [search.roles[.id]].compactMap { $0 } }
    let isOwn = { (meaning: HeadingMeaning) in search.isOwn(meaning) || (search.kind == .department && meaning.isUnit) }
    let numbers = search.freeFields.hinting { isOwn($0) && ($0.attribute == .id || $0.attribute == .privateID) }
    return [Role.id, .email, .login].compactMap { search.roles[$0] } + numbers.map { Assignment($0) }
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
    switch TypedCell(date: cell) {
    case .plain(let value, _): Day(value: value).isPlaceholder
    case .ambiguous: false
    case .blank, .unreadable: true
    }
  }
}
