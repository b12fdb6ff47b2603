/// Checks the reading that won, and says what is doubtful in it, each with the `--map` that settles it.
extension RoleSearch {
  /// A flat list of fewer records than this needs no explaining.
  private static let fewestRowsForTree = 4

  mutating func checkReading() throws {
    reportRolesByValues()
    try reportUnresolvedColumns()
    guard settings.detects else { return }
    reportStandInNames()
    reportUnusedLink()
    reportUnusedList()
    reportDatedRows()
  }

  /// A role chosen on values alone.
  private mutating func reportRolesByValues() {
    let guessed = Role.all(for: kind).filter { roles[$0]?.grounds.reason == .values }
    guard !guessed.isEmpty else { return }
    var assignments: Phrase = ""
    for (role, assignment) in guessed.compactMap({ role in roles[role].map { (role, $0) } }) {
      assignments += " \(map: "\(role.key(for: kind))=\(text(of: assignment.expression))")"
    }
    let rivals = guessed.compactMap { role in
      roles[role]?.grounds.runnerUp.map { "\($0) would fit \(role.rawValue) too" }
    }
    let names = Wording.list(guessed.map(\.rawValue))
    warnUncertain(
      guessed.contains(kind.upwardRole) ? .warning : .notice,
      "no heading says which column is the \(names), so the values decided\(rivals.isEmpty ? "" : " (\(Wording.list(rivals)))"). Confirm or correct with\(assignments)"
    )
  }

  /// A column that is headed as a link, none of whose values matches a record.
  private mutating func reportUnresolvedColumns() throws {
    guard recordSet.containers.isEmpty else { return }
    for role in [Role.parent, .department, .manager, .dotted] {
      guard let assignment = roles[role], assignment.key != nil, assignment.grounds.score == 0,
        try profile(of: assignment).distinctValues.count > 1
      else { continue }
      let key = role.key(for: kind)
      warnUncertain(
        .warning,
        "the column \(text(of: assignment.expression)) looks like \(key), but none of its values matches a record. Name the right column with \(map: "\(key)=COLUMN"), or what it points at with \(map: "\(key).key=COLUMN")"
      )
    }
  }

  /// A title, an address or an id standing in for names.
  private mutating func reportStandInNames() {
    let key = Role.name.key(for: kind)
    guard table.rowCount > 0, settings[key] == nil, [Role.dn, .path].allSatisfy({ roles[$0] == nil }) else { return }
    guard kind == .person || roles[.levels] == nil else { return }
    let column = roles[.name]?.expression.columns.first
    let standIn =
      column == nil
      ? [Role.title, .id].first { roles[$0] != nil } : column == roles[.email]?.expression.columns.first ? .email : nil
    guard let standIn, let assignment = roles[standIn] else { return }
    // Ids that are words are names, and posts with no holders go by their titles unless some column could name them.
    let couldName = freeFields.unexplained.contains { $0.profile.holds(.text) && $0.profile.isUnique }
    guard couldName || standIn == .email || table[assignment.expression.columns[0]].holds(.integer, .code) else {
      return
    }
    warnUncertain(
      .notice,
      "no column is recognised as a name, so \(text(of: assignment.expression)) stands in. Name one with \(map: "\(key)=COLUMN")"
    )
  }

  /// A flat list beside a column that looks like a link.
  private mutating func reportUnusedLink() {
    let placing: [Role] = [.parent, .manager, .department, .levels, .dn, .path, .reports] + Role.outlines
    let isFlat =
      placing.allSatisfy { roles[$0] == nil && settings[$0.key(for: kind)] == nil }
      && recordSet.containers.allSatisfy { $0 == nil }
    let isAlone = records[kind == .person ? .department : .person].count == 0
    guard isFlat, isAlone, table.rowCount >= Self.fewestRowsForTree else { return }
    let linking: [HeadingMeaning.Subject?] =
      [.parent, .parentUnit, .children, .reports] + (kind == .person ? [.manager] : [])
    let headed = freeFields.hinting { linking.contains($0.subject) || ($0.isUnit && $0.tier != .company) }
    let groups = freeFields.unexplained.filter {
      $0.profile.holds(.text, .code) && !$0.profile.distinctCount.isMost(of: $0.profile.valueCount)
    }
    let suspects = (headed + groups).filter { $0.profile.mayIdentify && $0.hasSeveralValues && !$0.profile.isKey }
    guard let suspect = suspects.first else { return }
    let role = kind == .person && !linking.contains(suspect.meaning?.subject) ? Role.department : kind.upwardRole
    warnUncertain(
      .notice,
      "no column links the records, so they are a flat list. If \(suspect.name) does, pass \(map: "\(role.key(for: kind))=\(suspect.name)")"
    )
  }

  /// Departments with a list of people's or units' names that has no role.
  private mutating func reportUnusedList() {
    guard kind == .department else { return }
    let lists = freeFields.unexplained.filter { !$0.column.repeats.isEmpty }
    guard let list = lists.first(where: { $0.profile.namesPeople || $0.profile.namesUnits }) else { return }
    let listed = list.profile.namesPeople ? Node.Kind.person : .department
    warnUncertain(
      .notice,
      "the lists in \(list.name) are kept as a field. If they hold \(listed.mappingName), pass \(map: "\(listed.mappingName).listed=\(list.name)")"
    )
  }

  /// Several rows for one person, each with the day on which it ended.
  private mutating func reportDatedRows() {
    guard kind == .person, roles[.from] == nil, roles[.snapshot] == nil,
      let end = fields.first(where: { Vocabulary.has($0.name.matchKey, as: .endDate) && !$0.profile.isEmpty }),
      let key = (roles[.email] ?? roles[.login])?.expression.columns.first,
      table[key].distinctCount < table[key].valueCount
    else { return }
    warnUncertain(
      .notice,
      "some people have several rows, which \(end.name) suggests are their history; each row counts as a person. If so, pass \(map: "people.from=COLUMN") \(map: "people.identity=COLUMN")"
    )
  }
}
