import Directory

extension Command {
  static let who = Command(
    name: "who", summary: "Show one card: departments, managers, reports", operands: ["NODE"],
    details: """
      NODE is an exact id, e-mail address, whole name, login or path; person:7 and department:7 say which is meant. Failing that, a \
      search with one match will do.
      """,
    formats: ["text", "json"], ownFlags: [.and, .fields, .everyone, .active, .asOf],
    examples: [
      ("orgdir who 'Alice Moreau'", "A person"), ("orgdir who Firmware --format json", "A department, for a script"),
    ]
  ) { session in
    let organization = try session.load()
    func node(named reference: String) throws -> Node {
      let (node, wasSearched) = try organization.node(namedOrFound: reference)
      if wasSearched { Messages.note("nothing is named exactly that; showing \(node.name), the one match of a search") }
      return node
    }
    let first = try node(named: session.arguments.operands[0])
    let connection = try session.arguments[.and].map { ConnectionReport(from: first, to: try node(named: $0)) }
    let report = try CardReport(Card(first), fields: session.options.fields, in: organization)
    try session.emit { output in
      if session.format == "json" { return try report.writeJSON(with: connection, to: output) }
      if let connection { return try connection.writeText(style: session.options.style, to: output) }
      for line in report.lines(style: session.options.style) { try output.line(line) }
    }
    return .done
  }
}
