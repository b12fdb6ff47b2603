/// What an expression is worked out for: every node, or some groups.
protocol Subjects: AnyObject {
  var store: Store { get }
  /// The number of slots.
  var count: Int { get }
  /// What was left out and why, for people to read.
  var notes: [String] { get set }

  /// The values of a name. `wanted` is a hint, for cells that can be read in several ways.
  func values(named name: String, as wanted: ValueColumn.Kind?, at place: Int, in evaluator: Evaluator) throws
    -> ValueColumn
  func figures(of aggregate: Aggregate, in call: Call) throws -> ValueColumn
}

/// Works a formula out, a whole column at a time.
struct Evaluator {
  let formula: Formula
  let subjects: any Subjects

  var whole: ValueColumn { get throws { try values(of: formula.expression) } }

  func values(of expression: Expression, as wanted: ValueColumn.Kind? = nil) throws -> ValueColumn {
    switch expression {
    case .number(let value): return ValueColumn(.number, repeating: value, count: subjects.count)
    case .text(let text): return ValueColumn(text: text, count: subjects.count)
    case .call(let name, let arguments, let place):
      return try Call(name: name, arguments: arguments, place: place, evaluator: self).result
    case .field("today", _): return ValueColumn(.date, repeating: subjects.store.day.value, count: subjects.count)
    case .field(let name, _) where Bool(name.lowercased()) != nil:
      return ValueColumn(.flag, repeating: name.lowercased() == "true" ? 1 : 0, count: subjects.count)
    case .field(let name, let place): return try subjects.values(named: name, as: wanted, at: place, in: self)
    case .sum, .firstOf, .comparison, .amounts: preconditionFailure("a short form is no part of a formula")
    }
  }
}

extension Expression {
  /// Whether it is one of the names that mean the same in every directory.
  var isKeyword: Bool {
    if case .field(let name, _) = self { name == "today" || Bool(name.lowercased()) != nil } else { false }
  }
}
