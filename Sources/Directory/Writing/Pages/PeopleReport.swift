/// The monthly pack. Its figures are those of `stats`, `pivot` and `trend`, and it only chooses the questions.
package struct PeopleReport {
  package private(set) var pack: ReportPack
  /// The pages that are left out, and what the figures leave out.
  package private(set) var notes: [String] = []

  let organization: Organization
  let selection: Selection
  let minimumGroup: Int?
  let statistics: Statistics
  let colors: SeriesColors

  /// - Parameters:
  ///   - trend: That of the last twelve months, if the source tells of other days.
  ///   - values: Further measures, such as pay, which get a page by division.
  package init(
    of whole: Organization, selection: Selection, trend: Trend?, values: [PivotTable.Measure], minimumGroup: Int?,
    title: String?, colors: SeriesColors
  ) throws {
    organization = whole.widened(for: selection)
    self.selection = selection
    self.minimumGroup = minimumGroup
    self.colors = colors
    var top = selection
    top.level = 0
    statistics = try Statistics(of: organization, selection: top)
    let subject =
      try title ?? [Self.subject(of: statistics), "People report"].compactMap(\.self).joined(separator: " · ")
    pack = ReportPack(title: subject, basis: Self.basis(statistics.basis, least: minimumGroup))
    notes = statistics.notes

    guard statistics.peopleCount >= max(1, minimumGroup ?? 0) else {
      let reason =
        statistics.peopleCount == 0
        ? "Nobody is selected." : "There are fewer than \(Wording.people(minimumGroup ?? 0))."
      pack.pages = [
        ReportPage(
          title: "No figures", remark: reason, tables: [ReportTable("Figure", labels: [], columns: [])], look: .table)
      ]
      return
    }
    let flows = trend.map(Flows.init)
    let divisions = try Divisions(in: statistics, of: organization, selection: selection)
    pack.pages = [headlinePage(flows: flows)]
    try addHeadcounts(by: divisions, values: values)
    add(flows)
    add(spansPage, as: "spans and layers", lacking: "nobody has a manager")
    let vacancies = statistics.vacancyCount == 0 ? nil : try pages([.vacancies], by: divisions).first
    add(vacancies, as: "vacancies", lacking: "there are none")
    add(try chartPage, as: "the top of the chart", lacking: "it has no hierarchy")
    pack.pages.append(problemsPage)
    notes = (notes + (trend?.notes ?? [])).distinct()
  }

  /// Adds the pages of a question of the user's own.
  package mutating func add(_ pages: [ReportPage], titled title: String, notes own: [String]) {
    guard statistics.peopleCount >= max(1, minimumGroup ?? 0) else { return }
    for var page in pages {
      page.title = pages.count == 1 ? title : "\(title): \(page.title)"
      pack.pages.append(page)
    }
    notes = (notes + own).distinct()
  }

  private mutating func add(_ page: ReportPage?, as name: String, lacking reason: String) {
    if let page { pack.pages.append(page) } else { notes.append("the page on \(name) is left out: \(reason)") }
  }

  private mutating func addHeadcounts(by divisions: Divisions?, values: [PivotTable.Measure]) throws {
    let counts: [PivotTable.Measure] = statistics.fte == nil ? [.people] : [.people, .fte]
    if statistics.fte == nil { notes.append("FTE is left out: no column is recognised for it") }
    add(
      try divisions.flatMap { try pages(counts, by: $0).first }, as: "divisions",
      lacking: "it has no departments or managers")
    let site = organization.store.siteField
    let table = try site.map {
      try PivotTable(of: organization, selection: selection, rows: [$0], values: counts, minimumGroup: minimumGroup)
    }
    notes += table?.notes ?? []
    add(
      table?.pages(colors: colors, largestFirst: true).first, as: "sites",
      lacking: "no column is headed as one, such as Site, Location or Country")
    if !values.isEmpty { pack.pages += try pages(values, by: divisions) }
  }

  private mutating func add(_ flows: Flows?) {
    let plots = flows.map { [$0.columns, $0.turnover] } ?? []
    let page = flows.map {
      ReportPage(title: "Joiners, leavers and turnover", remark: $0.remark, tables: [$0.table], look: .plots(plots))
    }
    add(page, as: "joiners, leavers and turnover", lacking: "there are no dates or snapshots")
    guard let whole = flows?.whole, let bridge = flows?.bridge(least: minimumGroup) else { return }
    guard whole.joined + whole.left + whole.movedIn + whole.movedOut > 0 else { return }
    let remark = "From \(Wording.number(whole.opening)) to \(Wording.people(whole.closing))."
    // The steps of a line may be small groups.
    let growth = (minimumGroup == nil ? [flows?.line].compactMap(\.self) : []) + [bridge]
    pack.pages.append(
      ReportPage(title: "How the headcount changed", remark: remark, tables: growth.map(\.table), look: .plots(growth)))
  }

  /// With no divisions, all are in one group.
  private mutating func pages(_ measures: [PivotTable.Measure], by divisions: Divisions?) throws -> [ReportPage] {
    let table = try PivotTable(
      of: organization, selection: divisions?.selection ?? selection,
      rows: divisions?.fields ?? ["kind"], values: measures, minimumGroup: minimumGroup)
    notes += table.notes
    return (divisions?.naming(table) ?? table).pages(colors: colors, largestFirst: true)
  }

  /// The root of the selection, or else the company, if one department is above all others.
  private static func subject(of statistics: Statistics) throws -> String? {
    let arrangement = statistics.arrangement
    let store = arrangement.store
    if arrangement.isRerooted { return store.name(arrangement.node(0)).string }
    let tops = store.nodes(of: .department).filter { store.parent($0, in: .department) == nil && !store.isAbsent($0) }
    return tops.count == 1 ? store.name(tops[0]).string : nil
  }

  /// Under `--min-group` it has no numbers, which may be small.
  private static func basis(_ basis: Basis, least: Int?) -> String {
    guard let least else { return basis.description }
    return (basis.statement(isOfPart: true) ?? "As of \(basis.day)") + "; groups of fewer than \(least) are withheld"
  }
}

extension Store {
  /// The column that says where people work.
  fileprivate var siteField: String? {
    let ranked = people.fields.filter { !$0.isEmpty }.compactMap { field in
      conventions.rankAsSite(field.name).map { (name: field.name, rank: $0) }
    }
    return ranked.min { $0.rank < $1.rank }?.name
  }
}
