/// People counted, and their amounts summed up, by the values of some fields.
///
///     let table = try PivotTable(of: organization, rows: ["site"], values: [.people, .median("pay")])
///     for (row, keys) in table.rowKeys.enumerated() { print(keys, table.values(row: row)) }
public struct PivotTable: Sendable {
  /// A figure to work out for each group.
  public struct Measure: Hashable, Sendable, CustomStringConvertible {
    let aggregate: Aggregate
    let field: String?

    /// The number of people.
    public static let people = Measure(aggregate: .people, field: nil)
    /// The number of unfilled posts.
    public static let vacancies = Measure(aggregate: .vacancies, field: nil)

    /// The total of a field over people.
    public static func sum(_ field: String) -> Measure { Measure(aggregate: .sum, field: field) }
    /// The mean of a field, over the people who have a value.
    public static func mean(_ field: String) -> Measure { Measure(aggregate: .mean, field: field) }
    /// The median of a field, over the people who have a value.
    public static func median(_ field: String) -> Measure { Measure(aggregate: .median, field: field) }
    /// The least number, or the earliest date.
    public static func minimum(_ field: String) -> Measure { Measure(aggregate: .min, field: field) }
    /// The greatest number, or the latest date.
    public static func maximum(_ field: String) -> Measure { Measure(aggregate: .max, field: field) }

    /// `people`, or `sum:pay`.
    public var description: String { aggregate.name + (field.map { ":" + $0 } ?? "") }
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

  package let grid: PivotGrid
  /// For each measure, its value in each place of the grid.
  package private(set) var figures: [[Value]] = []
  /// For each measure of a field, how many people's amounts went into each place.
  private var contributors: [[Int]] = []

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
    rowFields = rows
    columnField = columns
    measures = values
    rowKeys = groups.rowKeys
    columnKeys = groups.columnKeys
    grid = groups.grid
    notes = arrangement.notes + groups.notes
    for measure in values { figures.append(try self.values(of: measure, in: groups)) }
    notes = notes.distinct()
    if let minimumGroup { withhold(groupsBelow: minimumGroup, of: groups) }
  }

  private mutating func values(of measure: Measure, in groups: PivotGroups) throws -> [Value] {
    guard let field = measure.field else {
      return (measure == .people ? groups.peopleCounts : groups.counts(measure.aggregate)).map {
        Value(number: Double($0))
      }
    }
    let isMember = groups.isMember
    let amounts = try Amounts(
      field, in: groups.arrangement, takesDates: measure.aggregate.takesDates, mayBeEmpty: false, of: isMember)
    let units = UnitNames(amounts.units)
    let missingCount = isMember.indices.count { isMember[$0] && amounts.isMissing(in: $0) }
    notes += amounts.notes
    if missingCount > 0 { notes.append("\(field) is missing in \(Wording.count(missingCount, "record")) (left out)") }
    if units.areSeveral {
      notes.append(
        "\(field) is in different currencies or periods (\(Wording.list(units.all))), so a figure that would mix them "
          + "is left empty. Group by them or choose one; if it is no money, map people.currency= to no column")
    }
    contributors.append(groups.counts { amounts.hasValue[$0] })
    let byUnit = groups.figures(measure.aggregate, of: amounts, in: units)
    return (0..<groups.count).map { place in
      let found = byUnit.map { $0[place] }.filter { !$0.isNaN }
      guard found.count <= 1 else { return Value(mixesCurrencies: true) }
      return amounts.type == .number ? Value(number: found.first) : Value(day: found.first.map(Day.init(value:)))
    }
  }

  /// The value of each measure. With no row or no column, it is the total over all of them.
  public func values(row: Int? = nil, column: Int? = nil) -> [Value] {
    figures.map { $0[grid.place(row: row, column: column)] }
  }

  private mutating func withhold(groupsBelow least: Int, of groups: PivotGroups) {
    let withholding = Withholding(
      in: grid, least: least, sizes: groups.peopleCounts, contributors: contributors,
      totalsAddUp: !groups.overlaps)
    for (index, measure) in measures.enumerated() where measure != .vacancies {
      for place in 0..<grid.count
      where withholding.isWithheld[place] || (measure.aggregate.picksValue && withholding.holdsWithheld[place]) {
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
    guard case .aggregate(let name, let field) = ExpressionParser().aggregate(text),
      let aggregate = Aggregate.all.first(where: { $0.name == name && $0.takesField == (field != nil) })
    else {
      let spellings = Aggregate.all.map { $0.name + ($0.takesField ? ":FIELD" : "") }
      throw DirectoryError(
        .invalidRequest, "\(Wording.quoted(text)) is not a value of a pivot table",
        remedy: "The values are: \(Wording.list(spellings))")
    }
    self.init(aggregate: aggregate, field: field)
  }
}
