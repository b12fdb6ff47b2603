/// What `orgdir check` prints.
package struct ProblemReport {
  private let organization: Organization
  private let problems: [Problem]
  /// How many more are in the baseline.
  private let knownCount: Int
  private let name: (Control) -> String

  package init(
    _ organization: Organization, problems: [Problem], knownCount: Int, naming name: @escaping (Control) -> String
  ) {
    self.organization = organization
    self.problems = problems
    self.knownCount = knownCount
    self.name = name
  }

  package var report: Report {
    typealias Column = ReportColumn<Problem>
    let columns = [
      Column("severity") { .text($0.severity.rawValue) },
      Column("code") { .text($0.code.rawValue) },
      Column("file") { .text($0.location.file) },
      Column("sheet") { $0.location.sheet.map(JSONValue.text) },
      Column("line") { .whole($0.location.line) },
      Column("kind") { JSONValue($0.node?.kind.rawValue) },
      Column("id") { JSONValue($0.node?.id) },
      Column("affected") { .whole($0.affectedCount) },
      Column("message") { .text($0.phrase.text(naming: name)) },
      Column("field", only: .json) { $0.field.map(JSONValue.text) },
    ]
    return Report(tables: [ReportTable("Problems", rows: problems, columns: columns)], writeText: writeText)
  }

  /// Each problem as `file:line: severity: message [code]`, with those that share its cause under it, then the totals.
  private func writeText(style: TextStyle, to output: Output) throws {
    for group in groupsByCause {
      try output.line(line(for: group[0], style: style))
      guard group.count > 1 else { continue }
      let affected = group.reduce(0) { $0 + $1.affectedCount }
      let cutOff = affected > 0 ? ", with \(Wording.number(affected)) cut off in all" : ""
      try output.line("  The same goes for \(Wording.number(group.count - 1)) more\(cutOff):")
      for other in group.dropFirst() { try output.line("  \(other.location): \(other.node?.name ?? "")".printable) }
    }
    if !problems.isEmpty { try output.line() }
    try writeTotals(to: output)
  }

  /// In order of their first problems. A problem with no cause to share is a group by itself.
  private var groupsByCause: [[Problem]] {
    var groups: [[Problem]] = []
    var positions: [String: Int] = [:]
    for problem in problems {
      if let cause = problem.cause, let position = positions[cause] {
        groups[position].append(problem)
      } else {
        if let cause = problem.cause { positions[cause] = groups.count }
        groups.append([problem])
      }
    }
    return groups
  }

  private func line(for problem: Problem, style: TextStyle) -> String {
    let toneBelowError: TextStyle.Tone = problem.severity == .warning ? .caution : .dim
    let place = style("\(problem.location):", .strong)
    let severity = style("\(problem.severity.rawValue):", problem.severity == .error ? .bad : toneBelowError)
    let message = problem.phrase.text(naming: name).replacing("→", with: style.arrow)
    let code = style("[\(problem.code.rawValue)]", .dim)
    return "\(place) \(severity) \(message.printable) \(code)"
  }

  private func writeTotals(to output: Output) throws {
    let store = organization.wholeStore
    let log = organization.diagnosis.log
    let derivedCount = store.departments.count - store.departments.recordedCount
    let counts = [Problem.Severity.error, .warning, .notice].map { severity in
      Wording.count(problems.count { $0.severity == severity }, severity.rawValue)
    }
    let known = knownCount == 0 ? "" : ", besides \(Wording.number(knownCount)) in the baseline"
    try output.line((problems.isEmpty ? "No problems" : counts.joined(separator: ", ")) + known + ".")
    let placed = store.count - derivedCount
    let people = store.nodes(of: .person).count(where: store.isCounted)
    var parts = [Wording.people(people), Wording.count(store.departments.count - derivedCount, "department")]
    if people < store.people.count { parts.insert(Wording.count(store.people.count - people, "unfilled post"), at: 1) }
    let read = Wording.count(placed + log.mergedCount, "record")
    let fate = "\(Wording.number(placed)) placed + \(Wording.number(log.mergedCount)) merged"
    try output.line("\(read) read = \(fate). Placed: \(parts.joined(separator: ", ")).")
    if derivedCount > 0 {
      try output.line("Known only by name: \(Wording.count(derivedCount, "department")).")
    }
    if log.skippedRowCount > 0 {
      try output.line(
        "Not records: \(Wording.count(log.skippedRowCount, "row")), which \(name(.interpretation)) lists.")
    }
  }
}
