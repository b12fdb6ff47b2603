import Directory

extension Command {
  static let stats = Command(
    name: "stats", summary: "Count people, spans and layers",
    details: "Vacancies are counted apart, and someone in two departments counts once in each group above them.",
    formats: ["text", "json", "csv", "xlsx"],
    ownFlags: [.sum, .by, .level] + Flag.selecting + [.sort, .title, .excel, .raw],
    examples: [
      ("orgdir stats --level 1", "Headcount by division"),
      ("orgdir stats --sum fte --format csv", "FTE for every group"),
    ]
  ) { session in
    let organization = try session.loadForCounting()
    try session.emit(
      Statistics(of: organization, selection: session.selection, summing: session.arguments[.sum]).report)
    return .done
  }
}
