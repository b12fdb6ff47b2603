import Directory

extension Command {
  static let diff = Command(
    name: "diff", summary: "Show who joined, left, moved or changed", operands: ["OLD", "NEW"], takesFiles: false,
    details: """
      Each side is a file or a folder, in any format. Every field that both have is compared, but only the values of \
      name, title and description are shown; --fields chooses what is compared and shown. It exits with 1 if there are \
      changes.
      """,
    formats: ["text", "jsonl", "csv", "xlsx"], ownFlags: [.by] + Flag.selecting + [.fields, .excel, .raw],
    examples: [
      ("orgdir diff org.xml org.csv", "The changes, in the tree"),
      ("orgdir diff org.xml org.csv --format csv", "For a spreadsheet"),
    ]
  ) { session in
    let (old, new) = try session.loadOperands(joiningBoth: true)
    let comparison = try Comparison(from: old, to: new, selection: session.selection, fields: session.options.fields)
    let warning = "warning: the two sides have so few people in common that one looks cut off or renumbered"
    try session.emit(ChangeReport(comparison), notes: comparison.notes + (comparison.isSuspect ? [warning] : []))
    return comparison.changes.isEmpty ? .done : .no
  }
}
