/// The pages of the pack that are no pivot table or trend.
extension PeopleReport {
  private typealias Tile = (name: String, value: JSONValue, style: NumberStyle, remark: String)

  private static let mostCards = 45
  private static let mostInColumn = 6
  private static let tenths = NumberStyle(decimals: 1)

  func headlinePage(flows: Flows?) -> ReportPage {
    let basis = statistics.basis
    let change = flows.map { $0.whole.closing - $0.whole.opening }
    let opening = flows?.whole.from.adding(days: -1).periodLabel ?? ""
    let growth = change.map { $0 == 0 ? "no change" : "\($0 > 0 ? "up" : "down") \(Wording.number(abs($0)))" }
    var tiles: [Tile] = [
      ("Headcount", .whole(statistics.peopleCount), .whole, growth.map { "\($0) since \(opening)" } ?? "people")
    ]
    if let fte = statistics.fte { tiles.append(("FTE", .number(fte), Self.tenths, "full-time equivalents")) }
    if let flows, !flows.isWholeWithheld {
      let since = "since \(flows.whole.from.longLabel)"
      tiles += [
        ("Joiners", .whole(flows.whole.joined), .whole, since), ("Leavers", .whole(flows.whole.left), .whole, since),
      ]
      if let rate = flows.whole.annualised {
        tiles.append(("Turnover", .number(rate), Flows.percentage, "annualised percentage"))
      }
    }
    if statistics.vacancyCount > 0 {
      tiles.append(("Vacancies", .whole(statistics.vacancyCount), .whole, "not in the headcount"))
    }
    if let span = statistics.span {
      tiles += part("Managers", statistics.managerCount, "with direct reports")
      tiles.append(("Span of control", .number(span.mean), Self.tenths, "mean direct reports"))
      tiles.append(("Layers", .whole(statistics.peoplePerLayer.count), .whole, "from the top to the front line"))
    }
    tiles +=
      part("On leave", basis.onLeaveCount, "in the headcount")
      + part("Contingent", basis.contingentCount, "in the headcount")
    if basis.startingCount >= max(1, minimumGroup ?? 0), !basis.includesEveryone {
      tiles.append(("Yet to start", .whole(basis.startingCount), .whole, "not in the headcount"))
    }
    return ReportPage(
      title: "Headline figures", remark: "As of \(basis.day.longLabel).", tables: [Self.table(of: tiles)], look: .tiles)
  }

  private static func table(of tiles: [Tile]) -> ReportTable {
    let columns = [
      ReportColumn<Tile>("Figure", title: "") { .text($0.name) }.with { $0.isLabel = true },
      ReportColumn<Tile>("Value", title: "") { tile in
        tile.value.number.map { .marked(tile.style.text($0), .number(tile.style.rounded($0))) }
      },
      ReportColumn<Tile>("Remark", title: "") { .text($0.remark) }.with { $0.isLabel = true },
    ]
    return ReportTable(rows: tiles, columns: columns)
  }

  /// A tile for some of the people, unless they or the others are a small group.
  private func part(_ name: String, _ count: Int, _ remark: String) -> [Tile] {
    let counts = SmallCounts([[count, statistics.peopleCount - count]], least: minimumGroup)
    return count == 0 || counts.isWithheld[0] ? [] : [(name, .whole(count), .whole, remark)]
  }

  var spansPage: ReportPage? {
    guard let span = statistics.span else { return nil }
    func plot(_ title: String, by name: String, of counted: String, _ rows: [(label: String, count: Int)]) -> Plot {
      let counts = SmallCounts([rows.map(\.count)], least: minimumGroup)
      let cells = rows.indices.map { counts.cell(Double(rows[$0].count), at: $0) }
      let table = ReportTable(name, labels: rows.map(\.label), columns: [(counted, .whole, cells)])
      let series = [Plot.Series(column: 1, color: Palette.colors[0])]
      return Plot(kind: .columns, table: table, series: series, valueTitle: counted, title: title)
    }
    let layers = statistics.peoplePerLayer.enumerated().map { (String($0 + 1), $1) }
    let plots = [
      plot("Managers by span of control", by: "Direct reports", of: "Managers", span.managersByBand),
      plot("People by layer", by: "Layer, from the top", of: "People", layers),
    ]
    let isWithheld = plots.contains { $0.categories.contains { $0.hasSuffix(ReportPage.withheldMark) } }
    let remark =
      "The median span is \(span.median.readableText), and there are \(Wording.count(layers.count, "layer"))."
    return ReportPage(
      title: "Spans and layers", remark: remark + (isWithheld ? " " + ReportPage.noteOnWithheld : ""),
      tables: plots.map(\.table), look: .plots(plots))
  }

