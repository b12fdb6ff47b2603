import Directory

extension Command {
  static let who = Command(
    name: "who", summary: "Show one card: departments, managers, reports", operands: ["NODE"],
    details: """
      NODE is an exact id, e-mail address or whole name; person:7 and department:7 say which is meant. Failing that, a \
      search with one match will do.
      """,
    formats: ["text", "json"], ownFlags: [.fields],
    examples: [
      ("orgdir who 'Alice Moreau'", "A person"), ("orgdir who Firmware --format json", "A department, for a script"),
    ]
  ) { session in
    let organization = try session.load()
    let (node, wasSearched) = try organization.node(namedOrFound: session.arguments.operands[0])
    if wasSearched { Messages.note("nothing is named exactly that; showing \(node.name), the one match of a search") }
    let report = try CardReport(Card(node), fields: session.options.fields, in: organization)
    try session.emit { output in
      if session.format == "json" { return try report.writeJSON(to: output) }
      for line in report.lines(style: session.options.style) { try output.line(line) }
    }
    return .done
  }
}
