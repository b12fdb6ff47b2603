/// A column read as dates, for the fields that are worked out from one: `hired`, `tenure`, `start.year`.
package final class DateField: Equatable, Sendable {
  package enum Part: String, Sendable { case whole, year, quarter, month }

  let base: FieldPath
  let notes: [String]
  /// By node.
  private let values: TypedValues
  private let fiscalYear: FiscalYear

  /// - Throws: If no cell is a date, or nothing tells days from months.
  init(_ column: FieldPath.Leaf, name: String, in store: Store) throws {
    base = FieldPath(leaf: column)
    fiscalYear = store.conventions.reckoning.fiscalYear
    let field = TypedField(.date, of: FieldCells(base, named: name, in: store), sense: .other)
    try field.requireAnswer()
    values = field.values
    notes = field.notes(outcome: "taken as empty")
  }

  /// The dates of a role, if the source has it. A column of leaving dates may well be empty.
  init?(_ role: Role, in store: Store) throws {
    guard let columns = store.people.fieldsOfRoles[role], let read = store.workforce.dates.values(of: role) else {
      return nil
    }
    if let doubt = store.workforce.dates.doubt(among: [role]) { throw doubt }
    base = FieldPath(leaf: .role(role))
    fiscalYear = store.conventions.reckoning.fiscalYear
    let field = TypedField(
      cells: FieldCells(base, named: store.people.fields[columns[0]].name, in: store), values: read)
    values = read
    notes = field.notes(outcome: "taken as empty")
  }

  package static func == (left: DateField, right: DateField) -> Bool { left.base == right.base }

  /// The node's date, unless it has none or it stands for an open end.
  subscript(node: Int) -> Day? { node < values.count ? DayColumn(values: values)[node] : nil }

  /// Whether some node has several, as of several payments.
  var hasLists: Bool { !values.laters.isEmpty }

  func days(of node: Int) -> [Day] {
    let laters = values.laters[values.laters.partitionPoint { $0.slot >= node }...].prefix { $0.slot == node }
    return [self[node]].compactMap(\.self) + laters.map { Day(value: $0.value) }
  }

  func append(_ part: Part, of day: Day, to buffer: ByteBuffer) {
    switch part {
    case .whole: day.append(to: buffer)
    case .year: buffer.append(number: fiscalYear.year(of: day))
    case .quarter: buffer.append(number: fiscalYear.quarter(of: day))
    case .month: buffer.append(number: day.month)
    }
  }
}
