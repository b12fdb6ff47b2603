/// The search for readings. It has three stages, each of which may have several outcomes: the rows of headings, the
/// tables, and the roles of their columns. A value of this type is what has been decided on one way through them.
package struct Detection {
  package var schema = Schema()
  let mapping: Mapping
  private(set) var settings: Settings
  private var evidence = Evidence()
  private var joins: [PlannedJoin] = []
  /// The columns that only told rows apart.
  private(set) var structuralColumns: [String] = []
  /// Whether the tables are in use only because their files have no better, and whether any of them is a grid.
  private(set) var isLastResort = false
  private(set) var hasGrid = false
  /// Where the grids start that were found to have no headings.
  private(set) var unheadedGrids: [SourceLocation] = []

  package init(mapping: Mapping, notes: ReadingNotes, habits: [Habits]) throws {
    self.mapping = mapping
    settings = try Settings(mapping: mapping, dialect: nil)
    schema.notes = notes
    schema.statusWords = Vocabulary.statusWords
    schema.conventions.aliases = mapping.aliases
    schema.conventions.habits = habits
    schema.conventions.dateSense = { HeadingCore($0).dateSense }
    schema.conventions.isOfPay = { HeadingCore($0).isOfPay }
    schema.conventions.addsUp = { HeadingCore($0).addsUp }
    schema.conventions.rankAsSite = { HeadingCore($0).rankAsSite }
    schema.conventions.flags = Vocabulary.flags
    schema.conventions.leavingIsDayAfter = mapping["people.left.is"] == "day-after"
    schema.mappedEmployment = Role.ofEmployment.filter { mapping[$0, of: .person] != nil }
  }

  mutating func readings(of named: inout NamedTables, breadth: Breadth) throws -> [Reading] {
    let envelopes = Envelopes(of: named)
    schema.expandLevel = envelopes.expandLevel
    schema.notes.problems += envelopes.problems
    schema.notes.droppedFields.formUnion(named.documents.flatMap(\.binaryFields))
    if let layout = try nativeLayout(of: named) {
      let records = try readNative(named, layout: layout)
      return [Reading(detection: self, records: records, searches: nil, evidence: evidence)]
    }
    settings = try Settings(mapping: mapping, dialect: Dialect.recognised(in: named))
    schema.dialect = settings.dialect?.name
    try named.reshape(mapping: mapping, dialect: settings.dialect)
    let headers = try named.headerCandidates(mapping: mapping)
    let outcomes = try breadth.layouts.outcomes { chooser in headers.map { chooser.choose($0) } }
    return try named.tryEach(of: outcomes) { outcome, named in
      var headed = self
      headed.evidence += outcome.evidence
      named.takeHeadings(outcome.choice, mapping: mapping, notes: &headed.schema.notes)
      return try named.tryEach(of: try headed.layouts(in: named, beam: breadth.layouts)) { laidOut, named in
        try laidOut.readings(gathering: &named, beam: breadth.roles)
      }
    }
  }

  private func layouts(in named: NamedTables, beam: Beam) throws -> [Detection] {
    let tree = TableTree(named)
    var given = try TableLayout(from: settings, in: named)
    for table in TableNames(named).mainTables where mapping.hasFileSettings {
      // Roles that are set for one file say what it holds.
      let kinds = Node.Kind.both.filter(mapping.ownSettings(ofFile: named.file(of: table)).describes)
      if kinds.count == 1, settings[kinds[0].mappingName] == nil { given.tables[kinds[0]].append(table) }
    }
    guard settings.detects || given.kinds.isEmpty else { return [try following(given, choice: nil, in: tree)] }
    let survey = TableSurvey(of: tree)
    let outcomes = try beam.outcomes { chooser in
      let choice = try LayoutChoice(in: survey, given: given, settings: settings, by: chooser)
      return try following(choice.layout, choice: choice, in: tree)
    }
    return outcomes.map { outcome in
      var detection = outcome.choice
      detection.evidence += outcome.evidence
      return detection
    }
  }

  /// Takes a layout, and accounts for every table.
  func following(_ layout: TableLayout, choice: LayoutChoice?, in tree: TableTree) throws -> Detection {
    var next = self
    next.schema.layout = layout
    next.joins = choice?.joins ?? []
    next.isLastResort = choice?.isLastResort == true
    let unused = UnusedTables(in: tree, layout: layout, settings: settings)
    if !schema.isExact { next.schema.notes.problems += try unused.problems(after: choice) }
    unused.describe(in: &next.schema.notes)
    let lines = tree.named.headerLines
    let used = layout.kinds
    next.schema.notes.documents = tree.named.documents
    next.schema.notes.headers = tree.named.documents.map { document in
      Set(document.tables.filter { used[$0] != nil }.compactMap { lines[$0] }.map { $0.map(String.init) ?? "none" })
        .sorted()
    }
    next.hasGrid = used.keys.contains { tree[$0].isGrid }
    let unheaded = used.keys.filter { lines[$0] == .some(nil) && mapping["header"] == nil }
    next.unheadedGrids = unheaded.sorted().map(tree.named.location)
    return next
  }

  private func readings(gathering named: inout NamedTables, beam: Beam) throws -> [Reading] {
    var gathered = self
    var gatherer = try RecordGatherer(named.takeAll(), layout: schema.layout)
    try gatherer.gather(plannedJoins: joins)
    let open = try gathered.openSearches(from: gatherer)
    let outcomes = try beam.outcomes { chooser in
      let searches = ByKind { RoleSearch(continuing: open[$0]) }
      try searches.chooseRoles(by: chooser)
      return searches
    }
    return outcomes.map {
      Reading(detection: gathered, records: open.people.records, searches: $0.choice, evidence: evidence + $0.evidence)
    }
  }

  /// Readies the gathered records for the choice of their roles.
  private mutating func openSearches(from gatherer: RecordGatherer) throws -> ByKind<RoleSearch> {
    schema.layout = gatherer.layout
    schema.notes.problems += gatherer.problems
    schema.notes.skippedRows += gatherer.skippedRows
    let named = gatherer.named
    let isLDIF = named.documents.allSatisfy { $0.syntax == .ldif }
    var sets = gatherer.records
    var meanings = gatherer.meanings
    for kind in Node.Kind.both where sets[kind].count > 0 { dropColumns(of: &sets[kind], text: named.text) }
    var text = named.text
    var fileRoles = FileRoles(mapping: mapping, sources: named.sources)
    try fileRoles.apply(to: &sets, text: &text) { [self] sets in
      let searches = try self.searches(
        in: KeyedRecords(sets, text: named.text, sources: named.sources), meanings: meanings)
      searches.describe(isLDIF: isLDIF)
      try searches.chooseRoles(by: Chooser())
      try searches.chooseFurtherRoles()
      return ByKind { searches[$0].roles }
    }
    schema.fileSettings = fileRoles.settings
    for (kind, role) in fileRoles.roles { meanings[kind][role.key(for: kind)] = .other }
    if !fileRoles.settings.isEmpty { settings = try Settings(mapping: fileRoles.mapping, dialect: settings.dialect) }
    let kindColumns = isLDIF ? [] : schema.layout.rowKinds.columns.filter { gatherer.isSplit || $0.matchKey == "kind" }
    structuralColumns = kindColumns + fileRoles.absorbedColumns
    let searches = try self.searches(in: KeyedRecords(sets, text: text, sources: named.sources), meanings: meanings)
    searches.describe(isLDIF: isLDIF)
    return searches
  }

  private func searches(in records: KeyedRecords, meanings: ByKind<[String: HeadingMeaning]>) throws -> ByKind<
    RoleSearch
  > {
    try ByKind { try RoleSearch($0, records: records, meanings: meanings[$0], settings: settings) }
  }
}

extension NamedTables {
  /// The readings from each outcome. The first is the likeliest, and only its errors are thrown. It is tried last, and
  /// gets the tables themselves, so that they are not copied where it is the only one.
  fileprivate mutating func tryEach<Outcome>(
    of outcomes: [Outcome], _ read: (Outcome, inout NamedTables) throws -> [Reading]
  ) throws -> [Reading] {
    let others = outcomes.dropFirst().flatMap { outcome in
      var copy = self
      return (try? read(outcome, &copy)) ?? []
    }
    return try read(outcomes[0], &self) + others
  }
}
