import Directory

extension Command {
  static let stats = Command(
    name: "stats", summary: "Count people, spans and layers",
    details: "Vacancies are counted apart, and someone in two departments counts once in each group above them.",
    formats: ["text", "json", "csv"], ownFlags: [.sum, .by, .level, .root, .sort, .condition, .excel, .raw],
    examples: [
      ("orgdir stats --level 1", "Headcount by division"),
      ("orgdir stats --sum fte --format csv", "FTE for every group"),
    ]
  ) { session in
    let report = StatisticsReport(
      try Statistics(of: try session.load(), selection: session.selection, summing: session.arguments[.sum]))
    try session.emit { output in
      output.notes = report.notes
      switch session.format {
      case "json": try report.writeJSON(to: output)
      case "csv": try report.writeCSV(guarding: session.options.guarding, to: output)
      default: try report.writeText(style: session.options.style, to: output)
      }
    }
    return .done
  }
}
