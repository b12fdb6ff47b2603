extension Schema {
  /// Makes every guess about the tables, for whatever the mapping leaves open. The last `joinCount` files are sheets to
  /// join.
  ///
  /// It also returns the records that the guesses were tried on, so that their key indexes need not be built twice.
  package static func detect(in tables: consuming SourceTables, overrides: Mapping, joinCount: Int = 0) throws -> (
    Schema, KeyedRecords
  ) {
    var source = consume tables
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

    var detection = Detection(
      mapping: overrides.forFiles(source.documents.map(\.input.name)), notes: notes, habits: habits)
    detection.schema.sheets = sheets
    // With any other reference to the columns, dropping the row of headings would copy them all.
    let records = try detection.run(on: NamedTables(consume source))
    return (detection.schema, records)
  }
}
