/// What `orgdir check` prints.
package struct ProblemReport: Report {
  private let organization: Organization
  private let problems: [Problem]

  /// How many more are in the baseline.
  private var knownCount = 0

  package init(_ organization: Organization) {
    self.init(organization, problems: organization.problems(), knownCount: 0)
  }

  package init(_ organization: Organization, problems: [Problem], knownCount: Int) {
    self.organization = organization
    self.problems = problems
    self.knownCount = knownCount
  }

  package func writeJSON(to output: Output) throws {
    for problem in problems {
      try JSONValue.object([
        ("severity", .text(problem.severity.rawValue)), ("code", .text(problem.code.rawValue)),
        ("file", .text(problem.location.file)), ("sheet", problem.location.sheet.map(JSONValue.text)),
        ("line", .whole(problem.location.line)), ("kind", JSONValue(problem.node?.kind.rawValue)),
        ("id", JSONValue(problem.node?.id)), ("affected", .whole(problem.affectedCount)),
        ("message", .text(problem.message)), ("field", problem.field.map(JSONValue.text)),
      ]).writeLine(to: output)
    }
  }

  package func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    try table.writeCSV(guarding: guarding, to: output)
  }

  package func writeWorkbook(title: String?, to output: Output) throws {
    try Workbook.write([table], title: title, to: output)
  }

  private var table: ReportTable {
    let rows = problems.map { problem -> [ReportTable.Cell] in
      let place = problem.location
      return [
        .text(problem.severity.rawValue), .text(problem.code.rawValue), .text(place.file), .init(place.sheet),
        .init(place.line), .init(problem.node?.kind.rawValue), .init(problem.node?.id), .init(problem.affectedCount),
        .text(problem.message),
      ]
    }
    let headings = ["severity", "code", "file", "sheet", "line", "kind", "id", "affected", "message"]
    return ReportTable(name: "Problems", headings: headings, rows: rows)
  }

  /// Each problem as `file:line: severity: message [code]`, with those that share its cause under it, then the totals.
  package func writeText(style: TextStyle, to output: Output) throws {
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
    let message = style.isASCII ? problem.message.split(separator: "→").joined(separator: "->") : problem.message
    let code = style("[\(problem.code.rawValue)]", .dim)
    return "\(place) \(severity) \(message.printable) \(code)"
  }

  private func writeTotals(to output: Output) throws {
    let store = organization.wholeStore
    let diagnosis = organization.diagnosis
    let counts = [Problem.Severity.error, .warning, .notice].map { severity in
      Wording.count(problems.count { $0.severity == severity }, severity.rawValue)
    }
    let known = knownCount == 0 ? "" : ", besides \(Wording.number(knownCount)) in the baseline"
    try output.line((problems.isEmpty ? "No problems" : counts.joined(separator: ", ")) + known + ".")
    let placed = store.count - diagnosis.derivedCount
    let people = store.nodes(of: .person).count(where: store.isCounted)
    var parts = [Wording.people(people), Wording.count(store.departments.count - diagnosis.derivedCount, "department")]
    if people < store.people.count { parts.insert(Wording.count(store.people.count - people, "unfilled post"), at: 1) }
    let read = Wording.count(diagnosis.recordCount, "record")
    let fate = "\(Wording.number(placed)) placed + \(Wording.number(diagnosis.recordCount - placed)) merged"
    try output.line("\(read) read = \(fate). Placed: \(parts.joined(separator: ", ")).")
    if diagnosis.derivedCount > 0 {
      try output.line("Known only by name: \(Wording.count(diagnosis.derivedCount, "department")).")
    }
    if diagnosis.skippedRowCount > 0 {
      try output.line("Not records: \(Wording.count(diagnosis.skippedRowCount, "row")), which `orgdir inspect` lists.")
    }
  }
}
