import Directory
import Platform

extension Command {
  static let edit = Command(
    name: "edit", summary: "Reorganise by dragging cards, in the browser", operands: ["PLAN"],
    details: """
      Each move, addition, removal and change is a step, which is added to PLAN and saved at once. The files are not \
      changed. The page's address is printed; it holds a secret, and works only on this machine. Ctrl-C ends it.
      """,
    ownFlags: [.by, .values, .fields, .title, .direction, .noOpen],
    examples: [("orgdir edit spring.plan hr/staff.csv --values sum:pay", "Watch the cost of each team")]
  ) { session in
    let path = session.arguments.operands[0]
    guard path != "-", !session.arguments.has(.output) else {
      throw UsageError("edit writes to the file PLAN, and to no other", "Usage: \(session.arguments.command.usage)")
    }
    let sources = try session.sources()
    guard FileStatus(path: path).map({ sources.contains(where: $0.isSameFile) }) != true else {
      throw UsageError("\(path) is an input, and is never overwritten", "Name the plan first, and then the files.")
    }
    var options = session.options
    options.title = options.title ?? Session.scenarioName(of: path)
    let site = try EditorSite()
    let editor = try PlanEditor(
      ofPlanAt: path, on: try session.loadForCounting(), hierarchy: session.selection.hierarchy,
      measures: try session.arguments.measures() ?? [], options: options, sources: sources)
    Progress.clear()
    try File.standardOutput.write(site.address + "\n")
    Messages.note("each step is saved in \(path); Ctrl-C ends this")
    try site.serve(editor, openingBrowser: !session.arguments.has(.noOpen))
    return .done
  }
}
