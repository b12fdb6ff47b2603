/// The steps of detection, in their order: reshaping, choosing tables, gathering records, and giving columns their
/// roles.
package struct Detection {
  package var schema = Schema()
  let mapping: Mapping
  /// The tables that are in use only because their files have no better, and the grids found to have no headings.
  private(set) var lastResorts: [Int] = []
  private(set) var unheadedGrids: [Int] = []

  package init(mapping: Mapping, notes: ReadingNotes, habits: [Habits]) {
    self.mapping = mapping
    schema.notes = notes
    schema.statusWords = Vocabulary.statusWords
    schema.conventions.aliases = mapping.aliases
    schema.conventions.habits = habits
    schema.conventions.dateSense = { HeadingCore($0).dateSense }
    schema.conventions.flags = Vocabulary.flags
    schema.conventions.leavingIsDayAfter = mapping["people.left.is"] == "day-after"
    schema.mappedEmployment = Role.ofEmployment.filter { mapping[$0, of: .person] != nil }
  }

  mutating func run(on tables: consuming NamedTables) throws -> KeyedRecords {
    var named = consume tables
    let envelopes = Envelopes(of: named)
    schema.expandLevel = envelopes.expandLevel
    schema.notes.problems += envelopes.problems
    schema.notes.droppedFields.formUnion(named.documents.flatMap(\.binaryFields))
    if let layout = try nativeLayout(of: named) { return try readNative(named, layout: layout) }

    let dialect = Dialect.recognised(in: named)
    let settings = try Settings(mapping: mapping, dialect: dialect)
    schema.dialect = settings.dialect?.name
    try named.reshape(mapping: mapping, dialect: dialect, notes: &schema.notes)
    let joins = try chooseTables(in: named, settings: settings)

    var gatherer = try RecordGatherer(consume named, layout: schema.layout)
    let rowKinds = chooseRowKinds(in: gatherer.named, settings: settings)
    try gatherer.gather(rowKinds: rowKinds, plannedJoins: joins)
    schema.layout = gatherer.layout
    schema.notes.problems += gatherer.problems
    schema.notes.skippedRows += gatherer.skippedRows
    return try assignRoles(from: gatherer, settings: settings)
  }

  /// Most files have no status, and are spared the loading of its words.
  mutating func explainStatuses(settings: Settings) {
    let roles = [schema.roles.people] + schema.sheets.map(\.roles)
    guard roles.contains(where: { own in (Role.ofStatuses + [.primary]).contains { own[$0] != nil } }) else { return }
    schema.statusWords = Vocabulary.statusWordsWithValues
    // What the user says of a value comes before what a dialect does.
    let explained = Set(StatusWords.keys.flatMap { mapping.names(for: $0.key) })
    for (key, _) in StatusWords.keys {
      let known = settings.defaultNames(for: key).filter { !explained.contains($0) }
      schema.statusWords.given[key] = mapping.names(for: key) + known
    }
  }

  private mutating func chooseTables(in named: NamedTables, settings: Settings) throws -> [PlannedJoin] {
    let tree = TableTree(named)
    schema.layout = try TableLayout(from: settings, in: named)
    for table in TableNames(named).mainTables where mapping.hasFileSettings {
      // Roles that are set for one file say what it holds.
      let kinds = Node.Kind.both.filter(mapping.ownSettings(ofFile: named.file(of: table)).describes)
      if kinds.count == 1, settings[kinds[0].mappingName] == nil { schema.layout.tables[kinds[0]].append(table) }
    }
    let mustChoose = settings.detects || schema.layout.kinds.isEmpty
    let detection = mustChoose ? try LayoutDetection(of: tree, given: schema.layout, settings: settings) : nil
    schema.layout = detection?.layout ?? schema.layout
    lastResorts = detection?.lastResorts ?? []
    schema.notes.problems += detection?.problems ?? []
    try account(for: tree, settings: settings, detection: detection)
    return detection?.joins ?? []
  }

  mutating func account(for tree: TableTree, settings: Settings, detection: LayoutDetection?) throws {
    let unused = UnusedTables(in: tree, layout: schema.layout, settings: settings)
    if !schema.isExact { schema.notes.problems += try unused.problems(detection: detection) }
    unused.describe(in: &schema.notes)
    let lines = tree.named.headerLines
    let used = schema.layout.kinds
    schema.notes.documents = tree.named.documents
    schema.notes.headers = tree.named.documents.map { document in
      Set(document.tables.filter { used[$0] != nil }.compactMap { lines[$0] }.map { $0.map(String.init) ?? "none" })
        .sorted()
    }
    if mapping["header"] == nil { unheadedGrids = used.keys.filter { lines[$0] == .some(nil) } }
  }

  private mutating func chooseRowKinds(in named: NamedTables, settings: Settings) -> TableLayout.RowKinds {
    guard settings.detects, !settings.isFromDialect("kind") else { return schema.layout.rowKinds }
    var rule = KindColumnRule(given: schema.layout.rowKinds, isColumnGiven: settings["kind"] != nil)
    for (index, kind) in schema.layout.kinds.sorted(by: { $0.key < $1.key }) {
      let table = named.tables[index]
      let known = rule.rowKinds.unusedValues
      rule.examine(
        TableProfile(table, text: named.text), kind: kind,
        isLDIF: named.isLDIF(table))
      let unused = rule.rowKinds.unusedValues.subtracting(known).sorted()
      guard !unused.isEmpty, !named.isLDIF(table) else { continue }
      let message: Phrase =
        "the rows of the kind \(Wording.list(unused)) are not used. To use them, "
        + "pass \(map: "people.kinds=KIND") or \(map: "departments.kinds=KIND")"
      schema.notes.problems.append(Problem(.notice, .unusedData, at: named.location(of: index), message))
    }
    return rule.rowKinds
  }
}
