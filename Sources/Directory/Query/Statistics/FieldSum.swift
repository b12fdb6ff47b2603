/// The total of a numeric field, with the cells that could not go into it.
public struct FieldSum: Sendable {
  /// The field, as it was asked for.
  public let field: String
  /// The total, without vacancies.
  public private(set) var total = 0.0
  /// The total over vacancies.
  public private(set) var vacantTotal = 0.0
  /// The people and vacancies with no value.
  public private(set) var missing: [Node] = []
  /// The nodes with a value that is not a number.
  public private(set) var unreadable: [Node] = []
  /// The nodes with a value such as `1,200`, where no other cell shows whether the comma is a decimal one.
  public private(set) var ambiguous: [Node] = []

  /// The currencies that the amounts name, by sign or in a column. With more than one, the totals mix them.
  public let currencies: [String]

  /// Adds up the chosen nodes' amounts, leaving out eliminated posts.
  init(_ amounts: FieldAmounts, in store: Store, isChosen: [Bool]) {
    field = amounts.field
    currencies = amounts.currencies.sorted()
    for node in 0..<store.count where isChosen[node] && !store.status(node).contains(.eliminated) {
      if store.status(node).contains(.vacant) {
        vacantTotal += amounts.byNode[node]
      } else {
        total += amounts.byNode[node]
      }
      if amounts.isOfPeople, store.kind(node) == .person, !amounts.hasValue[node] { missing.append(store.node(node)) }
      if !amounts.unreadable.isEmpty, amounts.unreadable.contains(node) { unreadable.append(store.node(node)) }
      if !amounts.ambiguous.isEmpty, amounts.ambiguous.contains(node) { ambiguous.append(store.node(node)) }
    }
  }
}
