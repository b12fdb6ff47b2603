import Directory
import Platform

extension Session {
  static var filesInEnvironment: [String] {
    Process.variable("ORGDIR_FILE")?.split(separator: ":").map(String.init) ?? []
  }

  /// The files named, or else those in `ORGDIR_FILE`, or else in the settings, or else the `org` file in this folder.
  func inputs() throws -> [Input] {
    let words = arguments.files.prefix(while: Self.isStrayWord)
    if let operand = arguments.command.operands.first, !words.isEmpty {
      let line = "orgdir \(arguments.command.name) '\((arguments.operands + words).joined(separator: " "))'"
      throw UsageError(
        "there is no file \(Wording.quoted(words[0]))", "A \(operand) of several words needs quotes: \(line)")
    }
    if let paths = [arguments.files, Self.filesInEnvironment, configuration.files].first(where: { !$0.isEmpty }) {
      return paths.map(Self.input)
    }
    let usual = ["xml", "json", "csv", "xlsx", "ldif"].map { "org." + $0 }
    if let found = usual.first(where: { FileStatus(path: $0) != nil }) { return [.file(found)] }
    throw UsageError(
      "no file is named, and there is none of \(([Configuration.usualName] + usual).joined(separator: ", ")) here",
      "Name a file, or - for standard input, or set ORGDIR_FILE.")
  }

  static func input(_ path: String) -> Input { path == "-" ? .standardInput : .file(path) }

  var joins: [Input] { configuration.joins.map(Self.input) }

  private static func isStrayWord(_ word: String) -> Bool {
    word != "-" && !word.contains("/") && !word.dropLast().contains(".") && FileStatus(path: word) == nil
  }

  /// Reads the directory. Unless `quietly`, says what was assumed and whether it has faults, and heeds `--strict`.
  func load(_ given: [Input]? = nil, quietly: Bool = false) throws -> Organization {
    let inputs = try given ?? inputs()
    try checkFlags(against: inputs)
    let organization = try narrowedInTime(try planned(try read(inputs, joining: joins, on: day)))
    if !quietly { try reportFaults(of: organization, from: inputs) }
    Progress.report("Working")
    return organization
  }

  /// Reads the two operands at the same time. Sheets and days apply to the first, and to the second if it is alike.
  /// A plan applies to the last of those.
  func loadOperands(areAlike: Bool) throws -> (first: Organization, second: Organization) {
    let inputs = arguments.operands.map(Self.input)
    try checkFlags(against: inputs)
    let results = inParallel(2) { side in
      Result {
        guard side == 0 || areAlike else { return try read([inputs[side]], joining: [], on: nil) }
        let organization = try read([inputs[side]], joining: joins, on: day)
        return try narrowedInTime(areAlike && side == 0 ? organization : try planned(organization))
      }
    }
    let sides = try results.map { try $0.get() }
    for (side, input) in zip(sides, inputs) { try reportFaults(of: side, from: [input]) }
    Progress.report("Working")
    return (sides[0], sides[1])
  }

  func read(_ inputs: [Input], joining sheets: [Input], on day: Day?) throws -> Organization {
    try Organization(
      reading: inputs, joining: sheets, mapping: configuration.mapping, on: day ?? .today, progress: Progress.report)
  }

  func planned(_ organization: Organization) throws -> Organization {
    plan.steps.isEmpty ? organization : try organization.applying(plan)
  }

  /// The directory as `--as-of` or `--active` asks for it.
  func narrowedInTime(_ organization: Organization) throws -> Organization {
    if let day { return try organization.asOf(day) }
    return arguments.has(.active) ? organization.active() : organization
  }

  /// Reads the directory for a command that lists or counts people, and says if leavers are among them.
  func loadPeople() throws -> Organization {
    let organization = try load()
    if case let count = organization.inactiveCount, count > 0 {
      Messages.note(
        "the data has \(Wording.people(count)) marked as inactive; --active leaves them out")
    }
    return organization
  }

  /// A suggested command names no more files than this.
  private static let mostFilesRepeated = 3

  func reportFaults(of organization: Organization, from inputs: [Input]) throws {
    let assumptions = organization.assumptions
    for problem in assumptions { Messages.note("\(problem.location.file): \(problem.message)") }
    if day != nil { organization.doubtsAboutDates.forEach(Messages.note) }
    let errors = organization.problemCount(.error)
    let warnings = organization.problemCount(.warning)
    let counts = [(errors, "error"), (warnings, "warning")]
      .compactMap { count, noun in count > 0 ? Wording.count(count, noun) : nil }
      .joined(separator: " and ")
    let isConfigured = arguments.command.takesFiles && arguments.files.isEmpty && !configuration.files.isEmpty
    let files = inputs.count <= Self.mostFilesRepeated && !isConfigured ? inputs.map { $0.path ?? "-" } : []
    let check =
      (["orgdir check"] + files + arguments.all(.join).map { "--join \($0)" }
      + arguments.all(.plan).map { "--plan \($0)" }).joined(separator: " ")
    if errors > 0, arguments.has(.strict) {
      throw UsageError("the data has \(counts), so --strict writes nothing", "For the list, run `\(check)`.")
    }
    let unmatched = organization.unmatchedRows
    for (file, rows) in Dictionary(grouping: unmatched, by: \.location.file).sorted(by: { $0.key < $1.key }) {
      Messages.note("\(file): \(Wording.count(rows.count, "row")) could not be joined; for the list, run `\(check)`")
    }
    if errors + warnings > assumptions.count(where: { $0.severity > .notice }) + unmatched.count {
      Messages.note("the data has \(counts); for the list, run `\(check)`")
    }
  }

  /// Refuses a `--map` for a file that is not read, and an `-o` that is one of the inputs.
  func checkFlags(against inputs: [Input]) throws {
    var typed = Mapping()
    for assignment in arguments.all(.map) { try typed.set(assignment: assignment) }
    guard !typed.namedFiles.isEmpty || outputPath != nil else { return }
    let files = try (inputs + joins).flatMap { try $0.expanded() }
    if let stray = typed.namedFiles.first(where: { named in !files.contains { Mapping.file(named, covers: $0.name) } })
    {
      throw UsageError(
        "--map names \(stray), which is not among the inputs", "They are: \(Wording.list(files.map(\.name)))")
    }
    try refuseToOverwrite(outputPath.map { [$0] } ?? [], inputs: inputs)
  }

  func refuseToOverwrite(_ paths: [String], inputs: [Input]) throws {
    let files = try (inputs + joins).flatMap { try $0.expanded() }
    // `inspect` may renew the mapping that it was given.
    let settings = configuration.paths.filter {
      arguments.command.name != Command.inspect.name || $0 == Configuration.usualName
    }
    let lists = settings + arguments.all(.only) + arguments.all(.baseline) + arguments.planFiles
    let sources =
      files.map { $0.path.map(FileStatus.init(path:)) ?? File.standardInput.status } + lists.map(FileStatus.init(path:))
    for path in paths {
      guard let target = FileStatus(path: path), target.isRegular else { continue }
      guard sources.contains(where: { $0?.isSameFile(as: target) == true }) else { continue }
      throw UsageError("\(path) is an input, and is never overwritten", "Give -o another name.")
    }
  }
}
