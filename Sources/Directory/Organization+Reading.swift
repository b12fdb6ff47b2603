extension Organization {
  /// Reads one directory from one or more inputs, whose formats are told from their content.
  ///
  /// Faults in the data do not throw: see ``problems()``.
  ///
  /// - Throws: ``DirectoryError``, if an input cannot be read or no directory is found in it.
  public init(reading inputs: [Input], mapping: Mapping = Mapping()) throws {
    try self.init(reading: inputs, joining: [], mapping: mapping)
  }

  /// Reads a directory, and adds the columns of each sheet to the people, or the departments, that its rows match.
  ///
  /// - Throws: ``DirectoryError``, also if a sheet shares no key with the directory.
  public init(reading inputs: [Input], joining sheets: [Input], mapping: Mapping = Mapping()) throws {
    try self.init(reading: inputs, joining: sheets, mapping: mapping, on: .today) { _ in }
  }

  /// `progress` is told what is being done, as each step starts.
  package init(reading inputs: [Input], mapping: Mapping, progress: (String) -> Void) throws {
    try self.init(reading: inputs, joining: [], mapping: mapping, on: .today, progress: progress)
  }

  /// `day` picks the rows in effect, which saves ``asOf(_:)`` from linking them again.
  package init(
    reading inputs: [Input], joining sheets: [Input], mapping: Mapping, on day: Day, progress: (String) -> Void
  ) throws {
    guard !inputs.isEmpty else {
      throw DirectoryError(.invalidRequest, "there is nothing to read", remedy: "Name at least one input.")
    }
    var tables = SourceTables()
    try tables.read(inputs, progress: progress) { mapping.forFiles([$0]).readingOptions }
    let documentCount = tables.documents.count
    try tables.read(sheets, progress: progress) { mapping.forSheet($0).readingOptions }
    let joinCount = tables.documents.count - documentCount
    progress("Linking")
    let (schema, records) = try Schema.detect(in: consume tables, overrides: mapping, joinCount: joinCount)
    self.init(try Draft(records, as: schema, on: day), schema: schema, chronicle: Chronicle(records, schema: schema))
  }
}
