import Directory

extension Session {
  /// A suggested command names no more files than this.
  private static let mostFilesRepeated = 3
  /// The flags that change what is read, and so what a check finds.
  private static let readingFlags: [Flag] = [
    .join, .plan, .mapping, .map, .reading, .encoding, .passwordFile, .noHeader,
  ]

  /// Says what was assumed and whether the data has faults, and heeds `--strict`.
  func reportFaults(of organization: Organization, from inputs: [Input]) throws {
    let assumptions = organization.assumptions
    for problem in assumptions {
      let place = problem.code == .skippedStatement ? problem.location.description : problem.location.file
      Messages.note("\(place): \(problem.phrase.text(naming: \.typed))")
    }
    try noteSnapshots(among: inputs, readAs: organization)
    let errors = organization.problemCount(.error)
    let warnings = organization.problemCount(.warning)
    let counts = [(errors, "error"), (warnings, "warning")]
      .compactMap { count, noun in count > 0 ? Wording.count(count, noun) : nil }
      .joined(separator: " and ")
    let check = checkCommand(for: inputs)
    if errors > 0, arguments.has(.strict) {
      throw UsageError("the data has \(counts), so --strict writes nothing", "For the list, run `\(check)`.")
    }
    let unmatched = organization.unmatchedRows
    for (file, rows) in Dictionary(grouping: unmatched, by: \.location.file).sorted(by: { $0.key < $1.key }) {
      Messages.note("\(file): \(Wording.count(rows.count, "row")) could not be joined; for the list, run `\(check)`")
    }
    let toldCount = assumptions.count { $0.severity > .notice } + unmatched.count
    if errors + warnings > toldCount { Messages.note("the data has \(counts); for the list, run `\(check)`") }
  }

  /// Exports of several days, read as one, have everybody who was there on any of them.
  private func noteSnapshots(among inputs: [Input], readAs organization: Organization) throws {
    guard organization.mergedCount > 0 else { return }
    let days = try inputs.flatMap { try $0.expanded() }.compactMap(\.dayInName)
    guard let first = days.min(), let last = days.max(), first != last else { return }
    Messages.note(
      "the files are dated from \(first) to \(last), and are merged into one directory; "
        + "name one of them for its day, or compare them with trend")
  }

  /// The command that lists the faults of these inputs, ready to paste into a shell.
  private func checkCommand(for inputs: [Input]) -> String {
    let isConfigured = arguments.namesNoFile && !settings.files.isEmpty
    var words = ["orgdir", "check"]
    if inputs.count <= Self.mostFilesRepeated, !isConfigured { words += inputs.map { $0.path ?? "-" } }
    for flag in Self.readingFlags {
      for value in arguments.all(flag) where flag.name != Flag.map.name || holds(value, for: inputs) {
        words += flag.value == nil ? ["--" + flag.name] : ["--" + flag.name, value]
      }
    }
    return words.map(\.quotedForShell).joined(separator: " ")
  }

  /// Whether a `--map` names no file, or one of these. The other side of a comparison is no input of their check.
  private func holds(_ assignment: String, for inputs: [Input]) -> Bool {
    (try? refuseStrayFiles(in: [assignment], inputs: inputs)) != nil
  }
}

extension String {
  /// In single quotes, unless a shell leaves it alone.
  var quotedForShell: String {
    let isPlain = !isEmpty && allSatisfy { $0.isLetter || $0.isNumber || "-_./:=+,@%".contains($0) }
    return isPlain ? self : "'" + map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
  }
}
