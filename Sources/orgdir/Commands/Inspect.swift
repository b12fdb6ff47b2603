extension Command {
  static let inspect = Command(
    name: "inspect", summary: "Show how the input was understood",
    details: "The result is a mapping file: edit it, and pass it back to any command with --mapping.",
    examples: [
      ("orgdir inspect org.csv", "Which column plays which role"),
      ("orgdir inspect org.csv -o org.map", "Keep it, to edit"),
    ]
  ) { session in
    let organization = try session.load()
    try session.emit { $0.write(organization.interpretation) }
    return .done
  }
}
