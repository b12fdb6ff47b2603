/// A workbook with a sheet for each department or for each month, whose rows do not say which they are of.
enum SheetNames {
  /// The columns that the sheets' names are put in.
  static let column = "#sheet"
  private static let monthColumn = "#snapshot"

  /// Adds one to these tables of people, if they are such sheets.
  static func add(to tables: [Int], in named: inout NamedTables) throws {
    let sheets = tables.filter { !named.isOfLeavers($0) }
    let areSheets = sheets.allSatisfy { named.tables[$0].isGrid && named.sources[named.tables[$0].source].sheet != nil }
    guard sheets.count > 1, areSheets else { return }
    let days = sheets.compactMap { datedDay(of: named.tables[$0]) }
    if Set(days).count == sheets.count {
      for (index, day) in zip(sheets, days) {
        try named.tables[index].addColumn(monthColumn, allHolding: "\(day)", text: &named.text)
      }
      return
    }
    let unitCount = sheets.count { named.tables[$0].name.withBytes(NameSort.init) == .unit }
    guard unitCount.isHalfOrMore(of: sheets.count) else { return }
    guard !TableEvidence(fields: named.tables[sheets[0]].fields(in: named.text)).hasDepartment else { return }
    for index in sheets {
      try named.tables[index].addColumn(column, allHolding: named.tables[index].name, text: &named.text)
    }
  }

  /// The day that a sheet is named after. A month with no year is taken in any one year, so that months have an order.
  static func day(of table: Table) -> Day? {
    guard table.isGrid, !table.name.isEmpty else { return nil }
    let month = MonthNames.month(named: table.name.matchKey)
    return month.map { Day(year: 2000, month: $0, day: 1) } ?? datedDay(of: table)
  }

  /// `Sep 2026`, `2026-Q3`.
  static func datedDay(of table: Table) -> Day? {
    table.name.utf8.count(where: \.isDigit) >= "2026".count ? Day(inName: table.name) : nil
  }
}
