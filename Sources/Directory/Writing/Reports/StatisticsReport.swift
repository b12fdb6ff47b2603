/// What `orgdir stats` prints.
extension Statistics {
  /// How many records a note points to, and how many people JSON names for the narrowest or widest span.
  private static let mostPlacesInNote = 5
  private static let mostPeopleInJSON = 10
  private static let deepestIndent = 20

  package var report: Report {
    let layers = peoplePerLayer.enumerated().map { (JSONValue.whole($0 + 1), JSONValue.whole($1)) }
    let tables = [
      groupTable(Array(groups.indices)),
      ReportTable("Summary", keys: ("figure", "value"), pairs: figures.map { (.text($0.tidied), .number($1)) }),
      ReportTable("Layers", keys: ("layer", "people"), pairs: layers), spanTable,
    ]
    return Report(
      tables: tables, summary: summary, basis: basis.description, notes: notes + notesOnSum, writeText: writeText)
  }

  private var notesOnSum: [String] {
    guard let sum else { return [] }
    return [("missing", sum.missing), ("unreadable as a number", sum.unreadable)].filter { !$1.isEmpty }.map {
      fault, nodes in
      let places = Wording.list(nodes.prefix(Self.mostPlacesInNote).map(\.location.description), of: nodes.count)
      return "\(sum.field) is \(fault) in \(Wording.count(nodes.count, "record")), left out of the sum: \(places)"
    }
  }

  func groupTable(_ rows: [Int]) -> ReportTable {
    typealias Column = ReportColumn<Int>
    // A group is slow to copy, so a row is its index.
    let groups = groups
    var columns: [Column] = [
      .label("Group") {
        String(repeating: "  ", count: min(groups[$0].row.depth, Self.deepestIndent)) + groups[$0].row.node.name
      },
      Column("kind") { .text(groups[$0].row.node.kind.rawValue) },
      Column("id") { .text(groups[$0].row.node.id) },
      Column("name") { .text(groups[$0].row.node.name) },
      Column("path") { JSONValue(names: groups[$0].row.path) },
      Column("direct", title: "Direct people") { .whole(groups[$0].directCount) },
      Column("people", title: "Total people") { .whole(groups[$0].row.headcount) },
      Column("vacancies", title: "Vacancies") { .whole(groups[$0].vacancyCount) },
    ]
    if let sum {
      columns += sum.sums.units.columns("sum", title: sum.field, under: "byUnit") {
        sum.sums.filled(in: groups[$0].row.index)[$1]
      }
      columns += sum.sums.units.columns("vacantSum", title: "Vacant \(sum.field)", under: "vacantByUnit") {
        sum.sums.vacant(in: groups[$0].row.index)[$1]
      }
    }
    return ReportTable("Groups", rows: rows, columns: columns)
  }

  private var spanTable: ReportTable {
    let spread = span?.spread.sorted { $0.key < $1.key } ?? []
    return ReportTable("Spans", keys: ("reports", "managers"), pairs: spread.map { (.whole($0), .whole($1)) })
  }

  private var summary: [(String, JSONValue?)] {
    func brief(_ nodes: [Node]?) -> JSONValue {
      .list(
        (nodes ?? []).prefix(Self.mostPeopleInJSON).map { .object([("id", .text($0.id)), ("name", .text($0.name))]) })
    }
    let spans: [(String, JSONValue?)] = [
      ("mean", .number(span?.roundedMean ?? 0)), ("median", .number(span?.median ?? 0)),
      ("min", .whole(span?.minimum ?? 0)), ("max", .whole(span?.maximum ?? 0)), ("narrowest", brief(span?.narrowest)),
      ("widest", brief(span?.widest)), ("spread", .list((0..<spanTable.rowCount).map(spanTable.object))),
    ]
    return [
      ("people", .whole(peopleCount)), ("departments", .whole(departmentCount)), ("vacancies", .whole(vacancyCount)),
      ("managers", .whole(managerCount)), ("layers", .whole(peoplePerLayer.count)), ("inactive", .whole(inactiveCount)),
      ("unnamed", .whole(unnamedCount)), ("asOf", .day(basis.day)), ("onLeave", .whole(basis.onLeaveCount)),
      ("contingent", .whole(basis.contingentCount)), ("starting", .whole(basis.startingCount)),
      ("left", .whole(basis.leftCount)), ("peoplePerLayer", .list(peoplePerLayer.map(JSONValue.whole))),
      ("span", .object(spans)), ("fte", fte.map(JSONValue.number)), ("sum", sum?.object),
    ]
  }

  /// The figures of the whole selection.
  var figures: [(label: String, figure: Double)] {
    let parts = [
      ("  on leave", basis.onLeaveCount), ("  contingent", basis.contingentCount),
      ("  with a title but no name", unnamedCount),
      (basis.includesEveryone ? "  yet to start" : "Yet to start, not counted", basis.startingCount),
      (basis.includesEveryone ? "  who have left" : "Left, not counted", basis.leftCount),
    ]
    var figures = ([("People", peopleCount)] + parts.filter { $0.1 > 0 }).map { ($0, Double($1)) }
    if let fte { figures.append(("FTE", fte)) }
    if lackingFTECount > 0 { figures.append(("  people with none, left out", Double(lackingFTECount))) }
    let counts = [
      ("Departments", departmentCount), ("Vacancies", vacancyCount), ("Managers", managerCount),
      ("Layers", peoplePerLayer.count),
    ]
    figures += counts.map { ($0, Double($1)) }
    guard let sum else { return figures }
    for (unit, label) in sum.sums.units.titles("Sum of \(sum.field)").enumerated() {
      figures += [
        (label, sum.sums.filled(in: sum.sums.whole)[unit]),
        ("  vacancies, apart", sum.sums.vacant(in: sum.sums.whole)[unit]),
      ]
    }
    return figures
  }
}

extension Statistics.Span {
  /// To two decimals.
  var roundedMean: Double { (mean * 100).rounded() / 100 }
}

extension FieldSum {
  /// A number with two readings is an error, so none is `ambiguous`.
  fileprivate var object: JSONValue {
    func members(_ figures: [String: Double]) -> JSONValue {
      .object(sums.units.all.map { ($0, figures[$0].map(JSONValue.number)) })
    }
    let totals: [(String, JSONValue?)] =
      sums.units.areSeveral
      ? [("byUnit", members(byUnit)), ("vacantByUnit", members(vacantByUnit))]
      : [("total", .number(total)), ("vacant", .number(vacantTotal))]
    let faults: [(String, JSONValue?)] = [
      ("missing", .whole(missing.count)), ("unreadable", .whole(unreadable.count)), ("ambiguous", .whole(0)),
      ("currencies", currencies.isEmpty ? nil : JSONValue(texts: currencies)),
    ]
    return .object([("field", .text(field))] + totals + faults)
  }
}
