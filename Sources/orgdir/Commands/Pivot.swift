import Directory

extension Command {
  static let pivot = Command(
    name: "pivot", summary: "Count people and sum up amounts, by any fields",
    details: """
      The values are people, vacancies, fte, and sum, mean, median, min or max of a field, as in median:pay; or any \
      expression of aggregates, as in 'women=count(gender="F")/people'. Someone with \
      several keys is in each, and once in a total.
      """,
    formats: ["text", "csv", "jsonl", "xlsx"],
    ownFlags: [.rows, .columns, .values, .minimumGroup, .by, .depth] + Flag.selecting + [.title, .excel, .raw],
    examples: [
      ("orgdir pivot --rows site", "Headcount by site"),
      ("orgdir pivot --rows level.1 --columns site --values fte", "FTE by division and site"),
    ]
  ) { session in
    let arguments = session.arguments
    guard let rows = try arguments.list(.rows) else {
      throw UsageError("pivot needs --rows", "Name the fields to group by, as in --rows site,grade.")
    }
    let columns = try arguments.list(.columns) ?? []
    guard columns.count <= 1 else { throw UsageError("--columns takes one field", "Give the others to --rows.") }
    let values = try arguments.measures() ?? [.people]
    let minimumGroup = try arguments.number(.minimumGroup, atLeast: 1)
    let organization = try session.loadForCounting(groupedBy: rows + columns)
    let table = try PivotTable(
      of: organization, selection: session.selection, rows: rows, columns: columns.first, values: values,
      minimumGroup: minimumGroup)
    try session.emit(table.report, about: organization)
    return .done
  }
}
