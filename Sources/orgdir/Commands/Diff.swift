import Directory

extension Command {
  static let diff = Command(
    name: "diff", summary: "Show who joined, left, moved or changed", operands: ["OLD", "NEW"], optionalOperandCount: 2,
    takesFiles: false,
    details: """
      Each side is a file or a folder, in any format. Every field that both have is compared, but only the values of \
      name, title and description are shown; --fields chooses what is compared and shown. With --plan, one directory \
      is compared with what the plan makes of it. With --from, one that has dates is compared with itself, at the \
      close of that day and of --to; a month, a quarter or a year counts in whole. A file with a date in its name is \
      read as of that day. --format plan writes the steps that make OLD into NEW, with their values. It exits with 1 if there are changes.
      """,
    formats: ["text", "jsonl", "csv", "xlsx", "plan"] + ChartFormat.allCases.map(\.rawValue),
    ownFlags: [.from, .to, .by] + Flag.selecting + [
      .fields, .sum, .title, .paper, .pageDepth, .direction, .excel, .raw,
    ],
    examples: [
      ("orgdir diff org.xml org.csv", "The changes, in the tree"),
      ("orgdir diff org.xml org.csv --format csv", "For a spreadsheet"),
    ]
  ) { session in
    if session.format == "plan" { return try session.emitDifferencePlan() }
    let (old, new) = try session.sidesToCompare()
    let comparison = try Comparison(from: old, to: new, selection: session.selection, fields: session.options.fields)
    let chartFormat = ChartFormat(rawValue: session.format)
    let hasSum = session.arguments.has(.sum)
    let showsPlan = session.arguments.has(.plan) && session.format == "text"
    var report = ChangeReport(comparison)
    if chartFormat == nil, hasSum || showsPlan {
      report.impact = try Impact(of: comparison, summing: session.arguments[.sum])
    }
    var notes: [String] = []
    if chartFormat != nil, hasSum { notes.append("a chart has no sums; the other formats do") }
    if comparison.isSuspect {
      notes.append("warning: the two sides have so few people in common that one looks cut off or renumbered")
    }
    if let chartFormat {
      try session.emit(about: new, notes: comparison.notes + notes) { output in
        try report.draw(as: chartFormat, options: session.options, isOfPlan: session.arguments.has(.plan), to: output)
      }
    } else {
      try session.emit(report.report, about: new, notes: notes)
    }
    return comparison.changes.isEmpty ? .done : .no
  }
}

extension Session {
  fileprivate func emitDifferencePlan() throws -> ExitStatus {
    if let flag = (Flag.narrowing + [.fields, .sum, .from]).first(where: arguments.has) {
      throw UsageError("a plan has every change between two files, so it takes no --\(flag.name)", "Leave it out.")
    }
    let (old, new) = try sidesToCompare()
    let plan = try DifferencePlan(from: old, to: new)
    try emit(notes: plan.notes) { output in
      for line in plan.lines { try output.line(line) }
    }
    return plan.lines.isEmpty ? .done : .no
  }

  fileprivate func sidesToCompare() throws -> (Organization, Organization) {
    let from = try arguments.openingDay(.from, in: fiscalYear)
    let to = try arguments.day(.to, in: fiscalYear)
    if arguments.operands.count == 2 {
      guard from == nil, to == nil else {
        throw UsageError("--from and --to are for one file with dates", "Leave out NEW, or those flags.")
      }
      return noted(try loadOperands(areAlike: true), names: arguments.operands)
    }
    guard arguments.has(.plan) || from != nil else {
      throw UsageError("diff needs OLD and NEW, or --plan or --from", "Usage: \(arguments.command.usage)")
    }
    let inputs = arguments.operands.isEmpty ? try inputs() : arguments.operands.map(Self.input)
    guard let from else {
      guard to == nil else { throw UsageError("--to needs --from", "Give both days, or leave --to out.") }
      try checkFlags(against: inputs)
      let organization = try read(inputs, joining: joins, on: day)
      let after = try scoped(try planned(organization))
      try reportFaults(of: after, from: inputs)
      return noted((try scoped(organization), after))
    }
    guard day == nil else { throw UsageError("--as-of and --from contradict each other", "Keep one of them.") }
    guard !arguments.has(.everyone) else {
      throw UsageError("--from compares who worked here on two days, so it takes no --everyone", "Leave it out.")
    }
    let organization = try load(inputs)
    return noted((try organization.asOf(from), try organization.asOf(to ?? .today)))
  }

  /// The sides that the selection is about, once their bases have been said.
  private func noted(_ sides: (Organization, Organization), names: [String]? = nil) -> (Organization, Organization) {
    let asksForEveryone = [sides.0, sides.1].contains { $0.widened(for: selection).basis.includesEveryone }
    let both = [sides.0, sides.1].map { asksForEveryone ? $0.everyone() : $0 }
    for (index, side) in both.enumerated() where index == 0 || side.basis != both[0].basis || names != nil {
      noteBasis(of: side, named: names?[index])
      noteDoubt(about: side)
    }
    return (both[0], both[1])
  }
}
