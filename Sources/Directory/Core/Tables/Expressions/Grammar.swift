/// Reads the long form of an expression, by precedence climbing.
///
///     expression = operand { operator operand }
///     operand    = number | "text" | field | [field] | name(expression, …) | (expression) | -operand | not expression
struct Grammar {
  private enum Precedence: Comparable { case any, or, and, not, comparison, sum, product, sign }

  /// An expression, and how many deep its parts lie.
  private struct Tree {
    let expression: Expression
    var height = 1
  }

  private let text: String
  private var tokens: ArraySlice<Token>
  private var depth = 0

  private static let operators: [String: Precedence] = Dictionary(
    uniqueKeysWithValues: [("or", .or), ("and", .and), ("+", .sum), ("-", .sum), ("*", .product), ("/", .product)]
      + Comparator.allCases.map { ($0.rawValue, .comparison) })

  static func isOperator(_ name: String) -> Bool { operators[name] != nil || name == "not" }

  init(_ text: String) throws {
    try Limit.expressionLength.check(text.unicodeScalars.count)
    self.text = text
    var tokenizer = Tokenizer(text)
    tokens = try tokenizer.tokens()[...]
  }

  private var next: Token { tokens[tokens.startIndex] }

  mutating func whole() throws -> Expression {
    // A spreadsheet's formula starts so.
    _ = take("=")
    let tree = try expression(above: .any)
    guard next.form == .end else { throw lackOfOperator }
    return tree.expression
  }

  private mutating func expression(above least: Precedence) throws -> Tree {
    depth += 1
    defer { depth -= 1 }
    try Limit.expressionDepth.check(depth)
    var tree = try operand()
    var previous = Precedence.any
    while let name = nameOfNext, let precedence = Self.operators[name], precedence > least {
      guard precedence != .comparison || previous != .comparison else {
        throw mistake("a comparison has two sides", remedy: "Write <=, >= or !=, and join two comparisons with and.")
      }
      let place = tokens.removeFirst().place
      tree = try call(name, [tree, try expression(above: precedence)], at: place)
      previous = precedence
    }
    return tree
  }

  private mutating func operand() throws -> Tree {
    let place = next.place
    if take("not") { return try call("not", [try expression(above: .not)], at: place) }
    if take("-") { return try call("-", [try expression(above: .sign)], at: place) }
    if take("(") {
      let inner = try expression(above: .any)
      try close(openedAt: place)
      return inner
    }
    let simple: Expression
    switch next.form {
    case .number(let value): simple = .number(value)
    case .text(let text): simple = .text(text)
    case .bracketed(let name): simple = .field(name, place: place)
    case .word(let name) where !Self.isOperator(name.lowercased()):
      tokens.removeFirst()
      guard next.form == .sign("(") else { return Tree(expression: .field(name, place: place)) }
      return try call(name.lowercased(), try arguments(), at: place)
    default: throw mistake("a value is missing here", remedy: "Give a number, a field, a \"text\" or a function.")
    }
    tokens.removeFirst()
    return Tree(expression: simple)
  }

  private mutating func arguments() throws -> [Tree] {
    let opening = tokens.removeFirst().place
    if take(")") { return [] }
    var arguments: [Tree] = []
    repeat { arguments.append(try expression(above: .any)) } while take(",")
    try close(openedAt: opening)
    return arguments
  }

  private func call(_ name: String, _ arguments: [Tree], at place: Int) throws -> Tree {
    let height = (arguments.map(\.height).max() ?? 0) + 1
    try Limit.expressionDepth.check(height)
    return Tree(expression: .call(name, arguments.map(\.expression), place: place), height: height)
  }

  private mutating func close(openedAt place: Int) throws {
    if take(")") { return }
    guard next.form == .end else { throw lackOfOperator }
    throw DirectoryError.mistake(in: text, at: place, "this ( is never closed", remedy: "Add a ).")
  }

  private var nameOfNext: String? {
    switch next.form {
    case .sign(let name), .word(let name): name.lowercased()
    default: nil
    }
  }

  private mutating func take(_ name: String) -> Bool {
    guard nameOfNext == name else { return false }
    tokens.removeFirst()
    return true
  }

  private var lackOfOperator: DirectoryError {
    switch next.form {
    case .sign(")"): mistake("this ) closes nothing", remedy: "Take it out.")
    case .sign(","): mistake("a comma only parts a function's arguments", remedy: "Write a number as in 1200.5.")
    default: mistake("an operator is missing here", remedy: "A heading of several words goes in brackets: [Base Pay].")
    }
  }

  private func mistake(_ cause: String, remedy: Phrase) -> DirectoryError {
    .mistake(in: text, at: next.place, cause, remedy: remedy)
  }
}
