/// Readies the gathered records, and gives their columns roles.
extension Detection {
  mutating func assignRoles(from gatherer: RecordGatherer, settings: Settings) throws -> KeyedRecords {
    let named = gatherer.named
    var sets = gatherer.records
    var meanings = gatherer.meanings
    for kind in Node.Kind.both where sets[kind].count > 0 {
      dropColumns(of: &sets[kind], text: named.text)
      fillColumns(of: &sets[kind], in: named, settings: settings)
      meanings[kind].merge(try completeEdges(in: &sets[kind], text: named.text, settings: settings)) { _, edge in edge }
    }
    var text = named.text
    let isLDIF = named.documents.allSatisfy { $0.syntax == .ldif }
    func detectRoles(in sets: ByKind<RecordSet>, text: FrozenText, under settings: Settings) throws -> ByKind<
      RoleSearch
    > {
      let records = KeyedRecords(sets, text: text, sources: named.sources)
      let open = try ByKind { kind in
        try RoleSearch(
          kind, records: records, table: TableProfile(sets[kind], text: text), meanings: meanings[kind],
          settings: settings)
      }
      return try RoleDetection(open, isLDIF: isLDIF, shareTable: gatherer.isSplit).searches
    }
    var fileRoles = FileRoles(mapping: mapping, sources: named.sources)
    try fileRoles.apply(to: &sets, text: &text) { records in
      let searches = try detectRoles(in: records, text: named.text, under: settings)
      return ByKind { searches[$0].roles }
    }
    schema.fileSettings = fileRoles.settings
    for (kind, role) in fileRoles.roles { meanings[kind][role.key(for: kind)] = .other }
    let ownSettings =
      fileRoles.settings.isEmpty ? settings : try Settings(mapping: fileRoles.mapping, dialect: settings.dialect)
    var searches = try detectRoles(in: sets, text: text, under: ownSettings)
    let kindColumns = isLDIF ? [] : schema.layout.rowKinds.columns.filter { gatherer.isSplit || $0.matchKey == "kind" }
    for kind in Node.Kind.both where sets[kind].count > 0 {
      try refuseGuesswork(in: searches[kind], named: named)
      let headings = FieldRoleRules(
        among: searches[kind].fields + searches[kind].blankFields, names: searches[kind].roles[.name]?.expression)
      try DatedRowRule.apply(to: &searches[kind], headings: headings)
      try searches[kind].checkReading()
      searches[kind].assignBlankColumns()
      searches[kind].noteAbsorbedColumns(kindColumns: kindColumns + fileRoles.absorbedColumns)
      schema.roles[kind] = searches[kind].roles
      schema.roles[kind].labelColumns = searches[kind].fields.labelColumns
      schema.roles[kind].identifyingColumns = searches[kind].fields.identifyingColumns
      schema.roles[kind].columnsAboutLinks = searches[kind].fields.columnsAboutLinks(of: kind)
      if kind == .person { headings.apply(to: &schema.roles.people, isOpen: searches.people.isOpen) }
      schema.roles[kind].noteWeakColumns(among: sets[kind].columns)
      schema.notes.problems += searches[kind].uncertainties
    }
    explainStatuses(settings: settings)
    if let grid = unheadedGrids.min() {
      let message: Phrase =
        "the first row is taken for a record, as with \(.noHeader). If it holds the headings, pass \(map: "header=1")"
      schema.notes.problems.append(Problem(.notice, .uncertainMapping, at: named.location(of: grid), message))
    }
    return searches.people.records
  }

  /// Stops where nothing names the records, or where their names would be a guess upon a guess.
  private func refuseGuesswork(in search: RoleSearch, named: NamedTables) throws {
    let name = search.roles[.name]
    let place = named.sources[search.recordSet.origins[0]]
    if !lastResorts.isEmpty, name == nil, !mapping.describes(search.kind), search.roles[.levels] == nil,
      search.roles[.path]?.separator == nil
    {
      let isGrid = lastResorts.contains { named.tables[$0].isGrid }
      throw Unrecognised.nameless(search.table.columns, isGrid: isGrid, at: place)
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

  private mutating func fillColumns(of records: inout RecordSet, in named: NamedTables, settings: Settings) {
    let tables = schema.layout.tables[records.kind]
    let isOneGrid = tables.count == 1 && named.tables[tables[0]].isGrid && schema.layout.kinds.count == 1
    if settings.detects, settings["fill"] == nil, isOneGrid {
      let fields = TableProfile(records, text: named.text).fields()
      schema.layout.filledColumns = FilledColumns.detect(among: fields)
      if !schema.layout.filledColumns.isEmpty {
        let message: Phrase =
          "a blank cell in \(Wording.list(schema.layout.filledColumns)) is taken to repeat the one above. "
          + "If it means none, pass \(map: "fill=")"
        schema.notes.problems.append(Problem(.notice, .uncertainMapping, at: named.location(of: tables[0]), message))
      }
    }
    FilledColumns.fill(schema.layout.filledColumns, in: &records)
  }

  private mutating func completeEdges(in records: inout RecordSet, text: FrozenText, settings: Settings) throws
    -> [String: HeadingMeaning]
  {
    guard schema.layout.kinds.count == 1 else { return [:] }
    if settings.detects, settings["edges"] == nil, !mapping.describes(records.kind) {
      schema.layout.edgeColumns = EdgeList.detect(
        among: TableProfile(records, text: text).fields())
    }
    return try EdgeList.complete(&records, ends: schema.layout.edgeColumns, text: text)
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
    var dropped: [String] = []
    records.columns.removeAll { column in
      let isDropped =
        SensitiveFields.isDropped(column, text: text, isExact: isExact)
      if isDropped { dropped.append(column.name) }
      return isDropped
    }
    schema.notes.droppedFields.formUnion(dropped)
  }

  private static let exportedColumnCount = 100
}
