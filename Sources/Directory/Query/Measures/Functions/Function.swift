/// An operator or a function of expressions. To add one, put it in `all`.
struct Function: Sendable {
  let name: String
  /// As an error shows it.
  let usage: String
  let arity: ClosedRange<Int>
  /// Whether it gives a condition.
  var isTest = false
  let apply: @Sendable (Call) throws -> ValueColumn

  static let all: [Function] =
    [.plus, .minus, .times, .dividedBy, .and, .or, .not] + Comparator.allCases.map(Function.comparing)
    + [.choice, .coalesce, .round, .abs, .years, .band, .annual]

  static func isTest(_ name: String) -> Bool { all.contains { $0.name == name && $0.isTest } }
}
