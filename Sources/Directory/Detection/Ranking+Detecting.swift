extension Ranking {
  /// Searches for whatever the mapping leaves open. The last `joinCount` files are sheets to join.
  package init(of tables: consuming SourceTables, overrides given: Mapping, joinCount: Int, breadth: Breadth) throws {
    var source = consume tables
    let needsScope = breadth.triesAll || given.hasHeadingScopes
    let own = needsScope ? source.documents.dropLast(joinCount).flatMap(\.tables) : []
    let scope = HeadingScope(of: own.map { source.tables[$0] }, text: source.text)
    // Whoever asks for the readings wants more than the one that was saved.
    let overrides = given.adopting(scope: breadth.triesAll ? nil : scope.name)
    var notes = ReadingNotes()
    notes.problems = source.problems
    let habits = zip(source.sources, source.habitsOfFiles).map { overrides.forFiles([$0.file]).habits.union($1) }
    var sheets: [JoinedSheet] = []
    func takeSheet(_ document: Int, from source: inout SourceTables) throws {
      let input = source.documents[document].input
      let mapping = overrides.forSheet(input.name)
      let (sheet, text) = try DirectoryError.naming(input.name) {
        try SheetDetection.sheet(in: source.remove(document: document), mapping: mapping, notes: &notes)
      }
      source.text = text
      sheets.insert(sheet, at: 0)
    }

    for _ in 0..<joinCount { try takeSheet(source.documents.count - 1, from: &source) }
    for document in source.documents.indices.reversed() where source.documents.count > 1 {
      if overrides.forSheet(source.documents[document].input.name)["join"] != nil {
        try takeSheet(document, from: &source)
      }
    }
    let files = source.documents.map(\.input.name)
    for document in SheetRule.sheets(in: source, mapping: overrides.forFiles(files)).reversed() {
      let message: Phrase =
        "its rows are taken for more fields of the same people, and joined. If they are further people, "
        + "pass \(map: "people=*")"
      notes.problems.append(Problem(.notice, .uncertainMapping, at: SourceLocation(file: files[document]), message))
      try takeSheet(document, from: &source)
    }

    var detection = try Detection(
      mapping: overrides.forFiles(source.documents.map(\.input.name)), notes: notes, habits: habits)
    detection.schema.sheets = sheets
    // With any other reference to the columns, dropping the row of headings would copy them all.
    var named = NamedTables(consume source)
    self.init(try detection.readings(of: &named, breadth: breadth), breadth: breadth)
    self.scope = scope
  }

  /// The reading of this rank, from 1.
  package func reading(ranked rank: Int?) throws -> Reading {
    guard let rank, rank > readings.count else { return readings[(rank ?? 1) - 1] }
    throw DirectoryError(
      .invalidRequest, "there is no reading \(rank): the input has \(Wording.count(readings.count, "reading"))",
      remedy: "List them with \(.readings).")
  }

  /// The best reading, with any doubt among its notes.
  package func best() throws -> (Schema, KeyedRecords) {
    var (schema, records) = try readings[0].finished()
    if let doubt, let origin = records[.person].origins.first ?? records[.department].origins.first {
      schema.notes.problems.append(Problem(.notice, .uncertainMapping, at: records.sources[origin], doubt))
    }
    return (schema, records)
  }
}
