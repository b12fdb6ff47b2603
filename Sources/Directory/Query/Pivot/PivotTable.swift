/// People counted, and their amounts summed up, by the values of some fields.
///
///     let table = try PivotTable(of: organization, rows: ["site"], values: [.people, .median("pay")])
///     for (row, keys) in table.rowKeys.enumerated() { print(keys, table.values(row: row)) }
public struct PivotTable: Sendable {
  /// The fields that the rows go by.
  public internal(set) var rowFields: [String]
  /// The field that the columns go by, if there is one.
  public let columnField: String?
  /// What is worked out for each cell.
  public let measures: [Measure]
  /// For each row its value of each row field, in natural order. The empty key, for people with no value, comes last.
  public internal(set) var rowKeys: [[String]]
  /// The value of the column field for each column, in the same order.
  public let columnKeys: [String]
  /// What was left out and why, for people to read.
  public let notes: [String]

  package enum Axis: Sendable { case rows, columns }

  /// Where scenarios stand side by side, if they do. There are no totals across them.
  package let scenarioAxis: Axis?
  package let grid: PivotGrid
  /// For each measure, its value in each place of the grid.
  package let figures: [[Value]]

  /// Groups the people of a selection, in O(n log n). Someone with several keys is in each, and once in a total.
  ///
  /// - Parameter minimumGroup: Withholds the values of smaller groups, and of as many more as it takes for no total to
  ///   give them away.
  /// - Throws: ``DirectoryError``, if a field is unknown, has no readable value, or has numbers or dates with two
  ///   readings; or if a status or a date leaves it open who works here.
  public init(
    of organization: Organization, selection: Selection = Selection(), rows: [String], columns: String? = nil,
    values: [Measure] = [.people], minimumGroup: Int? = nil
  ) throws {
    guard !rows.isEmpty, !values.isEmpty else {
      throw DirectoryError(.invalidRequest, "a pivot table needs rows and values", remedy: "Name at least one of each.")
    }
    try self.init(
      grouping: organization, selection: selection, rows: rows, columns: columns, values: values,
      minimumGroup: minimumGroup)
  }

  /// With no row fields, it has one row.
  init(
    grouping organization: Organization, selection: Selection, rows: [String], columns: String?, values: [Measure],
    minimumGroup: Int? = nil
  ) throws {
    scenarioAxis = nil
    let fields = rows + [columns].compactMap(\.self)
    let asked = organization.widened(for: selection, groupedBy: fields)
    try asked.requireHeadcount()
    let arrangement = try Arrangement(forCounting: selection, by: fields, measures: values, of: asked)
    let groups = try PivotGroups(rows: rows, columns: columns, in: arrangement, level: selection.level, for: values)
    let worked = try GroupFigures(values, of: groups, minimumGroup: minimumGroup)
    rowFields = rows
    columnField = columns
    measures = values
    rowKeys = groups.rowKeys
    columnKeys = groups.columnKeys
    grid = groups.grid
    figures = worked.values
    notes = (arrangement.notes + groups.notes + worked.notes).distinct()
  }

  /// The same rows under one field, each by the last of its keys that is not empty.
  package func withLastKeys(as field: String) -> PivotTable {
    var table = self
    table.rowFields = [field]
    table.rowKeys = rowKeys.map { keys in [keys.last { !$0.isEmpty } ?? ""] }
    return table
  }

  /// The value of each measure. With no row or no column, it is the total over all of them.
  public func values(row: Int? = nil, column: Int? = nil) -> [Value] {
    figures.map { $0[grid.place(row: row, column: column)] }
  }
}
