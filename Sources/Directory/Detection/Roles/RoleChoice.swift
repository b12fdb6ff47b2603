/// Gives the columns their roles in one run of choices. Departments come first, since a path's key needs their tree.
extension ByKind<RoleSearch> {
  /// The roles that need no choice, since they do not shape the tree.
  func describe(isLDIF: Bool) {
    for kind in Node.Kind.both where self[kind].table.rowCount > 0 {
      if isLDIF { DetailRules.describeEntries(in: self[kind]) }
      IDRule.apply(to: self[kind])
    }
  }

  func chooseRoles(by chooser: Chooser) throws {
    let kinds = Node.Kind.both.filter { self[$0].table.rowCount > 0 }
    for kind in kinds {
      Naming.choose(in: self[kind], by: chooser)
      DetailRules.apply(to: self[kind])
    }
    if kinds.contains(.department) { try DepartmentTree.choose(in: departments, by: chooser) }
    guard kinds.contains(.person) else { return }
    try Placement.choose(in: people, among: departments, by: chooser)
    try ReportingLines.choose(in: people, by: chooser)
    guard kinds.contains(.department) else { return }
    let lists = departments.references(to: [.members, .person])
    let members = try References(.members, from: departments, to: people).candidates(plain: [], hinted: lists)
    departments.choose(among: members, by: chooser)
  }

  /// The roles that are worth finding only for the reading that is taken: statuses, dotted lines and heads.
  func chooseFurtherRoles() throws {
    let chooser = Chooser()
    if people.table.rowCount > 0 {
      DetailRules.describeStanding(in: people)
      let dotted = try References(.dotted, from: people).candidates(plain: people.references(to: [.dotted]))
      people.choose(among: dotted, by: chooser)
    }
    guard departments.table.rowCount > 0 else { return }
    departments.choose(among: try References(.dotted, from: departments).candidates(plain: []), by: chooser)
    guard people.table.rowCount > 0 else { return }
    let heads = departments.free(departments.splitNames(of: .manager) + departments.references(to: [.head, .manager]))
    departments.choose(
      among: try References(.head, from: departments, to: people).candidates(plain: heads), by: chooser)
  }
}
