/// A way to make one figure of a group. To add one, put it in `all`.
struct Aggregate: Hashable, Sendable {
  enum Method: Sendable {
    /// The number of nodes that pass a test.
    case count(@Sendable (Store, _ node: Int) -> Bool)
    /// It can be rolled up a tree in one pass.
    case sum
    /// A figure of all the amounts, of which there is at least one.
    case figure(@Sendable ([Double]) -> Double)
    /// Anything else.
    case own(@Sendable (Aggregation) throws -> ValueColumn)
  }

  let name: String
  /// What it takes before a condition, as an error shows it.
  var parameters = ["X"]
  let method: Method
  var takesDates = false
  /// Whether the figure of a total may be that of one of its parts, and so give it away.
  var picksValue = false

  static let count = Aggregate(name: "count", parameters: [], method: .count { $0.isCounted($1) })
  static let vacancies = Aggregate(
    name: "vacancies", parameters: [], method: .count { $0.status($1).contains(.vacant) })
  static let sum = Aggregate(name: "sum", method: .sum)
  static let mean = Aggregate(name: "mean", method: .figure { $0.exactSum / Double($0.count) })
  static let median = Aggregate(name: "median", method: .figure(\.median), picksValue: true)
  static let min = Aggregate(name: "min", method: .figure { $0.min() ?? .nan }, takesDates: true, picksValue: true)
  static let max = Aggregate(name: "max", method: .figure { $0.max() ?? .nan }, takesDates: true, picksValue: true)

  static let all = [count, vacancies, sum, mean, median, min, max, percentile, distinct, once]

  /// The number of its arguments, but for the condition.
  var arity: Int { parameters.count }

  var usage: String {
    [parameters, parameters + ["CONDITION"]].map { "\(name)(\($0.joined(separator: ", ")))" }.joined(separator: " or ")
  }

  /// Whether a whole tree's figures take one pass.
  var rollsUp: Bool {
    switch method {
    case .count, .sum: true
    case .figure, .own: false
    }
  }

  static func == (left: Aggregate, right: Aggregate) -> Bool { left.name == right.name }

  func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