  /// The largest tree's top, and the level below it, or two if they fit. It holds nobody outside the selection.
  var chartPage: ReportPage? {
    get throws {
      let byManager =
        selection.hierarchy == nil && !statistics.arrangement.isRerooted && organization.store.links.hasManagers
      var top =
        byManager ? Selection(hierarchy: .manager, among: selection.isWhole ? nil : statistics.arrangement) : selection
      top.level = 1
      top.order = .source
      top.dropsContext = top.filtersRows
      var chart = try Chart(try organization.listing(top), options: ExportOptions())
      guard chart.keepLargestTree() else { return nil }
      top.level = 2
      let deeper = try organization.listing(top)
      if chart.cards.count - 1 <= PageLayout.mostColumns, deeper.count <= Self.mostCards {
        var both = try Chart(deeper, options: ExportOptions())
        if both.keepLargestTree(), both.widestTeam <= Self.mostInColumn { chart = both }
      }
      if minimumGroup != nil {
        for card in chart.cards.indices { chart.cards[card].parts.removeAll { $0.purpose == .count } }
      }
      let showsCounts = minimumGroup == nil
      let columns = [
        ReportColumn<ChartCard>("Name", title: "Name") { .text($0.name) }.with { $0.isLabel = true },
        ReportColumn<ChartCard>("Title", title: "Title") { JSONValue($0.parts.first { $0.purpose == .detail }?.text) }
          .with { $0.isLabel = true },
        ReportColumn<ChartCard>("People below", title: "People below") { showsCounts ? .whole($0.headcount) : nil },
      ]
      let table = ReportTable(rows: chart.cards, columns: showsCounts ? columns : columns.dropLast())
      return ReportPage(title: "The top of the organisation", tables: [table], look: .chart(chart))
    }
  }

  /// It counts the faults of those who are selected, and names nobody.
  var problemsPage: ReportPage {
    let log = organization.diagnosis.log
    let isChosen = statistics.arrangement.chosenNodes
    let ofNodes = log.findings.filter { selection.isWhole || ($0.node >= 0 && isChosen[Int($0.node)]) }.map {
      ($0.name, $0.severity)
    }
    let ofFiles = selection.isWhole ? log.fileProblems.map { ($0.code.name, $0.severity) } : []
    let kinds = Dictionary(grouping: (ofNodes + ofFiles).filter { $1 > .notice }) { "\($1.rawValue) \($0.rawValue)" }
    let rows = kinds.values.map { (name: $0[0].0, severity: $0[0].1, count: $0.count) }
      .sorted { ($0.severity, $0.count, $1.name.rawValue) > ($1.severity, $1.count, $0.name.rawValue) }
    typealias Column = ReportColumn<(name: ProblemName, severity: Problem.Severity, count: Int)>
    let columns = [
      Column("Problem", title: "Problem") { .text($0.name.summary) }.with { $0.isLabel = true },
      Column("Severity", title: "Severity") { .text($0.severity.rawValue.asHeading) }.with { $0.isLabel = true },
      Column("Records", title: "Records") { .whole($0.count) },
    ]
    let title = "What is wrong in the data"
    guard !rows.isEmpty else {
      let tiles: [Tile] = [
        ("Errors", .whole(0), .whole, "such as loops or repeated ids"),
        ("Warnings", .whole(0), .whole, "such as a manager who has left"),
      ]
      return ReportPage(title: title, remark: "Nothing was found.", tables: [Self.table(of: tiles)], look: .tiles)
    }
    return ReportPage(
      title: title, remark: "An error leaves a record out of its place. Everyone is counted all the same.",
      tables: [ReportTable(rows: rows, columns: columns)], look: .table)
  }
}

extension Chart {
  fileprivate var widestTeam: Int { Dictionary(grouping: cards, by: \.parent).values.map(\.count).max() ?? 0 }

  /// Drops all but the tree with the most people. Returns false if that is one card.
  fileprivate mutating func keepLargestTree() -> Bool {
    let roots = cards.indices.filter { cards[$0].parent == nil }
    guard let root = roots.max(by: { cards[$0].headcount < cards[$1].headcount }) else { return false }
    cards = Array(cards[root..<(roots.first { $0 > root } ?? cards.count)])
    for card in cards.indices { cards[card].parent = cards[card].parent.map { $0 - root } }
    dottedLines = []
    return cards.count > 1
  }
}

extension ProblemName {
  /// For those who do not run the command.
  fileprivate var summary: String {
    switch self {
    case .missingParent: "The manager or department is not in the file"
    case .ambiguousParent: "The manager or department could be one of several"
    case .cycle: "Reporting lines form a loop"
    case .duplicateID: "Different records have one id"
    case .selfParent: "A record reports to itself"
    case .noDepartment: "No department"
    case .noManager: "No manager"
    case .inactiveManager: "The manager has left"
    case .missingLink: "A dotted line or a head is not in the file"
    case .unmatchedRow: "A row of a joined sheet matches nobody"
    case .dateOrder: "Dates are out of order"
    case .statusConflict: "The status contradicts the dates"
    case .unreadableDate: "A date cannot be read"
    default: rawValue.replacing("-", with: " ").asHeading
    }
  }
}
