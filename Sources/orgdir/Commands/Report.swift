import Directory

extension Command {
  static let report = Command(
    name: "report", summary: "Make the monthly people report",
    details: """
      Headline figures, headcount and FTE, joiners and leavers, spans and layers, vacancies, the top of the chart, and \
      faults in the data. Pay appears only with --values. Snapshots are taken as trend takes them. In orgdir.conf, \
      page.TITLE=pivot --rows grade adds a page.
      """,
    formats: ReportPack.formats.map(\.name),
    ownFlags: [.values, .scenario, .minimumGroup, .each, .by] + Flag.selecting + [.title, .template, .paper],
    examples: [
      ("orgdir report hr/staff.csv -o pack.pptx", "A deck, with charts that can be edited"),
      ("orgdir report hr/staff.csv --each site --min-group 5 -o 'packs/{name}.pdf'", "One for each site"),
    ]
  ) { session in
    let packs = try PackMaker(session)
    guard let key = session.arguments[.each] else {
      let report = try packs.report(on: session.selection, titled: session.options.title)
      try session.emit(notes: report.notes) {
        try report.pack.write(as: session.exportFormat, options: session.options, to: $0)
      }
      return .done
    }
    try session.emitPacks(by: key, of: packs.organization) { pack, options, sink in
      let report = try packs.report(on: pack.question, titled: options.title)
      return try report.notes
        + Output.send(to: sink) { try report.pack.write(as: session.exportFormat, options: options, to: $0) }
    }
    return .done
  }
}

/// Makes the reports of one run, from one reading of the input.
private struct PackMaker {
  let organization: Organization
  private let session: Session
  private let snapshots: [Trend.Snapshot]?
  private let pages: [(title: String, arguments: Arguments)]
  private let colors = SeriesColors()

  /// What a page may ask. Who counts, and what is read, are the same for the whole pack.
  private static let pageFlags: [Flag] = [.rows, .columns, .values, .condition, .minimumGroup, .from, .to, .every]

  init(_ session: Session) throws {
    self.session = session
    pages = try session.settings.pages.map { ($0.title, try Self.arguments(ofPage: $0.title, in: $0.command)) }
    let inputs = try session.inputs()
    // Each pack of several goes through the snapshots again.
    snapshots = try session.snapshots(among: inputs, upTo: session.day, keeping: session.arguments.has(.each))?.filter {
      $0.day <= session.day ?? .last
    }
    guard let snapshots else {
      organization = try session.loadForCounting(inputs)
      return
    }
    guard let latest = snapshots.max(by: { $0.day < $1.day }) else {
      throw UsageError("every snapshot is from after --as-of", "Choose a later day.")
    }
    organization = try session.scoped(try latest.read(), exportedOn: latest.day, ignoringDay: true)
    session.noteBasis(of: organization)
  }

  func report(on selection: Selection, titled title: String?) throws -> PeopleReport {
    let least = try session.arguments.number(.minimumGroup, atLeast: 1)
    let hasHistory = snapshots.map { $0.count > 1 } ?? (organization.hasDates && !organization.hasLostHistory)
    var report = try PeopleReport(
      of: organization, selection: selection,
      trend: hasHistory ? try trend(TrendQuestion(selection: selection, minimumGroup: least)) : nil,
      values: try session.arguments.measures() ?? [], minimumGroup: least, title: title, colors: colors)
    let scenarios = try session.scenarios(of: organization)
    try report.add(scenarios, values: try session.arguments.measures() ?? [])
    for (title, arguments) in pages {
      var own = selection
      // A page's `site=Lyon` must narrow a pack's `site=Leeds`, and not add to it.
      own.furtherConditions += try arguments.selection().conditions
      let minimumGroup = [least, try arguments.number(.minimumGroup, atLeast: 1)].compactMap(\.self).max()
      if arguments.command.name == Command.pivot.name {
        let question = try PivotQuestion(arguments, minimumGroup: minimumGroup)
        let isCompared = question.namesScenario && minimumGroup == nil
        let table = try question.table(of: organization, beside: isCompared ? scenarios : [], selection: own)
        report.add(table.pages(colors: colors), titled: title, notes: table.notes)
      } else {
        let trend = try trend(
          try TrendQuestion(arguments, in: session.fiscalYear, selection: own, minimumGroup: minimumGroup))
        report.add(trend.pages(colors: colors), titled: title, notes: trend.notes)
      }
    }
    return report
  }

  /// Unless it says otherwise, a question is about the twelve months to the day of the report.
  private func trend(_ asked: TrendQuestion) throws -> Trend {
    var question = asked
    question.to = asked.to ?? organization.basis.day
    guard let snapshots else { return try question.trend(of: organization) }
    question.from = asked.from ?? Trend.Interval.month.start(11, before: organization.basis.day, in: .calendar)
    question.interval = asked.interval ?? .month
    return try question.trend(between: snapshots, in: session.fiscalYear)
  }

  private static func arguments(ofPage title: String, in line: String) throws -> Arguments {
    let intent = try Parser(commands: [.pivot, .trend]).parse(line.shellWords.drop { $0 == "orgdir" }.map(\.self))
    guard case .run(let arguments) = intent, arguments.files.isEmpty,
      arguments.command.flags.allSatisfy({ !arguments.has($0) || $0.isAmong(pageFlags) })
    else {
      throw UsageError(
        "page.\(title) asks for more than a page can",
        "It is pivot or trend, with no file, and with only: \(pageFlags.map { "--" + $0.name }.joined(separator: ", "))"
      )
    }
    return arguments
  }
}

extension String {
  /// Its words, as a shell would split them at spaces outside quotes.
  fileprivate var shellWords: [String] {
    var words = [""]
    var quote: Character?
    for character in self {
      if character == quote || (quote == nil && "'\"".contains(character)) {
        quote = quote == nil ? character : nil
      } else if character.isWhitespace, quote == nil {
        words.append("")
      } else {
        words[words.count - 1].append(character)
      }
    }
    return words.filter { !$0.isEmpty }
  }
}
