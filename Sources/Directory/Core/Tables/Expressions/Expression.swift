/// A value as a user names it, before its names are looked up. ``ExpressionParser`` reads every one: in fields,
/// conditions, sums, measures and mappings.
package indirect enum Expression: Hashable, Sendable {
  case field(String)
  /// `A+B` adds amounts, and in a mapping puts a space between texts.
  case sum([Expression])
  /// `A|B` is the first that has a value.
  case firstOf([Expression])
  /// `pay>=5000`. The value is text as it was typed, and the cells decide how it is read.
  case comparison(field: String, Comparator, value: String)
  /// `people`, or `median:pay`.
  case aggregate(String, field: String?)

  /// The fields that it names, in order.
  package var fields: [String] {
    switch self {
    case .field(let name), .comparison(let name, _, _): [name]
    case .sum(let parts), .firstOf(let parts): parts.flatMap(\.fields)
    case .aggregate(_, let field): field.map { [$0] } ?? []
    }
  }

  /// The fields of each of its alternatives.
  package var alternatives: [[String]] {
    guard case .firstOf(let parts) = self else { return [fields] }
    return parts.map(\.fields)
  }
}

/// In the order that they are looked for: `<=` is not `<`.
@usableFromInline package enum Comparator: String, CaseIterable, Sendable {
  case differs = "!="
  case atMost = "<="
  case atLeast = ">="
  case equals = "="
  case contains = "~"
  case below = "<"
  case above = ">"

  package var isComparison: Bool { self != .equals && self != .differs && self != .contains }

  /// Whether a comparison holds between a cell and the wanted value.
  @inlinable @inline(__always)
  package func holds<Value: Comparable>(_ cell: Value, _ wanted: Value) -> Bool {
    switch self {
    case .below: cell < wanted
    case .atMost: cell <= wanted
    case .above: cell > wanted
    default: cell >= wanted
    }
  }
}
