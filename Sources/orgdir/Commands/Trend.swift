import Directory

extension Command {
  static let trend = Command(
    name: "trend", summary: "Show headcount and turnover over time",
    details: """
      One file is read by its dates. Several, or a folder, are snapshots, each dated by its name: staff-2026-01.csv is \
      that month's end. Only those who work here count, and someone leaves on the day after their last.
      """,
    formats: ["text", "jsonl", "csv", "xlsx", "svg"],
    ownFlags: [.from, .to, .every, .rows, .values, .minimumGroup, .by] + Flag.narrowing + [.title, .excel, .raw],
    examples: [
      ("orgdir trend hr/staff.csv --every year", "Five years of joiners and leavers"),
      ("orgdir trend hr/staff.csv --rows site -o trend.svg", "A chart of the last year, by site"),
    ]
  ) { session in
    let arguments = session.arguments
    let from = try arguments.day(.from, in: session.fiscalYear, isStart: true)
    let to = try arguments.day(.to, in: session.fiscalYear)
    let interval = Trend.Interval.all.first { $0.name == arguments[.every] }
    let rows = try arguments.list(.rows) ?? []
    let values = try arguments.measures() ?? []
    let minimumGroup = try arguments.number(.minimumGroup, atLeast: 1)
    guard minimumGroup == nil || !values.isEmpty else {
      throw UsageError("in trend, --min-group withholds --values, and there are none", "Add some, or leave it out.")
    }
    let inputs = try session.inputs()
    let snapshots = try session.snapshots(among: inputs)
    let trend =
      if let snapshots {
        try Trend(
          snapshots: snapshots.between(from, and: to, every: interval, in: session.fiscalYear), rows: rows,
          selection: session.selection, values: values, minimumGroup: minimumGroup)
      } else {
        try Trend(
          of: try session.load(inputs), from: from, to: to ?? .today, every: interval ?? .month, rows: rows,
          selection: session.selection, values: values, minimumGroup: minimumGroup)
      }
    if let rates = session.settings.reckoning.rates { Messages.note(rates.statement) }
    if session.format == ExportFormat.svg.name {
      try session.emit(notes: trend.notes) { try TrendChart(trend, to: $0).write(title: session.options.title) }
    } else {
      try session.emit(trend.report)
    }
    return .done
  }
}

extension Session {
  /// The snapshots, or nil if the inputs are one directory: one file, or files of no more than one day.
  fileprivate func snapshots(among inputs: [Input]) throws -> [Trend.Snapshot]? {
    let files = inputs.count == 1 ? try inputs[0].expanded() : inputs
    let days = files.map(\.dayInName)
    let distinctDays = days.compactMap { $0 }.distinct()
    guard distinctDays.count > 1 || (distinctDays.count == 1 && days.contains(nil)) else {
      if files.count > 1 {
        Messages.note("the files' names do not give several dates, so they are read as one directory")
      }
      return nil
    }
    try checkFlags(against: files)
    for (file, day) in zip(files, days) where day == nil {
      Messages.note("\(file.name) has no date in its name, such as 2026-01 or 2026-01-31, and is left out")
    }
    return distinctDays.map { day in
      let parts = zip(files, days).filter { $1 == day }.map(\.0)
      return Trend.Snapshot(name: parts[0].name, day: day) {
        let organization = try read(parts, joining: joins, on: day)
        try reportFaults(of: organization, from: parts)
        return day == distinctDays.max() ? try planned(organization) : organization
      }
    }
  }
}

extension [Trend.Snapshot] {
  /// Those in a span of days with the one before it, and of several in one period the last.
  fileprivate func between(_ from: Day?, and to: Day?, every interval: Trend.Interval?, in year: FiscalYear) -> Self {
    let ordered = sorted { $0.day < $1.day }.filter { $0.day <= to ?? $0.day }
    let first = from.flatMap { from in ordered.lastIndex { $0.day < from } } ?? 0
    return ordered.indices.dropFirst(first).filter { index in
      guard let interval, index > first, index + 1 < ordered.count else { return true }
      return interval.end(around: ordered[index].day, in: year)
        != interval.end(around: ordered[index + 1].day, in: year)
    }.map { ordered[$0] }
  }
}
