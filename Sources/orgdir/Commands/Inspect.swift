import Directory
import Platform

extension Command {
  static let inspect = Command(
    name: "inspect", summary: "Show how the input was understood",
    details: """
      The result is a mapping file: edit it, and pass it back to any command with --mapping. --readings lists the other \
      ways to read the input, --reading N tries one, and --save keeps it for every file with the same headings. jsonl lists them too.
      """,
    formats: ["text", "jsonl"], ownFlags: [.readings, .save],
    examples: [
      ("orgdir inspect org.csv", "Which column plays which role"),
      ("orgdir inspect org.csv -o org.map", "Keep it, to edit"),
      ("orgdir inspect --readings org.csv", "The other ways to read it"),
      ("orgdir inspect --reading 1 --save org.csv", "Always read such files the first way"),
    ]
  ) { session in
    if session.arguments.has(.readings) || session.format == "jsonl" {
      try session.listReadings()
    } else if session.arguments.has(.save) {
      try session.saveReading()
    } else {
      let organization = try session.load()
      try session.emit { $0.write(try organization.summary(naming: \.typed) + organization.interpretation) }
    }
    return .done
  }
}

extension Session {
  private static let mostReadings = 8
  private static let mostHeadingsNamed = 12

  private func ranking() throws -> Ranking {
    let inputs = try inputs()
    try checkFlags(against: inputs)
    return try Ranking(
      of: inputs.map(passwords.unlocking), joining: joins.map(passwords.unlocking), mapping: settings.mapping,
      breadth: .ranked, progress: Progress.report)
  }

  fileprivate func listReadings() throws {
    guard !arguments.has(.save) else { throw UsageError("--save keeps one reading", "Name it with --reading N.") }
    let readings = try ranking().readings.prefix(Self.mostReadings)
    try emit { output in
      for (rank, reading) in zip(1..., readings) {
        // Only the best reading's refusal is the input's.
        guard
          let organization = rank == 1 ? try Organization(reading, on: .today) : try? Organization(reading, on: .today)
        else { continue }
        let report = ReadingReport(
          rank: rank, score: reading.evidence.score, description: reading.sentence, features: reading.points,
          organization: organization)
        if format == "text", rank > 1 { try output.line() }
        if format == "text" { try report.writeText(to: output) } else { try report.writeJSON(to: output) }
      }
    }
  }

  /// Puts the mapping at the end of `orgdir.conf`, in place of any that was saved for the same headings.
  fileprivate func saveReading() throws {
    let ranking = try ranking()
    let reading = try ranking.reading(ranked: try arguments.rank)
    let organization = try Organization(reading, on: .today)
    guard let scope = ranking.scope else { return }
    let own = reading.savedLines(from: organization.interpretation, beside: ranking.readings[0])
    let path = Arguments.usualSettingsFile
    let existing = FileStatus(path: path)
    let title = "# \(scope.name) is any input with the headings "
    var kept = try existing.map { _ in try Input.file(path).lines() } ?? []
    kept.removeAll { $0.hasPrefix(scope.name + ":") || $0.hasPrefix(title) }
    while kept.last?.isEmpty == true { kept.removeLast() }
    let added = [title + Wording.list(scope.headings, most: Self.mostHeadingsNamed)] + own.map { "\(scope.name):\($0)" }
    let text = (kept + (kept.isEmpty ? [] : [""]) + added).map { $0 + "\n" }.joined()
    let sources = try sources().filter { existing?.isSameFile(as: $0) != true }
    _ = try write(to: path, from: sources) { sink in try Output.send(to: sink) { $0.write(text) } }
    try emit { $0.write(try organization.summary(naming: \.typed) + organization.interpretation) }
    Messages.note("saved in \(path), for any input with these headings")
  }
}
