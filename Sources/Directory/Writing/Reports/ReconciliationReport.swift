/// What `orgdir reconcile` prints.
extension Reconciliation {
  /// The most cells that a value takes in a terminal.
  private static let valueWidth = 60
  private static let titles: [Finding.Kind: String] = [
    .stillActive: "Gone, but still active", .missing: "Missing", .extra: "Extra", .disabled: "Active, but disabled",
    .differs: "Differs", .ambiguous: "Ambiguous",
  ]

  package var report: Report {
    typealias Column = ReportColumn<Finding>
    // Where several could match, their ids stand for the value.
    func candidates(_ finding: Finding) -> String? {
      finding.candidates.isEmpty ? nil : finding.candidates.map(\.id).joined(separator: "; ")
    }
    let columns = [
      Column("finding") { .text($0.kind.description) },
      Column("id") { $0.node.map { .text($0.id) } },
      Column("otherId") { $0.otherNode.map { .text($0.id) } },
      Column("name") { ($0.node ?? $0.otherNode).map { .text($0.name) } },
      Column("field") { $0.field.map(JSONValue.text) },
      Column("value") { ($0.node == nil ? candidates($0) : $0.value).map(JSONValue.text) },
      Column("other") { ($0.otherNode == nil ? candidates($0) : $0.otherValue).map(JSONValue.text) },
      Column("file") { $0.node.map { .text($0.location.file) } },
      Column("line") { $0.node.map { .whole($0.location.line) } },
      Column("otherFile") { $0.otherNode.map { .text($0.location.file) } },
      Column("otherLine") { $0.otherNode.map { .whole($0.location.line) } },
    ]
    let steps = ReportTable("Bridge", keys: ("step", "people"), pairs: bridge.map { (.text($0), .whole($1)) })
    return Report(
      tables: [ReportTable("Findings", rows: findings, columns: columns), steps], notes: notes, writeText: writeText)
  }

  /// The steps from the source's headcount to the other's.
  private var bridge: [(label: String, count: Int)] {
    func count(_ kind: Finding.Kind, inSource: Bool) -> Int {
      findings.count { $0.kind == kind && ($0.node != nil) == inSource }
    }
    let steps = [
      ("missing", -count(.missing, inSource: true)), ("disabled", -count(.disabled, inSource: true)),
      ("ambiguous in the source", -count(.ambiguous, inSource: true)),
      ("still active", count(.stillActive, inSource: true)),
      ("extra", count(.extra, inSource: false)), ("ambiguous in the other", count(.ambiguous, inSource: false)),
    ]
    return [("Active in \(source.name)", sourceCount)] + steps.filter { $1 != 0 }
      + [("Active in \(other.name)", otherCount)]
  }

  private func writeText(style: TextStyle, to output: Output) throws {
    for kind in Finding.Kind.all {
      let findings = self.findings.filter { $0.kind == kind }
      guard !findings.isEmpty else { continue }
      try output.line(style(Self.titles[kind] ?? "", .strong) + "  " + style(Wording.number(findings.count), .dim))
      for finding in findings { try output.line(line(for: finding, style: style)) }
      try output.line()
    }
    if findings.isEmpty { try output.line("No findings.") }
    let matches = matchCounts.map { "\(Wording.number($0.count)) by \($0.key)" }
    try output.line("Matched: \(matches.isEmpty ? "nobody" : matches.joined(separator: ", ")).".printable)
    let compared = comparedFields
    try output.line("Compared: \(compared.isEmpty ? "no fields" : compared.joined(separator: ", ")).".printable)
    try output.line()
    let steps = bridge
    let rows = steps.enumerated().map { index, step in
      let isEnd = index == 0 || index == steps.count - 1
      let sign = isEnd ? "" : step.count > 0 ? "  + " : style.isASCII ? "  - " : "  − "
      return (JSONValue.text(sign + step.label), JSONValue.whole(abs(step.count)))
    }
    try ReportTable(pairs: rows).writeText(style: style, to: output)
  }

  private func line(for finding: Finding, style: TextStyle) -> String {
    func shown(_ text: String?) -> String {
      text?.isEmpty == false ? DisplayWidth.cut(text ?? "", to: Self.valueWidth, ellipsis: style.ellipsis) : "(none)"
    }
    var parts = [(finding.node ?? finding.otherNode)?.name.printable ?? ""]
    if let field = finding.field {
      parts.append("\(field.printable): \(shown(finding.value)), not \(shown(finding.otherValue))")
    }
    parts.append(
      style([finding.node, finding.otherNode].compactMap { $0?.location.description }.joined(separator: ", "), .dim))
    if !finding.candidates.isEmpty {
      parts.append("could be \(finding.candidates.map(\.location.description).joined(separator: " or "))".printable)
    }
    return "  " + parts.joined(separator: "  ")
  }
}
