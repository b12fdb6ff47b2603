/// What `orgdir stats` prints.
package struct StatisticsReport: Report {
  /// How many records a note points to, and how many people JSON names for the narrowest or widest span.
  private static let mostPlacesInNote = 5
  private static let mostPeopleInJSON = 10

  let statistics: Statistics
  var basis: Basis { statistics.basis }

  package init(_ statistics: Statistics) { self.statistics = statistics }

  /// What was left out of the sum.
  package var notes: [String] {
    guard let sum = statistics.sum else { return statistics.notes }
    let faults = [("missing", sum.missing), ("unreadable as a number", sum.unreadable)]
    return statistics.notes
      + faults.filter { !$1.isEmpty }.map { fault, nodes in
        let places = Wording.list(nodes.prefix(Self.mostPlacesInNote).map(\.location.description), of: nodes.count)
        return "\(sum.field) is \(fault) in \(Wording.count(nodes.count, "record")), left out of the sum: \(places)"
      }
  }

  package func writeJSON(to output: Output) throws {
    let span = statistics.span
    let sum = statistics.sum
    func brief(_ nodes: [Node]?) -> JSONValue {
      .list(
        (nodes ?? []).prefix(Self.mostPeopleInJSON).map { .object([("id", .text($0.id)), ("name", .text($0.name))]) })
    }
    let spanMembers: [(String, JSONValue?)] = [
      ("mean", .number(span?.roundedMean ?? 0)), ("median", .number(span?.median ?? 0)),
      ("min", .whole(span?.minimum ?? 0)), ("max", .whole(span?.maximum ?? 0)), ("narrowest", brief(span?.narrowest)),
      ("widest", brief(span?.widest)),
      ("spread", .list(spread.map { .object([("reports", .whole($0.key)), ("managers", .whole($0.value))]) })),
    ]
    let sumValue = sum.map {
      JSONValue.object([
        ("field", .text($0.field)), $0.units.member("total", or: "byUnit", $0.sums),
        $0.units.member("vacant", or: "vacantByUnit", $0.vacantSums),
        ("missing", .whole($0.missing.count)), ("unreadable", .whole($0.unreadable.count)),
        ("ambiguous", .whole($0.ambiguous.count)),
        ("currencies", $0.currencies.isEmpty ? nil : .list($0.currencies.map(JSONValue.text))),
      ])
    }
    let groups = statistics.groups.map { group in
      let sums = [
        group.units.member("sum", or: "byUnit", group.sums),
        group.units.member("vacantSum", or: "vacantByUnit", group.vacantSums),
      ]
      let members: [(String, JSONValue?)] = [
        ("kind", .text(group.row.node.kind.rawValue)), ("id", .text(group.row.node.id)),
        ("name", .text(group.row.node.name)),
        ("path", JSONValue(names: group.row.path)), ("direct", .whole(group.directCount)),
        ("people", .whole(group.row.headcount)),
        ("vacancies", .whole(group.vacancyCount)),
      ]
      return JSONValue.object(members + (sum == nil ? [] : sums))
    }
    try JSONValue.object([
      ("people", .whole(statistics.peopleCount)), ("departments", .whole(statistics.departmentCount)),
      ("vacancies", .whole(statistics.vacancyCount)), ("managers", .whole(statistics.managerCount)),
      ("layers", .whole(statistics.peoplePerLayer.count)), ("inactive", .whole(statistics.inactiveCount)),
      ("unnamed", .whole(statistics.unnamedCount)), ("asOf", .text(basis.day.description)),
      ("onLeave", .whole(basis.onLeaveCount)), ("contingent", .whole(basis.contingentCount)),
      ("starting", .whole(basis.startingCount)), ("left", .whole(basis.leftCount)),
      ("peoplePerLayer", .list(statistics.peoplePerLayer.map(JSONValue.whole))),
      ("span", .object(spanMembers)), ("sum", sumValue), ("groups", .list(groups)),
    ]).writeLine(to: output)
  }

  package func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    try groupTable.writeCSV(guarding: guarding, to: output)
  }

  package func writeWorkbook(title: String?, to output: Output) throws {
    let summary = figures.map { [ReportTable.Cell($0.label.tidied), .number($0.figure)] }
    let layers = statistics.peoplePerLayer.enumerated().map { [ReportTable.Cell($0 + 1), ReportTable.Cell($1)] }
    let spans = spread.map { [ReportTable.Cell($0.key), ReportTable.Cell($0.value)] }
    let sheets = [
      groupTable, ReportTable(name: "Summary", headings: ["figure", "value"], rows: summary),
      ReportTable(name: "Layers", headings: ["layer", "people"], rows: layers),
      ReportTable(name: "Spans", headings: ["reports", "managers"], rows: spans),
    ]
    output.basis = basis.description
    try Workbook.write(sheets, title: title, to: output)
  }

  private var spread: [(key: Int, value: Int)] { statistics.span?.spread.sorted { $0.key < $1.key } ?? [] }

  /// The figures of the whole selection.
  var figures: [(label: String, figure: Double)] {
    var counts = [("People", statistics.peopleCount)]
    let parts = [
      ("  on leave", basis.onLeaveCount), ("  contingent", basis.contingentCount),
      ("  with a title but no name", statistics.unnamedCount),
      (basis.includesEveryone ? "  yet to start" : "Yet to start, not counted", basis.startingCount),
      (basis.includesEveryone ? "  who have left" : "Left, not counted", basis.leftCount),
    ]
    counts += parts.filter { $0.1 > 0 }
    counts += [
      ("Departments", statistics.departmentCount), ("Vacancies", statistics.vacancyCount),
      ("Managers", statistics.managerCount), ("Layers", statistics.peoplePerLayer.count),
    ]
    let sums = statistics.sum.map { sum in
      let filled = zip(sum.units.headings("Sum of \(sum.field)"), sum.units.figures(of: sum.sums))
      return zip(filled, sum.units.figures(of: sum.vacantSums)).flatMap { [$0, ("  vacancies, apart", $1)] }
    }
    return counts.map { ($0, Double($1)) } + (sums ?? [])
  }

  private var groupTable: ReportTable {
    let sumKeys = statistics.sum.map { $0.units.keys("sum") + $0.units.keys("vacantSum") } ?? []
    let headings = ["kind", "id", "name", "path", "direct", "people", "vacancies"] + sumKeys
    let rows = statistics.groups.map { group in
      let node = group.row.node
      let path = group.row.path.map(\.name).joined(separator: " / ")
      var cells = [node.kind.rawValue, node.id, node.name, path].map(ReportTable.Cell.text)
      cells += [group.directCount, group.row.headcount, group.vacancyCount].map { ReportTable.Cell($0) }
      return sumKeys.isEmpty ? cells : cells + group.figures.map(ReportTable.Cell.number)
    }
    return ReportTable(name: "Groups", headings: headings, rows: rows)
  }
}

extension Statistics.Span {
  /// To two decimals.
  var roundedMean: Double { (mean * 100).rounded() / 100 }
}

extension Statistics.Group {
  /// Its sum in each unit, and then its vacancies'.
  var figures: [Double] { units.figures(of: sums) + units.figures(of: vacantSums) }
}

extension UnitNames {
  /// The one figure under its key, or else each unit's under the other.
  fileprivate func member(_ key: String, or keyOfSeveral: String, _ sums: UnitSums) -> (String, JSONValue?) {
    guard areSeveral else { return (key, .number(total(of: sums))) }
    return (keyOfSeveral, .object(zip(all, figures(of: sums)).map { ($0, .number($1)) }))
  }
}
