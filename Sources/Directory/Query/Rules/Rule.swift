/// A demand of one's own on the data. Each person who breaks it is an error, which shows no private value.
public struct Rule: Hashable, Sendable {
  enum Demand: Hashable, Sendable {
    case value(String)
    case uniqueValue(String)
    case absence(Condition)
  }

  let demand: Demand

  /// Everyone has a value in this field.
  public static func require(_ field: String) -> Rule { Rule(demand: .value(field)) }
  /// No two have the same value in this field, whatever its letter case.
  public static func unique(_ field: String) -> Rule { Rule(demand: .uniqueValue(field)) }
  /// Nobody passes this condition.
  public static func forbid(_ condition: Condition) -> Rule { Rule(demand: .absence(condition)) }
}

extension Organization {
  /// Every problem, those that break these rules included, in order of file and line. The selection says whom the
  /// rules are for.
  ///
  /// - Throws: ``DirectoryError``, if a rule or the selection cannot be answered.
  public func problems(under rules: [Rule], selection: Selection = Selection()) throws -> [Problem] {
    var notes: [String] = []
    return try problems(under: rules, selection: selection, notes: &notes)
  }

  package func problems(under rules: [Rule], selection: Selection, notes: inout [String]) throws -> [Problem] {
    guard !rules.isEmpty else { return problems() }
    let check = try RuleCheck(rules, of: self, selection: selection)
    notes += check.notes
    // A rule makes an error of what would be a notice.
    let raised = Set(check.problems.filter { $0.code == .duplicateValue && $0.field?.matchKey == "email" }.map(\.node))
    let own = problems().filter { $0.code != .duplicateValue || !raised.contains($0.node) }
    return store.inSourceOrder(own + check.problems)
  }
}
