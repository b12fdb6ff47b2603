extension Linker {
  /// Which of a node's dated rows become nodes.
  enum Rows {
    /// Those in effect, as one node.
    case inEffect
    /// The leading one of those, without its further posts.
    case leading
    case every
  }

  /// Turns records into nodes and references into links, as the schema says, in linear time. It drops no record and
  /// invents no root.
  init(_ unordered: KeyedRecords, as schema: Schema, on day: Day, taking rows: Rows = .inEffect) throws {
    let unstaffed = schema.isExact ? nil : UnstaffedUnits(among: unordered, roles: schema.roles)
    let records = try (unstaffed?.rest ?? unordered).withMainPostsFirst(schema: schema)
    var nodes = try ByKind { try RecordNodes($0, of: records, roles: schema.roles[$0]) }
    let dated = try ByKind { try DatedRows(nodes[$0], keyed: records, schema: schema) }
    let inEffect = ByKind { RowsInEffect(among: dated[$0], on: day, withFurtherPosts: rows == .inEffect) }
    let presence = RowPresence(people: nodes.people, dated: dated.people, keyed: records, schema: schema, day: day)
    var findings: [Finding] = []
    for kind in Node.Kind.both {
      nodes[kind].firstNode = kind == .person ? 0 : nodes.people.nodeCount
      if dated[kind] != nil { nodes[kind].supersede(by: inEffect[kind].successors, keepingAll: rows == .every) }
      let repeats = try RepeatedRecords(
        among: nodes[kind], keyed: records, posts: inEffect[kind].furtherPosts, words: schema.statusWords,
        keepingAll: schema.isExact)
      findings += repeats.apply(to: &nodes[kind])
    }
    self.init(nodes: nodes, text: records.text, sources: records.sources)
    log.findings = findings
    log.fileProblems = schema.notes.problems
    log.skippedRowCount = schema.notes.skippedRows.count
    log.mergedCount = Node.Kind.both.reduce(0) { $0 + nodes[$1].records.count - nodes[$1].nodeCount }
    conventions = schema.conventions
    conventions.day = day

    var steps = LinkingSteps(records: records, splitsLists: !schema.isExact, presence: presence)
    try steps.link(in: &self)
    if let unstaffed { try steps.addDepartments(of: unstaffed, in: &self) }
    if let node = DepthCheck.firstTooDeep(in: links, peopleCount: peopleCount) {
      throw tooDeep(at: origin(of: Int32(node)))
    }
    try finishTables()
    try join(schema.sheets)
    // Joined sheets may have added statuses and dates.
    let evidence = EmploymentEvidence(
      of: tables.people, words: schema.statusWords, conventions: conventions, text: text, sources: sources)
    posts = evidence.posts
    workforce = evidence.workforce
    for kind in Node.Kind.both {
      if let dated = dated[kind] { record(dated, of: kind, leadingRows: inEffect[kind].successors) }
    }
  }

  private mutating func join(_ sheets: [JoinedSheet]) throws {
    for sheet in sheets {
      let join = try SheetJoin(sheet, to: tables, text: text, sources: sources, conventions: conventions)
      join.apply(to: &tables[join.link.kind], conventions: &conventions)
      joins.append((join.link, join.matchCount, join.several))
      log.fileProblems += join.problems
    }
  }

  /// Only follows the links, whoever has left. Detection tries its readings so.
  package init(placing records: KeyedRecords, as roles: ByKind<RoleSchema>) throws {
    var nodes = try ByKind { try RecordNodes($0, of: records, roles: roles[$0]) }
    nodes.departments.firstNode = nodes.people.nodeCount
    let repeats = try RepeatedRecords(
      among: nodes.departments, keyed: records, posts: [:], words: StatusWords(), keepingAll: false)
    _ = repeats.apply(to: &nodes.departments)
    self.init(nodes: nodes, text: records.text, sources: records.sources)
    var steps = LinkingSteps(records: records, splitsLists: true)
    try steps.link(in: &self)
  }
}

/// The steps of linking, in their order.
private struct LinkingSteps {
  let records: KeyedRecords
  let splitsLists: Bool
  var presence: RowPresence?
  var paths = PathStep()
  var distinguishedNames = DistinguishedNameStep()

