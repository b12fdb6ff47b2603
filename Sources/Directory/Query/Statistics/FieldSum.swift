/// The total of a numeric field, with the cells that could not go into it.
///
/// Amounts in different currencies, or by the hour and by the year, are never added. They have a figure for each unit.
public struct FieldSum: Sendable {
  /// The field, as it was asked for.
  public let field: String
  /// The people and vacancies with no value.
  public let missing: [Node]
  /// The nodes with a value that is not a number.
  public let unreadable: [Node]
  /// The currencies that the amounts name, by sign or in a column.
  public let currencies: [String]

  package let sums: GroupSums

  /// The total, without vacancies. It is NaN if the amounts are in several units.
  public var total: Double { sums.units.total(of: sums.filled(in: sums.whole)) }
  /// The total over vacancies. It is NaN if the amounts are in several units.
  public var vacantTotal: Double { sums.units.total(of: sums.vacant(in: sums.whole)) }
  /// If the amounts are in several units, the total for each, such as `USD` or `EUR per hour`. Otherwise it is empty.
  public var byUnit: [String: Double] { sums.units.byName(sums.filled(in: sums.whole)) }
  /// The same over vacancies.
  public var vacantByUnit: [String: Double] { sums.units.byName(sums.vacant(in: sums.whole)) }

  /// `units` must have all those of the amounts.
  init(_ amounts: Amounts, in units: UnitNames, over groups: Subtrees) {
    let arrangement = groups.arrangement
    let store = arrangement.store
    func nodes(_ rows: some Sequence<Int>) -> [Node] { rows.map(arrangement.node).distinct().sorted().map(store.node) }
    field = amounts.field
    currencies = Set(amounts.units.compactMap(\.currency)).sorted()
    let lacking = nodes(groups.firstRows.filter { amounts.isOfPeople && amounts.isMissing(in: $0) })
    missing = lacking.filter { $0.kind == .person && !store.status($0.index).contains(.eliminated) }
    unreadable = nodes(amounts.unreadableRows.union(amounts.mixedRows))
    sums = GroupSums(of: amounts, in: units, over: groups)
  }
}

/// The sum of each subtree in each unit, and apart from that its vacancies'.
package final class GroupSums: Sendable {
  package let units: UnitNames
  /// The group that is the whole selection.
  package let whole: Int
  private let filledByUnit: [[Double]]
  private let vacantByUnit: [[Double]]

  init(of amounts: Amounts, in units: UnitNames, over groups: Subtrees) {
    self.units = units
    whole = groups.whole
    func sums(ofVacancies: Bool) -> [[Double]] {
      groups.figures(by: .sum, of: amounts, in: units, ofVacancies: ofVacancies).map { $0.map { $0.isNaN ? 0 : $0 } }
    }
    filledByUnit = sums(ofVacancies: false)
    vacantByUnit = sums(ofVacancies: true)
  }

  package func filled(in group: Int) -> [Double] { filledByUnit.map { $0[group] } }

  package func vacant(in group: Int) -> [Double] { vacantByUnit.map { $0[group] } }
}

extension Subtrees {
  /// Those of all that passes the conditions, but for eliminated posts. A field may be empty, as before a plan fills it.
  func amounts(in field: String) throws -> Amounts {
    let isMember = (0..<whole).map {
      arrangement.isChosen($0) && !arrangement.store.status(arrangement.node($0)).contains(.eliminated)
    }
    return try Amounts(field, in: arrangement, mayBeEmpty: true, of: isMember)
  }
}
