/// A value as a user names it, before its names are looked up. ``ExpressionParser`` reads every one: in fields,
/// conditions, sums, measures and mappings. A `place` counts the Unicode scalars before it in what was typed.
package indirect enum Expression: Hashable, Sendable {
  case number(Double)
  case text(String)
  case field(String, place: Int = 0)
  /// A function, an aggregate or an operator, with its arguments.
  case call(String, [Expression], place: Int = 0)

  // The short forms.
  /// In a mapping, `A+B` puts a space between texts.
  case sum([Expression])
  /// `A|B` is the first that has a value.
  case firstOf([Expression])
  /// `pay>=5000`. The value is text as it was typed, and the cells decide how it is read.
  case comparison(field: String, Comparator, value: String)
  /// What follows the colon in `sum:A+B`, as it was typed. It adds whichever of its fields a person has.
  case amounts(String)

  /// The fields that it names, in order.
  package var fields: [String] {
    switch self {
    case .number, .text: []
    case .field(let name, _), .comparison(let name, _, _), .amounts(let name): [name]
    case .sum(let parts), .firstOf(let parts), .call(_, let parts, _): parts.flatMap(\.fields)
    }
  }

  /// The fields of each of its alternatives.
  package var alternatives: [[String]] {
    guard case .firstOf(let parts) = self else { return [fields] }
    return parts.map(\.fields)
  }

  package var place: Int? {
    switch self {
    case .field(_, let place), .call(_, _, let place): place
    default: nil
    }
  }

  /// Whether it names no field.
  package var isConstant: Bool { fields.isEmpty }

  /// For a message.
  package var spelling: String {
    switch self {
    case .number(let value): return value.plainText
    case .text(let text): return "\"\(text)\""
    case .call(let name, let arguments, _) where Grammar.isOperator(name):
      let operands = arguments.map { $0.isOperation ? "(\($0.spelling))" : $0.spelling }
      let sign = name.allSatisfy(\.isLetter) ? " \(name) " : name
      return operands.count == 1 ? sign.drop { $0 == " " } + operands[0] : operands.joined(separator: sign)
    case .call(let name, let arguments, _): return "\(name)(\(arguments.map(\.spelling).joined(separator: ",")))"
    default: return fields.joined(separator: "+")
    }
  }

  private var isOperation: Bool { if case .call(let name, _, _) = self { Grammar.isOperator(name) } else { false } }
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