  mutating func link(in linker: inout Linker) throws {
    try linkDepartments(in: &linker)
    linker.cutLoops(of: .department)
    try linkPeople(in: &linker)
    linker.cutLoops(of: .person)
  }

  mutating func addDepartments(of unstaffed: UnstaffedUnits, in linker: inout Linker) throws {
    try paths.addDepartments(namedBy: unstaffed.records[.person], as: linker.nodes.people.roles, in: &linker)
    linker.log.skippedRowCount += unstaffed.records[.person].count
  }

  private mutating func linkDepartments(in linker: inout Linker) throws {
    let departments = linker.nodes.departments
    guard departments.records.count > 0 else { return }
    try linker.linkByOutline(.department)
    if !departments[.parent].isEmpty {
      try reference(.parent, of: .department, in: linker)?.apply(to: &linker)
    } else if !departments[.dn].isEmpty {
      try distinguishedNames.place(.department, records: records, in: &linker)
    } else if departments.roles[.levels] != nil {
      try paths.placeDepartmentsByLevels(in: &linker)
    } else if departments.roles[.path]?.separator != nil, !departments.records.isNested(in: .department) {
      try paths.placeDepartmentsByPaths(in: &linker)
    }
    linker.linkByNesting(.department)
    try reference(.children, of: .department, in: linker)?.applyInverse(to: &linker)
    try reference(.dotted, of: .department, in: linker)?.apply(to: &linker)
  }

  private mutating func linkPeople(in linker: inout Linker) throws {
    // In one table with one run of ids, each `pid` is whichever of a department and a manager it matches.
    let roles = linker.nodes.people.roles
    let sharesColumn = roles[.department]?.key != nil && roles[.department]?.expression == roles[.manager]?.expression
    var manager = try reference(.manager, of: .person, in: linker)
    try placePeople(in: &linker, leavingTo: sharesColumn ? manager?.resolver : nil)
    if sharesColumn { manager?.reportsMissing = false }
    try manager?.apply(to: &linker)
    try linker.linkByOutline(.person)
    linker.linkByNesting(.person)
    if sharesColumn { linker.inheritDepartments() }
    try reference(.reports, of: .person, in: linker)?.applyInverse(to: &linker)
    try reference(.members, of: .department, in: linker)?.applyInverse(to: &linker)
    try reference(.dotted, of: .person, in: linker)?.apply(to: &linker)
    try reference(.head, of: .department, in: linker)?.apply(to: &linker)
  }

  private mutating func placePeople(in linker: inout Linker, leavingTo managers: Resolver?) throws {
    let people = linker.nodes.people
    if var step = try reference(.department, of: .person, in: linker) {
      step.otherResolver = managers
      try step.connectMainDepartments(in: &linker)
      try step.apply(to: &linker)
    } else if !people[.department].isEmpty {
      try paths.placePeopleByDepartment(in: &linker)
    } else if people.roles[.levels] != nil {
      try paths.placePeopleByLevels(in: &linker)
    } else if !people[.dn].isEmpty {
      try distinguishedNames.place(.person, records: records, in: &linker)
    }
  }

  /// The step that follows a role's values, if the role is a reference that has any.
  private mutating func reference(_ role: Role, of kind: Node.Kind, in linker: Linker) throws -> ReferenceStep? {
    guard let assignment = linker.nodes[kind].roles[role], let key = assignment.key else { return nil }
    guard !linker.nodes[kind][role].isEmpty else { return nil }
    var resolver =
      key.name == Role.path.rawValue && key.expression == nil
      ? try linker.pathResolver(separator: assignment.separator)
      : try records.resolver(for: key, in: role.target(from: kind), separator: assignment.separator)
    // `Manager ID` in some rows, and `Manager Email` in the others.
    let secondKey = linker.nodes.people.roles.key(key.name == Role.email.rawValue ? .id : .email)
    if role.target(from: kind) == .person, assignment.expression.alternatives.count > 1, let secondKey {
      resolver = try resolver.followed(by: try records.resolver(for: secondKey, in: .person))
    }
    var step = ReferenceStep(role: role, of: kind, in: linker, resolver: resolver, splitsLists: splitsLists)
    if role.target(from: kind) == .person { step.holders = presence?.holders(ofKeysIn: resolver) ?? [:] }
    return step
  }
}
