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
    if let paths = [arguments.files, Self.filesInEnvironment, settings.files].first(where: { !$0.isEmpty }) {
      return paths.map(Self.input)
    }
    let usual = ["xml", "json", "csv", "xlsx", "ldif"].map { "org." + $0 }
    if let found = usual.first(where: { FileStatus(path: $0) != nil }) { return [.file(found)] }
    throw UsageError(
      "no file is named, and there is none of \(([Arguments.usualSettingsFile] + usual).joined(separator: ", ")) here",
      "Name a file, or - for standard input, or set ORGDIR_FILE.")
  }

  static func input(_ path: String) -> Input { path == "-" ? .standardInput : .file(path) }

  var joins: [Input] { settings.joins.map(Self.input) }

  private static func isStrayWord(_ word: String) -> Bool {
    word != "-" && !word.contains("/") && !word.dropLast().contains(".") && FileStatus(path: word) == nil
  }

  /// Reads the directory. Unless `quietly`, says what was assumed and whether it has faults, and heeds `--strict`.
  func load(_ given: [Input]? = nil, quietly: Bool = false) throws -> Organization {
    let inputs = try given ?? inputs()
    try checkFlags(against: inputs)
    let organization = try scoped(try planned(try read(inputs, joining: joins, on: day)))
    if !quietly { try reportFaults(of: organization, from: inputs) }
    Progress.report("Working")
    return organization
  }

  /// Reads the two operands at the same time. Sheets and days apply to the first, and to the second if it is alike.
  /// A plan applies to the last of those. Two that are alike are each read as of any day in its name.
  func loadOperands(areAlike: Bool) throws -> (first: Organization, second: Organization) {
    let inputs = arguments.operands.map(Self.input)
    try checkFlags(against: inputs)
    let results = inParallel(2) { side in
      Result {
        guard side == 0 || areAlike else { return try read([inputs[side]], joining: [], on: nil) }
        let exportDay = areAlike && day == nil ? inputs[side].dayInName : nil
        let organization = try read([inputs[side]], joining: joins, on: day ?? exportDay)
        return try scoped(areAlike && side == 0 ? organization : try planned(organization), exportedOn: exportDay)
      }
    }
    let sides = try results.map { try $0.get() }
    for (side, input) in zip(sides, inputs) { try reportFaults(of: side, from: [input]) }
    Progress.report("Working")
    return (sides[0], sides[1])
  }

  func read(_ inputs: [Input], joining sheets: [Input], on day: Day?, progress: (String) -> Void = Progress.report)
    throws -> Organization
  {
    try Organization(
      reading: inputs.map(passwords.unlocking), joining: sheets.map(passwords.unlocking), mapping: settings.mapping,
      rank: try arguments.rank, on: day ?? .today,
      progress: progress
    ).reckoned(by: settings.reckoning)
  }

  func planned(_ organization: Organization) throws -> Organization {
    plan.steps.isEmpty ? organization : try organization.applying(plan)
  }
}

extension Input {
  var dayInName: Day? { name.split(separator: "/").last.flatMap { Day(inName: String($0)) } }
}
