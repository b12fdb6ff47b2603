import Directory

extension Command {
  static let trend = Command(
    name: "trend", summary: "Show headcount and turnover over time",
    details: """
      One file is read by its dates. Several, or a folder, are snapshots, each dated by its name: staff-2026-01.csv is \
      that month's end. Only those who work here count, and someone leaves on the day after their last.
      """,
    formats: ["text", "jsonl", "csv", "xlsx"] + ReportPack.chartFormats.map(\.name),
    ownFlags: [.from, .to, .every, .rows, .values, .minimumGroup, .by] + Flag.narrowing + [
      .title, .template, .paper, .excel, .raw,
    ],
    examples: [
      ("orgdir trend hr/staff.csv --every year", "Five years of joiners and leavers"),
      ("orgdir trend hr/staff.csv --rows site -o trend.svg", "A chart of the last year, by site"),
    ]
  ) { session in
    let question = try TrendQuestion(
      session.arguments, in: session.fiscalYear, selection: session.selection,
      minimumGroup: try session.arguments.number(.minimumGroup, atLeast: 1))
    guard question.minimumGroup == nil || !question.values.isEmpty else {
      throw UsageError("in trend, --min-group withholds --values, and there are none", "Add some, or leave it out.")
    }
    let inputs = try session.inputs()
    let trend =
      try session.snapshots(among: inputs, upTo: question.to).map {
        try question.trend(between: $0, in: session.fiscalYear)
      }
      ?? question.trend(of: try session.load(inputs))
    if let rates = session.settings.reckoning.rates { Messages.note(rates.statement) }
    try session.emit(trend.report, orPages: trend.pages, about: nil)
    return .done
  }
}

/// What the flags of `trend` ask, on a command line or for a page of a report.
struct TrendQuestion {
  let selection: Selection
  let minimumGroup: Int?
  var from: Day?
  var to: Day?
  var interval: Trend.Interval?
  var rows: [String] = []
  var values: [PivotTable.Measure] = []

  func trend(of organization: Organization) throws -> Trend {
    try Trend(
      of: organization, from: from, to: to ?? .today, every: interval ?? .month, rows: rows, selection: selection,
      values: values, minimumGroup: minimumGroup)
  }

  func trend(between snapshots: [Trend.Snapshot], in year: FiscalYear) throws -> Trend {
    try Trend(
      snapshots: snapshots.between(from, and: to, every: interval, in: year), rows: rows, selection: selection,
      values: values, minimumGroup: minimumGroup)
  }
}

extension TrendQuestion {
  init(_ arguments: Arguments, in year: FiscalYear, selection: Selection, minimumGroup: Int?) throws {
    self.init(selection: selection, minimumGroup: minimumGroup)
    from = try arguments.day(.from, in: year, isStart: true)
    to = try arguments.day(.to, in: year)
    interval = Trend.Interval.all.first { $0.name == arguments[.every] }
    rows = try arguments.list(.rows) ?? []
    values = try arguments.measures() ?? []
  }
}

extension Session {
  /// The snapshots, or nil if the inputs are one directory: one file, or files of no more than one day. Unless
  /// they are for `keeping`, each is read anew whenever it is needed. Its faults are told once. A plan applies to the
  /// latest that is not after `lastDay`.
  func snapshots(among inputs: [Input], upTo lastDay: Day?, keeping: Bool = false) throws -> [Trend.Snapshot]? {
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
    let plannedDay = distinctDays.filter { $0 <= lastDay ?? .last }.max()
    return distinctDays.map { day in
      let parts = zip(files, days).filter { $1 == day }.map(\.0)
      var kept: Organization?
      var isTold = false
      return Trend.Snapshot(name: parts[0].name, day: day) {
        if let kept { return kept }
        let read = try read(parts, joining: joins, on: day)
        if !isTold { try reportFaults(of: read, from: parts) }
        isTold = true
        let organization = day == plannedDay ? try planned(read) : read
        if keeping { kept = organization }
        return organization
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
