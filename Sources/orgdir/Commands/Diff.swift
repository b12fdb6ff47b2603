import Directory

extension Command {
  static let diff = Command(
    name: "diff", summary: "Show who joined, left, moved or changed", operands: ["OLD", "NEW"], optionalOperandCount: 1,
    takesFiles: false,
    details: """
      Each side is a file or a folder, in any format. Every field that both have is compared, but only the values of \
      name, title and description are shown; --fields chooses what is compared and shown. One file with dates is compared with \
      itself, at the close of --from and of --to. It exits with 1 if there are changes.
      """,
    formats: ["text", "jsonl", "csv", "xlsx"],
    ownFlags: [.from, .to, .by] + Flag.selecting + [.fields, .title, .excel, .raw],
    examples: [
      ("orgdir diff org.xml org.csv", "The changes, in the tree"),
      ("orgdir diff org.xml org.csv --format csv", "For a spreadsheet"),
    ]
  ) { session in
    let (old, new) = try session.sidesToCompare()
    let comparison = try Comparison(from: old, to: new, selection: session.selection, fields: session.options.fields)
    let warning = "warning: the two sides have so few people in common that one looks cut off or renumbered"
    try session.emit(ChangeReport(comparison), notes: comparison.notes + (comparison.isSuspect ? [warning] : []))
    return comparison.changes.isEmpty ? .done : .no
  }
}

extension Session {
  fileprivate func sidesToCompare() throws -> (Organization, Organization) {
    let from = try arguments.day(.from)
    let to = try arguments.day(.to)
    if arguments.operands.count == 2 {
      guard from == nil, to == nil else {
        throw UsageError("--from and --to are for one file with dates", "Leave out NEW, or those flags.")
      }
      return try loadOperands(areAlike: true)
    }
    guard let from else { throw UsageError("diff needs NEW, or --from", "Usage: \(arguments.command.usage)") }
    guard day == nil else { throw UsageError("--as-of and --from contradict each other", "Keep one of them.") }
    let organization = try load([Self.input(arguments.operands[0])])
    organization.doubtsAboutDates.forEach(Messages.note)
    return (try organization.asOf(from), try organization.asOf(to ?? .today))
  }
}
