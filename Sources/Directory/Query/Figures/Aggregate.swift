/// A way to make one figure of a group. To add one, put it in `all`.
struct Aggregate: Hashable, Sendable {
  enum Method: Sendable {
    /// The number of nodes that pass a test. It takes no field.
    case count(@Sendable (Store, _ node: Int) -> Bool)
    /// It can be rolled up a tree in one pass.
    case sum
    /// A figure of all the amounts, of which there is at least one.
    case figure(@Sendable ([Double]) -> Double)
  }

  let name: String
  let method: Method
  var takesDates = false
  /// Whether the figure of a total may be that of one of its parts, and so give it away.
  var picksValue = false

  static let people = Aggregate(name: "people", method: .count { $0.isCounted($1) })
  static let vacancies = Aggregate(name: "vacancies", method: .count { $0.status($1).contains(.vacant) })
  static let sum = Aggregate(name: "sum", method: .sum)
  static let mean = Aggregate(name: "mean", method: .figure { $0.exactSum / Double($0.count) })
  static let median = Aggregate(name: "median", method: .figure(\.median), picksValue: true)
  static let min = Aggregate(name: "min", method: .figure { $0.min() ?? .nan }, takesDates: true, picksValue: true)
  static let max = Aggregate(name: "max", method: .figure { $0.max() ?? .nan }, takesDates: true, picksValue: true)

  static let all = [people, vacancies, sum, mean, median, min, max]

  var takesField: Bool { if case .count = method { false } else { true } }

  static func == (left: Aggregate, right: Aggregate) -> Bool { left.name == right.name }

  func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
