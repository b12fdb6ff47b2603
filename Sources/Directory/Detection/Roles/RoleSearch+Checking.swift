/// Says what is odd in the reading that won, each with the `--map` that settles it.
extension RoleSearch {
  func checkReading() throws {
    try reportUnresolvedColumns()
    guard settings.detects else { return }
    reportStandInNames()
    reportOverruledColumn()
    reportDatedRows()
  }

  /// A column that is headed as a link, none of whose values matches a record.
  private func reportUnresolvedColumns() throws {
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
  private func reportStandInNames() {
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

  /// People in a department's list, who name another.
  private func reportOverruledColumn() {
    guard kind == .person, isOpen(.department), roles[.levels] == nil, recordSet.isNested(in: .department),
      let column = fields.saying({ $0.tier == .department && $0.givesName }).first(where: \.profile.mayName)
    else { return }
    warnUncertain(
      .notice,
      "people are placed by their nesting, and not by \(column.name). To use that, pass \(map: "people.department=\(column.name)") \(map: "people.department.key=none")"
    )
  }

  /// Several rows for one person, each with the day on which it ended.
  private func reportDatedRows() {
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
