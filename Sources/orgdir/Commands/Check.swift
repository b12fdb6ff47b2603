import Directory

extension Command {
  static let check = Command(
    name: "check", summary: "List every problem in the data",
    details: """
      It exits with 1 if there is an error. With --strict it prints as usual, and a warning is enough. Breaking a rule \
      is an error, and --where, --root, --only and --active say whom the rules are for. --format plan writes the mends, for apply.
      """,
    formats: ["text", "jsonl", "csv", "xlsx", "plan"],
    ownFlags: [.require, .unique, .forbid, .baseline] + Flag.selecting + [.title, .excel, .raw],
    examples: [
      ("orgdir check org.csv", "Every fault, with its line"),
      ("orgdir check --strict --require site --unique email org.csv", "Before an upload"),
    ]
  ) { session in
    let rules = session.settings.rules
    guard !rules.isEmpty || session.selection.isWhole else {
      throw UsageError(
        "a selection says whom rules are for, and there is no rule", "Add --require, --unique or --forbid.")
    }
    let baseline = try session.arguments[.baseline].map { try Baseline(reading: Session.input($0)) }
    let loaded = try session.load(quietly: true)
    let isForWorkers = session.arguments.has(.active) || session.day != nil
    let organization = isForWorkers ? loaded : loaded.everyone()
    var notes: [String] = []
    let all = try organization.problems(under: rules, selection: session.selection, notes: &notes)
    let problems = baseline?.newProblems(among: all) ?? all
    if session.format == "plan" {
      try session.emit(notes: notes) { output in
        for line in Mends.lines(for: problems, of: organization) { try output.line(line) }
      }
    } else {
      let known = all.count - problems.count
      try session.emit(
        ProblemReport(organization, problems: problems, knownCount: known, naming: \.typed).report, notes: notes)
    }
    let least: Problem.Severity = session.arguments.has(.strict) ? .warning : .error
    return problems.contains { $0.severity >= least } ? .no : .done
  }
}
