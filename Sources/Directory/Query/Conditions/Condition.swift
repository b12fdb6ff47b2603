/// A test on a source or derived field, which ignores letter case. A node of a kind that has no such field never
/// passes.
///
/// In a comparison, the value decides whether cells are read as numbers (`1200.5`), as dates (`2026-06-30`) or as text
/// in natural order. An empty or unreadable cell does not pass.
public struct Condition: Hashable, Sendable {
  let field: String
  let test: Comparator
  let value: String
  /// As it was typed, if it was. A directory's headings may show that it splits at a later operator: `Age>40=yes`.
  private var typed: String?
  /// Set if it is an expression. Its `field` is then all of that.
  private(set) var formula: Formula?

  private init(_ field: String, _ test: Comparator, _ value: String) {
    self.field = field
    self.test = test
    self.value = value
  }

  /// Passes if the field has this value.
  public static func field(_ field: String, equals value: String) -> Condition { Condition(field, .equals, value) }

  /// Passes unless the field has this value.
  public static func field(_ field: String, differsFrom value: String) -> Condition {
    Condition(field, .differs, value)
  }

  /// Passes if the field has this text in it.
  public static func field(_ field: String, contains value: String) -> Condition { Condition(field, .contains, value) }

  /// Passes if the field is less, or earlier.
  public static func field(_ field: String, isBelow value: String) -> Condition { Condition(field, .below, value) }

  /// Passes if the field is the same, or less or earlier.
  public static func field(_ field: String, isAtMost value: String) -> Condition { Condition(field, .atMost, value) }

  /// Passes if the field is greater, or later.
  public static func field(_ field: String, isAbove value: String) -> Condition { Condition(field, .above, value) }

  /// Passes if the field is the same, or greater or later.
  public static func field(_ field: String, isAtLeast value: String) -> Condition { Condition(field, .atLeast, value) }

  /// Reads `FIELD=VALUE`, or the same with `!=`, `~`, `<`, `<=`, `>` or `>=`. Double quotes protect a field's name.
  /// With a `[field]` in it, it is an expression: `[pay] > [manager.pay]`.
  ///
  /// - Throws: ``DirectoryError``, if it is none of those.
  public init(parsing text: String) throws {
    if case .comparison(let field, let test, let value) = ExpressionParser().comparison(text) {
      self.init(field, test, value)
    } else if text.contains("[") {
      self.init(try Formula(parsing: text))
    } else {
      throw DirectoryError(
        .invalidRequest, "\(Wording.quoted(text)) is not a condition",
        remedy: "Write FIELD=VALUE, or use != for differs, ~ for contains, or <, <=, > or >=. A shell needs quotes "
          + "around those: 'pay>50000'.")
    }
    typed = text
  }

  private init(_ formula: Formula) {
    self.init(formula.text, .equals, "true")
    self.formula = formula
  }

  /// The reading that fits a directory: an expression, one whose field is a whole heading, or else the first.
  func reading(in store: Store) throws -> Condition {
    let resolver = FieldResolver(store: store)
    let parser = ExpressionParser(isField: resolver.isHeading)
    guard let typed, case .comparison(let field, let test, let value) = parser.comparison(typed) else { return self }
    let short = Condition(field, test, value)
    guard typed.contains("["), !short.hasBracketsOfItsOwn(resolver) else { return short }
    return Condition(try Formula(parsing: typed))
  }

  /// Whether its brackets are a part of a heading or of a value: `Pay [EUR]>500`, `title=Lead [acting]`.
  private func hasBracketsOfItsOwn(_ resolver: FieldResolver) -> Bool {
    let names = value.split(separator: "[", omittingEmptySubsequences: false).dropFirst().map {
      $0.prefix { $0 != "]" }
    }
    guard !names.contains(where: { (try? resolver.find(String($0))) != nil }) else { return false }
    guard !field.contains("[") else { return resolver.isHeading(field) }
    guard let path = try? resolver.find(field) else { return false }
    guard (try? Formula(parsing: text)) != nil else { return true }
    var isInCell = false
    let cells = FieldCells(path, named: field, in: resolver.store)
    cells.forEach(in: 0..<cells.count) { _, cell in isInCell = isInCell || cell.contains { $0.is("[") } }
    return isInCell
  }

  var expression: Expression { formula?.expression ?? .call(test.rawValue, [.field(field), .text(value)]) }

  /// Its comparisons of a field with a value, as conditions of their own. Those under `not` are left out.
  var plainParts: [Condition] {
    func parts(of expression: Expression) -> [Condition] {
      guard case .call(let name, let sides, _) = expression else { return [] }
      if name == "and" || name == "or" { return sides.flatMap(parts) }
      guard let test = Comparator(rawValue: name), case .field(let field, _) = sides[0] else { return [] }
      if case .text(let text) = sides[1] { return [Condition(field, test, text)] }
      return sides[1].isConstant ? [Condition(field, test, sides[1].spelling)] : []
    }
    return formula.map { parts(of: $0.expression) } ?? [self]
  }

  /// The error for a condition that cannot be answered.
  func refusal(_ cause: String, _ remedy: Phrase) -> DirectoryError {
    DirectoryError(.invalidRequest, "in \(Wording.quoted(text)), \(cause)", remedy: remedy)
  }

  /// The value as it stands, and as habits from elsewhere may mean it: `site=="Leeds"` is also `site=Leeds`.
  var spellings: [String] {
    var bare = value.tidied[...]
    if test == .equals, bare.count > 1, bare.hasPrefix("=") { bare = bare.dropFirst().drop { $0 == " " } }
    if bare.count > 1, let first = bare.first, let last = bare.last, "\"“„'".contains(first), "\"”“'".contains(last) {
      bare = bare.dropFirst().dropLast()
    }
    return [value.tidied, String(bare)].distinct()
  }

  /// As it would be typed.
  var text: String { formula?.text ?? field + test.rawValue + value }
}
