/// The pages that set scenarios beside today.
extension PeopleReport {
  package mutating func add(_ scenarios: [Scenario], values: [PivotTable.Measure]) throws {
    guard !scenarios.isEmpty else { return }
    add([try summary(of: scenarios, values: values)], titled: "Scenarios beside today", notes: [])
    // Divisions of the other hierarchy are of today's people, whom a plan numbers anew.
    guard let divisions = try Divisions(in: statistics, of: organization, selection: selection),
      selection.isWhole || divisions.selection == selection
    else { return }
    let table = try PivotTable(
      comparing: scenarios, selection: divisions.selection, rows: divisions.fields, columns: Scenario.key,
      values: ([.people] + values).distinct())
    for page in divisions.naming(table).pages(colors: colors, largestFirst: true) {
      add([page], titled: page.title, notes: table.notes)
    }
  }

  /// A row for each scenario, with its headline figures.
  private func summary(of scenarios: [Scenario], values: [PivotTable.Measure]) throws -> ReportPage {
    let measures = ([.people] + (statistics.fte == nil ? [] : [.fte]) + [.vacancies] + values).distinct()
    let pivot = try PivotTable(
      comparing: scenarios, selection: selection, rows: [Scenario.key], columns: nil, values: measures)
    var columns = measures.indices.map { index in
      let own = scenarios.indices.map { pivot.values(row: $0)[index] }
      return (name: measures[index].heading(for: own), style: measures[index].style(for: own), cells: own.map(\.cell))
    }
    if statistics.span != nil {
      let shapes = try scenarios.map { scenario in
        try scenario.selection(like: selection, of: scenarios[0]).map {
          try Statistics(of: scenario.organization, selection: $0)
        }
      }
      columns += [
        ("Managers", .whole, shapes.map { .whole($0?.managerCount ?? 0) }),
        ("Layers", .whole, shapes.map { .whole($0?.peoplePerLayer.count ?? 0) }),
        ("Mean span", NumberStyle(decimals: 1), shapes.map { .number($0?.span?.mean ?? 0) }),
      ]
    }
    let table = ReportTable("Scenario", labels: scenarios.map(\.name), columns: columns)
    return ReportPage(title: "", tables: [table], look: .table)
  }
}
