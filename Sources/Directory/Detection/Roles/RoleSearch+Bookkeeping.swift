/// Settles what the finished directory needs to know of the columns, so that nothing later reads a heading again.
extension RoleSearch {
  /// Gives a role to a column that has its heading and no values. A comparison then knows that the source has the
  /// field, and that it is blank.
  func assignBlankColumns() {
    let hasDepartments = hasDepartments
    var tests: [Role: (HeadingMeaning) -> Bool] = [
      .name: { $0.isOwn && $0.attribute == .name }, .title: { $0.isOwn && $0.attribute == .title },
      .email: { $0.isOwn && $0.attribute == .email }, .description: { $0.isOwn && $0.attribute == .description },
    ]
    if kind == .person {
      tests[.manager] = { $0.subject == .manager || ($0.subject == .parent && !hasDepartments) }
      tests[.dotted] = { $0.subject == .dotted }
      if roles[.levels] == nil, roles[.dn] == nil { tests[.department] = { $0.tier == .department } }
    } else {
      tests[.head] = { $0.subject == .head }
    }
    for (role, test) in tests { fill(role, with: blankFields.saying(test).first.map { Assignment($0) }) }
  }

  /// Notes the columns that the node itself holds in full. `kindColumns` are those that only told rows apart.
  func noteAbsorbedColumns(kindColumns: [String]) {
    for (role, assignment) in roles.assignments {
      let singles = assignment.expression.alternatives.filter { $0.count == 1 }.map { $0[0] }
      let first = assignment.expression.alternatives[0]
      guard !table.columns[first[0]].isEmpty || singles.count > 1 else { continue }
      if role.isReference || role == .indent {
        // A broken link does not keep a private reference, so its column must.
        if !assignment.isPrivate { roles.absorbedColumns.formUnion(singles) }
      } else if Role.ofNodes.contains(role), first.count == 1,
        table.columns[first[0]].repeats.isEmpty
      {
        roles.absorbedColumns.insert(first[0])
      }
    }
    roles.placingColumns += fields.filter { $0.name == RecordGatherer.outlineColumn }.map(\.index)
    let structural = kindColumns + [RecordGatherer.outlineColumn]
    roles.absorbedColumns.formUnion(table.columns.indices.filter { structural.contains(table.columns[$0].name) })
  }
}

extension RoleSchema {
  mutating func describe(_ fields: [Field], of kind: Node.Kind) {
    labelColumns = fields.labelColumns
    identifyingColumns = fields.identifyingColumns
    columnsAboutLinks = fields.columnsAboutLinks(of: kind)
  }
}

extension [Field] {
  /// The columns that are headed as being about a manager, a department or a head.
  func columnsAboutLinks(of kind: Node.Kind) -> [Relation: [Int]] {
    func columns(about subjects: [HeadingMeaning.Subject?]) -> [Int] {
      saying { subjects.contains($0.subject) }.map(\.index)
    }
    guard kind == .person else {
      return [
        .department: columns(about: [.parent, .parentUnit, .superior]), .head: columns(about: [.head, .manager]),
      ]
    }
    return [
      .department: saying(\.isUnit).map(\.index), .manager: columns(about: [.manager, .superior, .parent, .head]),
    ]
  }

  /// The columns by which another system may know the same records: `employeeID`, `userPrincipalName`.
  var identifyingColumns: [Int] {
    let headed = hinting { $0.isOwn && [.id, .privateID, .email, .login].contains($0.attribute) }
    return headed.filter { $0.profile.isUnique && $0.profile.mayIdentify && !IDRule.countsRows($0) }.map(\.index)
  }

  var labelColumns: Set<Int> { Set(filter(\.holdsLabels).map(\.index)) }
}
