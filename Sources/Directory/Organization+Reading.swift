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

  /// Reads as ``init(reading:joining:mapping:)`` does, and reports before each file and each later stage.
  ///
  /// - Parameter report: If it throws, as `try Task.checkCancellation()` may, reading stops with that error.
  public init(
    reading inputs: [Input], joining sheets: [Input] = [], mapping: Mapping = Mapping(),
    reporting report: (ReadingProgress) throws -> Void
  ) throws {
    let laterStageCount = 2
    let total = try (inputs + sheets).reduce(laterStageCount) { $0 + (try $1.expanded().count) }
    var done = 0
    func advance(to stage: String) throws {
      try report(ReadingProgress(stage: stage, fraction: min(1, Double(done) / Double(total))))
      done += 1
    }
    try self.init(reading: inputs, joining: sheets, mapping: mapping, on: .today, progress: advance)
  }

  /// `progress` is told what is being done, as each step starts.
  package init(reading inputs: [Input], mapping: Mapping, progress: (String) -> Void) throws {
    try self.init(reading: inputs, joining: [], mapping: mapping, on: .today, progress: progress)
  }

  /// `day` picks the rows in effect, which saves ``asOf(_:)`` from linking them again.
  package init(
    reading inputs: [Input], joining sheets: [Input], mapping: Mapping, on day: Day, progress: (String) throws -> Void
  ) throws {
    guard !inputs.isEmpty else {
      throw DirectoryError(.invalidRequest, "there is nothing to read", remedy: "Name at least one input.")
    }
    try Limit.joins.check(try sheets.flatMap { try $0.expanded() }.count)
    var tables = SourceTables()
    try tables.read(inputs, progress: progress) { mapping.forFiles([$0]).readingOptions }
    let documentCount = tables.documents.count
    try tables.read(sheets, progress: progress) { mapping.forSheet($0).readingOptions }
    let joinCount = tables.documents.count - documentCount
    try progress("Recognising the columns")
    let (schema, records) = try Schema.detect(in: consume tables, overrides: mapping, joinCount: joinCount)
    try progress("Linking")
    let draft = try Draft(records, as: schema, on: day)
    let isDated = Node.Kind.both.contains { !draft.tables[$0].periods.isEmpty }
    self.init(draft, schema: schema, chronicle: isDated ? Chronicle(records, schema: schema) : nil)
  }
}

/// How far reading has come.
public struct ReadingProgress: Sendable {
  /// What is about to be done, for people to read.
  public let stage: String
  /// The share of the stages that are done, from 0 to 1.
  public let fraction: Double
}
