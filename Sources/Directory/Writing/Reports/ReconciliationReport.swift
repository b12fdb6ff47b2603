/// What `orgdir reconcile` prints.
package struct ReconciliationReport: Report {
  private typealias Finding = Reconciliation.Finding

  private let reconciliation: Reconciliation

  /// The most cells that a value takes in a terminal.
  private static let valueWidth = 60
  private static let headings = [
    "finding", "id", "otherId", "name", "field", "value", "other", "file", "line", "otherFile", "otherLine",
  ]
  private static let titles: [Finding.Kind: String] = [
    .stillActive: "Gone, but still active", .missing: "Missing", .extra: "Extra", .disabled: "Active, but disabled",
    .differs: "Differs", .ambiguous: "Ambiguous",
  ]

  package init(_ reconciliation: Reconciliation) { self.reconciliation = reconciliation }

  /// In the order of the headings.
  private func values(of finding: Finding) -> [JSONValue?] {
    // Where several could match, their ids stand for the value.
    let candidates = finding.candidates.isEmpty ? nil : finding.candidates.map(\.id).joined(separator: "; ")
    let texts = [
      finding.kind.description, finding.node?.id, finding.otherNode?.id, (finding.node ?? finding.otherNode)?.name,
      finding.field, finding.node == nil ? candidates : finding.value,
      finding.otherNode == nil ? candidates : finding.otherValue,
    ]
    let places = [finding.node, finding.otherNode].flatMap { node -> [JSONValue?] in
      [node.map { .text($0.location.file) }, node.map { .whole($0.location.line) }]
    }
    return texts.map { $0.map(JSONValue.text) } + places
  }

  package func writeJSON(to output: Output) throws {
    for finding in reconciliation.findings {
      try JSONValue.object(Array(zip(Self.headings, values(of: finding)))).writeLine(to: output)
    }
  }

  private var table: ReportTable {
    ReportTable(
      name: "Findings", headings: Self.headings,
      rows: reconciliation.findings.map { values(of: $0).map(ReportTable.Cell.init) })
  }

  package func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    try table.writeCSV(guarding: guarding, to: output)
  }

  package func writeWorkbook(title: String?, to output: Output) throws {
    let steps = bridge.map { [ReportTable.Cell($0.label), ReportTable.Cell($0.count)] }
    try Workbook.write(
      [table, ReportTable(name: "Bridge", headings: ["step", "people"], rows: steps, endsWithTotal: true)],
      title: title, to: output)
  }

  /// The steps from the source's headcount to the other's.
  private var bridge: [(label: String, count: Int)] {
    func count(_ kind: Finding.Kind, inSource: Bool) -> Int {
      reconciliation.findings.count { $0.kind == kind && ($0.node != nil) == inSource }
    }
    let steps = [
      ("missing", -count(.missing, inSource: true)), ("disabled", -count(.disabled, inSource: true)),
      ("ambiguous in the source", -count(.ambiguous, inSource: true)),
      ("still active", count(.stillActive, inSource: true)),
      ("extra", count(.extra, inSource: false)), ("ambiguous in the other", count(.ambiguous, inSource: false)),
    ]
    return [("Active in \(reconciliation.source.name)", reconciliation.sourceCount)] + steps.filter { $1 != 0 }
      + [("Active in \(reconciliation.other.name)", reconciliation.otherCount)]
  }

  package func writeText(style: TextStyle, to output: Output) throws {
    for kind in Finding.Kind.all {
      let findings = reconciliation.findings.filter { $0.kind == kind }
      guard !findings.isEmpty else { continue }
      try output.line(style(Self.titles[kind] ?? "", .strong) + "  " + style(Wording.number(findings.count), .dim))
      for finding in findings { try output.line(line(for: finding, style: style)) }
      try output.line()
    }
    if reconciliation.findings.isEmpty { try output.line("No findings.") }
    let matches = reconciliation.matchCounts.map { "\(Wording.number($0.count)) by \($0.key)" }
    try output.line("Matched: \(matches.isEmpty ? "nobody" : matches.joined(separator: ", ")).".printable)
    let compared = reconciliation.comparedFields
    try output.line("Compared: \(compared.isEmpty ? "no fields" : compared.joined(separator: ", ")).".printable)
    try output.line()
    var table = TextTable()
    let steps = bridge
    for (index, step) in steps.enumerated() {
      let isEnd = index == 0 || index == steps.count - 1
      let sign = isEnd ? "" : step.count > 0 ? "  + " : style.isASCII ? "  - " : "  − "
      table.add([sign + step.label, Wording.number(abs(step.count))], tone: isEnd ? .strong : nil)
    }
    try table.write(style: style, to: output)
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
