/// The total of a numeric field, with the cells that could not go into it.
///
/// Amounts in different currencies, or by the hour and by the year, are never added. They have a figure for each unit.
public struct FieldSum: Sendable {
  /// The field, as it was asked for.
  public let field: String
  /// The people and vacancies with no value.
  public private(set) var missing: [Node] = []
  /// The nodes with a value that is not a number.
  public private(set) var unreadable: [Node] = []
  /// The currencies that the amounts name, by sign or in a column.
  public let currencies: [String]

  let units: UnitNames
  private(set) var sums = UnitSums()
  private(set) var vacantSums = UnitSums()

  /// The total, without vacancies. It is NaN if the amounts are in several units.
  public var total: Double { units.total(of: sums) }
  /// The total over vacancies. It is NaN if the amounts are in several units.
  public var vacantTotal: Double { units.total(of: vacantSums) }
  /// If the amounts are in several units, the total for each, such as `USD` or `EUR per hour`. Otherwise it is empty.
  public var byUnit: [String: Double] { units.byName(sums) }
  /// The same over vacancies.
  public var vacantByUnit: [String: Double] { units.byName(vacantSums) }
  /// None, since a number with two readings is an error.
  public var ambiguous: [Node] { [] }

  /// Adds up the chosen nodes' amounts, leaving out eliminated posts.
  init(_ amounts: FieldAmounts, in store: Store, isChosen: [Bool]) {
    field = amounts.field
    currencies = Set(amounts.byUnit.keys.compactMap(\.currency)).sorted()
    units = UnitNames(amounts.byUnit.keys)
    for (unit, list) in amounts.byUnit {
      let kept = list.lazy.filter { !store.status($0.node).contains(.eliminated) }
      sums[unit] = Array(kept.filter { !store.status($0.node).contains(.vacant) }.map(\.value)).exactSum
      vacantSums[unit] = Array(kept.filter { store.status($0.node).contains(.vacant) }.map(\.value)).exactSum
    }
    for node in 0..<store.count where isChosen[node] && !store.status(node).contains(.eliminated) {
      if amounts.isOfPeople, store.kind(node) == .person, !amounts.hasValue[node] { missing.append(store.node(node)) }
      if !amounts.unreadable.isEmpty, amounts.unreadable.contains(node) { unreadable.append(store.node(node)) }
    }
  }
}
