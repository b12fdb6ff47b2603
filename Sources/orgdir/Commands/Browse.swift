import Directory
import Platform

extension Command {
  static let browse = Command(
    name: "browse", summary: "Explore the tree, and pick from it",
    details: """
      Arrows move, open and close, / filters as you type, Tab switches between departments and managers, and ? lists \
      the keys. Enter prints the selection, as --format says; q prints nothing and exits with 1. Files that change are \
      reloaded.
      """,
    formats: Choice.allCases.map(\.rawValue), ownFlags: [.by, .level] + Flag.selecting + [.sort, .fields, .fuzzy],
    examples: [
      ("orgdir browse org.xml", "Look around"),
      ("mail \"$(orgdir browse --format email)\"", "Pick someone to write to"),
    ]
  ) { session in
    let screen = try Screen()
    let inputs = try session.inputs()
    // Before reading, so that a change made meanwhile is not missed.
    let watch = FileWatch(inputs + session.joins)
    let source = session.source(on: screen.terminal.file, rereading: watch == nil ? nil : inputs)
    guard Worker(running: {})?.join() != nil else {
      throw UsageError(
        "browse needs threads, and none can start", "Raise the limit on processes, or use show and find.")
    }
    var browser = try Browser(try session.loadPeople(inputs), source: source, size: screen.size)
    Progress.clear()
    try screen.run(&browser, watching: watch)

    guard case .chose(let row) = browser.ending else { return .no }
    let arrangement = browser.pane.arrangement
    arrangement.notes.forEach(Messages.note)
    try session.emit { output in
      if source.choice == .json {
        let card = Card(arrangement.record(row))
        try CardReport(card, fields: source.fields, in: browser.organization).writeJSON(to: output)
      } else if let text = source.choice.text(row: row, in: arrangement) {
        try output.line(session.outputPath == nil && File.standardOutput.isTerminal ? text.printable : text)
      }
    }
    return .done
  }
}

extension Session {
  fileprivate func source(on terminal: File, rereading inputs: [Input]?) -> Source {
    var source = Source(
      selection: selection, fields: options.fields,
      style: TextStyle(for: terminal, color: colorChoice, isASCII: arguments.has(.ascii)),
      choice: Choice(rawValue: format) ?? .id)
    guard let inputs else { return source }
    source.read = { [self] in
      let whole = try planned(try read(inputs, joining: joins, on: day) { _ in })
      let organization = try scoped(whole).widened(for: selection)
      let errors = organization.problemCount(.error)
      guard arguments.has(.strict), errors > 0 else { return organization }
      throw DirectoryError(
        .malformed, "the data has \(Wording.count(errors, "error")), which --strict refuses", remedy: "")
    }
    return source
  }
}
