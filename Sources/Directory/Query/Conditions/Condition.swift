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
  ///
  /// - Throws: ``DirectoryError``, if it is none of those.
  public init(parsing text: String) throws {
    guard case .comparison(let field, let test, let value) = ExpressionParser().comparison(text) else {
      throw DirectoryError(
        .invalidRequest, "\(Wording.quoted(text)) is not a condition",
        remedy: "Write FIELD=VALUE, or use != for differs, ~ for contains, or <, <=, > or >=. A shell needs quotes "
          + "around those: 'pay>50000'.")
    }
    self.init(field, test, value)
    typed = text
  }

  /// The reading that fits a directory: one whose field is a whole heading, or else the first.
  func reading(in store: Store) -> Condition {
    func spelling(_ name: String) -> String { name.lowercased().filter { !$0.isWhitespace } }
    let parser = ExpressionParser { store.fieldNames(includingAbsorbed: true).map(spelling).contains(spelling($0)) }
    guard case .comparison(let field, let test, let value) = typed.flatMap(parser.comparison) else { return self }
    return Condition(field, test, value)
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
  var text: String { field + test.rawValue + value }
}
