import Directory

extension Command {
  static let check = Command(
    name: "check", summary: "List every problem in the data",
    details: "It exits with 1 if there is an error. With --strict it prints as usual, and a warning is enough.",
    formats: ["text", "jsonl", "csv", "xlsx"], ownFlags: [.excel, .raw],
    examples: [
      ("orgdir check org.csv", "Every fault, with its line"),
      ("orgdir check --strict --format jsonl org.csv", "Before an upload"),
    ]
  ) { session in
    let organization = try session.load(quietly: true)
    try session.emit(ProblemReport(organization))
    let faults =
      organization.problemCount(.error) + (session.arguments.has(.strict) ? organization.problemCount(.warning) : 0)
    return faults > 0 ? .no : .done
  }
}
