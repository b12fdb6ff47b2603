import Directory

extension Command {
  static let pivot = Command(
    name: "pivot", summary: "Count people and sum up amounts, by any fields",
    details: """
      The values are people, vacancies, fte, and sum, mean, median, min or max of a field, as in median:pay; or any \
      expression of aggregates, as in 'women=count(gender="F")/people'. Someone with \
      several keys is in each, and once in a total.
      """,
    formats: ["text", "csv", "jsonl", "xlsx"] + ReportPack.chartFormats.map(\.name),
    ownFlags: [.rows, .columns, .values, .scenario, .minimumGroup, .by, .depth] + Flag.selecting + [
      .title, .template, .paper, .excel, .raw,
    ],
    examples: [
      ("orgdir pivot --rows site", "Headcount by site"),
      ("orgdir pivot --rows level.1 --columns site --values fte", "FTE by division and site"),
    ]
  ) { session in
    let question = try PivotQuestion(
      session.arguments, minimumGroup: try session.arguments.number(.minimumGroup, atLeast: 1))
    let organization = try session.loadForCounting(groupedBy: question.rows + question.columns)
    let table = try question.table(
      of: organization, beside: try session.scenarios(of: organization), selection: session.selection)
    try session.emit(table.report, orPages: { table.pages(colors: $0) }, about: organization)
    return .done
  }
}

/// What the flags of `pivot` ask, on a command line or for a page of a report.
struct PivotQuestion {
  let rows: [String]
  let columns: [String]
  private let values: [PivotTable.Measure]
  private let minimumGroup: Int?

  init(_ arguments: Arguments, minimumGroup: Int?) throws {
    guard let rows = try arguments.list(.rows) else {
      throw UsageError("pivot needs --rows", "Name the fields to group by, as in --rows site,grade.")
    }
    self.rows = rows
    self.minimumGroup = minimumGroup
    columns = try arguments.list(.columns) ?? []
    guard columns.count <= 1 else { throw UsageError("--columns takes one field", "Give the others to --rows.") }
    values = try arguments.measures() ?? [.people]
  }

  var namesScenario: Bool { (rows + columns).contains { $0.matchKey == Scenario.key } }

  func table(of organization: Organization, beside scenarios: [Scenario], selection: Selection) throws -> PivotTable {
    guard scenarios.isEmpty else {
      return try PivotTable(
        comparing: scenarios, selection: selection, rows: rows, columns: columns.first, values: values)
    }
    return try PivotTable(
      of: organization, selection: selection, rows: rows, columns: columns.first, values: values,
      minimumGroup: minimumGroup)
  }
}
