/// Completes the reading that is taken.
extension Detection {
  mutating func finish(_ searches: ByKind<RoleSearch>) throws {
    try searches.chooseFurtherRoles()
    for search in [searches.people, searches.departments] where search.table.rowCount > 0 {
      try refuseGuesswork(in: search)
      let headings = FieldRoleRules(among: search.fields + search.blankFields, names: search.roles[.name]?.expression)
      try DatedRowRule.apply(to: search, headings: headings)
      try search.checkReading()
      search.assignBlankColumns()
      search.noteAbsorbedColumns(kindColumns: structuralColumns)
      var roles = search.roles
      roles.describe(search.fields, of: search.kind)
      if search.kind == .person { headings.apply(to: &roles, isOpen: search.isOpen) }
      roles.noteWeakColumns(among: search.table.columns)
      schema.roles[search.kind] = roles
      schema.notes.problems += search.uncertainties
    }
    explainStatuses()
    noteAssumptions(at: searches.people.start ?? searches.departments.start)
  }

  /// Most files have no status, and are spared the loading of its words.
  mutating func explainStatuses() {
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

  /// Says where cells or rows were taken for something other than they seem.
  private mutating func noteAssumptions(at start: SourceLocation?) {
    if let grid = unheadedGrids.first {
      let message: Phrase =
        "the first row is taken for a record, as with \(.noHeader). If it holds the headings, pass \(map: "header=1")"
      schema.notes.problems.append(Problem(.notice, .uncertainMapping, at: grid, message))
    }
    guard let start else { return }
    if settings["fill"] == nil, !schema.layout.filledColumns.isEmpty {
      let message: Phrase =
        "a blank cell in \(Wording.list(schema.layout.filledColumns)) is taken to repeat the one above. "
        + "If it means none, pass \(map: "fill=")"
      schema.notes.problems.append(Problem(.notice, .uncertainMapping, at: start, message))
    }
    let unused = schema.layout.rowKinds.unusedValues.subtracting(settings.names(for: "kind.unused")).sorted()
    if !unused.isEmpty, !schema.notes.documents.contains(where: { $0.syntax == .ldif }) {
      let message: Phrase =
        "the rows of the kind \(Wording.list(unused)) are not used. To use them, "
        + "pass \(map: "people.kinds=KIND") or \(map: "departments.kinds=KIND")"
      schema.notes.problems.append(Problem(.notice, .unusedData, at: start, message))
    }
  }

  /// Stops where nothing names the records, or where their names would be a guess upon a guess.
  private func refuseGuesswork(in search: RoleSearch) throws {
    guard let place = search.start else { return }
    let name = search.roles[.name]
    if isLastResort, !mapping.describes(search.kind), !search.hasTellingNames {
      throw Unrecognised.nameless(search.table.columns, isGrid: hasGrid, at: place)
    }
    guard !unheadedGrids.isEmpty, let name, name.grounds.reason == .values, name.expression.alternatives[0].count > 1
    else { return }
    let columns = search.text(of: name.expression)
    throw DirectoryError(
      .notUnderstood, "there are no headings, and no one column holds whole names",
      remedy:
        "If columns \(columns) are the first and the last name, add \(.noHeader). If not, add \(map: "people.name=COLUMN") as well.",
      file: place.file, line: place.line)
  }

  /// Drops secrets and binary data, and the columns of orgdir's own tables that only describe the tree as it was
  /// exported.
  mutating func dropColumns(of records: inout RecordSet, text: FrozenText) {
    let firstNames = Set(records.columns.prefix(Self.exportedColumnCount).map(\.name.matchKey))
    if !schema.isExact, firstNames.isSuperset(of: ["kind", "id", "pid"]) {
      records.columns.removeAll { ["depth", "path"].contains($0.name.matchKey) }
    }
    let isExact = schema.isExact
    // A directory may keep some people's in one attribute, and the others' in another.
    for column in records.columns where SensitiveFields.isPhoto(column, text: text) {
      column.forEachFirstValue { records.photos.put($1, row: $0) }
    }
    records.photos.finish()
    SensitiveFields.drop(from: &records.columns, text: text, isExact: isExact, notes: &schema.notes)
  }

  private static let exportedColumnCount = 100
}

extension RoleSearch {
  /// Whether the records go by something that is headed or reads as names, or at least by some words in a tree.
  fileprivate var hasTellingNames: Bool {
    let isLinked = fits[kind.upwardRole]?.resolved ?? 0 > 0 || Role.outlines.contains { roles[$0] != nil }
    let naming: [Role] = kind == .person ? [.name] : [.name, .levels, .path]
    let columns = naming.flatMap { roles[$0]?.expression.columns ?? [] }.compactMap(field)
    guard !columns.isEmpty else { return isLinked && roles[.title] != nil }
    return isLinked
      || columns.contains { $0.meaning != nil || $0.profile.share(naming: .unknown) < Self.mostUnknownNames }
  }

  private static let mostUnknownNames = 0.7
}
