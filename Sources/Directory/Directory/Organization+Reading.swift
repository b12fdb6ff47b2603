extension Organization {
  /// Reads one directory from one or more inputs, whose formats are told from their content. Faults in the data do not
  /// throw: see ``problems()``.
  ///
  /// - Parameters:
  ///   - sheets: Their columns are added to the people, or the departments, that their rows match.
  ///   - report: It is called before each file and each later stage. If it throws, as `try Task.checkCancellation()`
  ///     may, reading stops with that error.
  /// - Throws: ``DirectoryError``, if an input cannot be read, no directory is found in it, or a sheet shares no key
  ///   with it.
  public init(
    reading inputs: [Input], joining sheets: [Input] = [], mapping: Mapping = Mapping(),
    reporting report: (ReadingProgress) throws -> Void = { _ in }
  ) throws {
    let laterStageCount = 2
    let total = try (inputs + sheets).reduce(laterStageCount) { $0 + (try $1.expanded().count) }
    var done = 0
    func advance(to stage: String) throws {
      try report(ReadingProgress(stage: stage, fraction: min(1, Double(done) / Double(total))))
      done += 1
    }
    try self.init(reading: inputs, joining: sheets, mapping: mapping, rank: nil, on: .today, progress: advance)
  }

  /// `rank` is that of the reading to take, whatever its doubts. `day` picks the rows in effect, which saves ``asOf(_:)`` from linking them again.
  package init(
    reading inputs: [Input], joining sheets: [Input], mapping: Mapping, rank: Int?, on day: Day,
    progress: (String) throws -> Void
  ) throws {
    let ranking = try Ranking(
      of: inputs, joining: sheets, mapping: mapping, breadth: rank == nil ? .best : .ranked, progress: progress)
    let (schema, records) = rank == nil ? try ranking.best() : try ranking.reading(ranked: rank).finished()
    _ = consume ranking
    try progress("Linking")
    try self.init(records, as: schema, on: day)
  }

  package init(_ reading: Reading, on day: Day) throws {
    let (schema, records) = try reading.finished()
    try self.init(records, as: schema, on: day)
  }
}

extension Ranking {
  /// Reads the inputs, and ranks the ways to understand them.
  package init(
    of inputs: [Input], joining sheets: [Input], mapping: Mapping, breadth: Breadth, progress: (String) throws -> Void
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
    try self.init(of: consume tables, overrides: mapping, joinCount: joinCount, breadth: breadth)
  }
}

/// How far reading has come.
public struct ReadingProgress: Sendable {
  /// What is about to be done, for people to read.
  public let stage: String
  /// The share of the stages that are done, from 0 to 1.
  public let fraction: Double
}

extension Mapping {
  var readingOptions: SourceTables.Options {
    SourceTables.Options(encoding: self["encoding"], separator: self["separator"].flatMap(Self.separator(named:)))
  }
}
