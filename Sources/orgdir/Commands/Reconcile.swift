import Directory

extension Command {
  static let reconcile = Command(
    name: "reconcile", summary: "Hold a directory against the record of truth", operands: ["SOURCE", "OTHER"],
    takesFiles: false,
    details: """
      It finds who is missing from OTHER, who is extra, still active or disabled there, and what differs. People are \
      matched by the keys that the two share, and then by unambiguous name. It exits with 1 if there is any finding.
      """,
    formats: ["text", "jsonl", "csv", "xlsx", "ldif"],
    ownFlags: [.compare, .by] + Flag.selecting + [.title, .excel, .raw],
    examples: [
      ("orgdir reconcile org.csv org.xml", "HR against the accounts"),
      ("orgdir reconcile org.csv org.xml --compare title,site=site", "Only these fields"),
    ]
  ) { session in
    let arguments = session.arguments
    let fields = arguments.has(.compare) ? try FieldList(parsing: arguments.all(.compare).joined(separator: ",")) : nil
    let (source, other) = try session.loadOperands(areAlike: false)
    for side in [source, other] { session.noteDoubt(about: side) }
    let result = try Reconciliation(of: source, against: other, selection: session.selection, comparing: fields)
    if session.format == "ldif" {
      let changes = try LDIFChanges(result)
      try session.emit(notes: result.notes, changes.write)
    } else {
      try session.emit(result.report)
    }
    return result.findings.isEmpty ? .done : .no
  }
}
