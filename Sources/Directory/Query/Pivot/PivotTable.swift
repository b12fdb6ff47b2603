/// People counted, and their amounts summed up, by the values of some fields.
///
///     let table = try PivotTable(of: organization, rows: ["site"], values: [.people, .median("pay")])
///     for (row, keys) in table.rowKeys.enumerated() { print(keys, table.values(row: row)) }
public struct PivotTable: Sendable {
  /// A figure to work out for each group.
  public struct Measure: Hashable, Sendable, CustomStringConvertible {
    enum Function: String, CaseIterable { case people, vacancies, sum, mean, median, min, max }

    let function: Function
    let field: String?

    /// The number of people.
    public static let people = Measure(function: .people, field: nil)
    /// The number of unfilled posts.
    public static let vacancies = Measure(function: .vacancies, field: nil)

    /// The total of a field over people.
    public static func sum(_ field: String) -> Measure { Measure(function: .sum, field: field) }
    /// The mean of a field, over the people who have a value.
    public static func mean(_ field: String) -> Measure { Measure(function: .mean, field: field) }
    /// The median of a field, over the people who have a value.
    public static func median(_ field: String) -> Measure { Measure(function: .median, field: field) }
    /// The least number, or the earliest date.
    public static func minimum(_ field: String) -> Measure { Measure(function: .min, field: field) }
    /// The greatest number, or the latest date.
    public static func maximum(_ field: String) -> Measure { Measure(function: .max, field: field) }

    /// `people`, or `sum:pay`.
    public var description: String { function.rawValue + (field.map { ":" + $0 } ?? "") }
  }

  /// One figure.
  public struct Value: Hashable, Sendable {
    /// The number, unless it is a date, is withheld, or cannot be given.
    public internal(set) var number: Double?
    /// The least or greatest of some dates.
    public internal(set) var day: Day?
    /// Whether it is kept back, because its group is small or would give a small one away.
    public internal(set) var isWithheld = false
    /// Whether it cannot be given, because the amounts are in different currencies, or for different periods.
    public internal(set) var mixesCurrencies = false
  }

  /// The fields that the rows go by.
  public let rowFields: [String]
  /// The field that the columns go by, if there is one.
  public let columnField: String?
  /// What is worked out for each cell.
  public let measures: [Measure]
  /// For each row its value of each row field, in natural order. The empty key, for people with no value, comes last.
  public let rowKeys: [[String]]
  /// The value of the column field for each column, in the same order.
  public let columnKeys: [String]
  /// What was left out and why, for people to read.
  public private(set) var notes: [String]

  let grid: PivotGrid
  /// For each measure, its value in each place of the grid.
  private var figures: [[Value]]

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
    let fields = rows + [columns].compactMap { $0 } + values.compactMap(\.field)
    let asked = organization.widened(for: selection, groupedBy: rows + [columns].compactMap(\.self))
    try asked.requireHeadcount()
    let arrangement = try Arrangement(forCounting: selection, by: fields, of: asked)
    let groups = try PivotGroups(
      rows: rows, columns: columns, in: arrangement, level: selection.level, withVacancies: values.contains(.vacancies))
    let results = try values.map { try PivotFigures($0, of: groups, in: arrangement) }
    rowFields = rows
    columnField = columns
    measures = values
    rowKeys = groups.rowKeys
    columnKeys = groups.columnKeys
    grid = groups.grid
    figures = results.map(\.values)
    notes = (arrangement.notes + groups.notes + results.flatMap(\.notes)).distinct()
    if let minimumGroup { withhold(groupsBelow: minimumGroup, of: groups, results: results) }
  }

  /// The value of each measure. With no row or no column, it is the total over all of them.
  public func values(row: Int? = nil, column: Int? = nil) -> [Value] {
    figures.map { $0[grid.place(row: row, column: column)] }
  }

  private mutating func withhold(groupsBelow least: Int, of groups: PivotGroups, results: [PivotFigures]) {
    let withholding = Withholding(
      in: grid, least: least, sizes: groups.peopleCounts, contributors: results.compactMap(\.contributors),
      totalsAddUp: !groups.overlaps)
    for (index, measure) in measures.enumerated() where measure.function != .vacancies {
      // The greatest of all is the greatest of some group.
      let picksValue = [.median, .min, .max].contains(measure.function)
      for place in 0..<grid.count
      where withholding.isWithheld[place] || (picksValue && withholding.holdsWithheld[place]) {
        figures[index][place] = Value(isWithheld: true)
      }
    }
    let count = (0..<grid.cellCount).count { withholding.isWithheld[$0] }
    guard count > 0 else { return }
    notes.append(
      "the values of \(Wording.count(count, "group")) are withheld, as each has fewer than \(Wording.people(least)) "
        + "or would give such a group away")
  }
}

extension PivotTable.Measure {
  /// Reads `people`, `vacancies`, or `sum`, `mean`, `median`, `min` or `max` with a colon and a field.
  ///
  /// - Throws: ``DirectoryError``, if it is none of those.
  public init(parsing text: String) throws {
    let parts = text.split(separator: ":", maxSplits: 1).map { String($0).tidied }
    let function = parts.first.flatMap { Function(rawValue: $0.lowercased()) }
    guard let function, parts.count == (function == .people || function == .vacancies ? 1 : 2) else {
      throw DirectoryError(
        .invalidRequest, "\(Wording.quoted(text)) is not a value of a pivot table",
        remedy: "The values are: people, vacancies, sum:FIELD, mean:FIELD, median:FIELD, min:FIELD, max:FIELD")
    }
    self.init(function: function, field: parts.dropFirst().first)
  }
}
