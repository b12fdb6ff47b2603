/// A test on a source or derived field, which ignores letter case. A node of a kind that has no such field never
/// passes.
///
/// In a comparison, the value decides whether cells are read as numbers (`1200.5`), as dates (`2026-06-30`) or as text
/// in natural order. An empty or unreadable cell does not pass.
public struct Condition: Hashable, Sendable {
  /// In the order that they are looked for: `<=` is not `<`.
  enum Test: String, CaseIterable {
    case differs = "!="
    case atMost = "<="
    case atLeast = ">="
    case equals = "="
    case contains = "~"
    case below = "<"
    case above = ">"

    var isComparison: Bool { self != .equals && self != .differs && self != .contains }

    /// Whether a comparison holds between a cell and the wanted value.
    @inline(__always)
    func holds<Value: Comparable>(_ cell: Value, _ wanted: Value) -> Bool {
      switch self {
      case .below: cell < wanted
      case .atMost: cell <= wanted
      case .above: cell > wanted
      default: cell >= wanted
      }
    }
  }

  let field: String
  let test: Test
  let value: String
  /// The same text split at each later operator, for a heading that holds one: `Age>40=yes`.
  private var laterReadings: [Condition] = []

  /// A heading holds no more operators than this.
  private static let mostReadings = 8

  private init(_ field: String, _ test: Test, _ value: String) {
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
    let readings = text.withBytes(Self.readings(of:))
    guard let first = readings.first else {
      throw DirectoryError(
        .invalidRequest, "\(Wording.quoted(text)) is not a condition",
        remedy: "Write FIELD=VALUE, or use != for differs, ~ for contains, or <, <=, > or >=. A shell needs quotes "
          + "around those: 'pay>50000'.")
    }
    self = first
    laterReadings = Array(readings.dropFirst())
  }

  private static func readings(of text: Bytes) -> [Condition] {
    var readings: [Condition] = []
    var isQuoted = false
    var position = 0
    while position < text.count, readings.count < mostReadings {
      if text[position] == .quote { isQuoted.toggle() }
      let rest = text.slice(position)
      guard !isQuoted, position > 0, let test = Test.allCases.first(where: { rest.starts(with: $0.rawValue.utf8) })
      else {
        position += 1
        continue
      }
      let field = String(decoding: text.head(position).filter { $0 != .quote }, as: UTF8.self)
      position += test.rawValue.utf8.count
      readings.append(Condition(field.tidied, test, text.slice(position).string.tidied))
    }
    return readings
  }

  /// The reading that fits a directory: one whose field is a whole heading, or else the first.
  func reading(in store: Store) -> Condition {
    guard !laterReadings.isEmpty else { return self }
    func spelling(_ name: String) -> String { name.lowercased().filter { !$0.isWhitespace } }
    let headings = Set(store.fieldNames(includingAbsorbed: true).map(spelling))
    return laterReadings.last { headings.contains(spelling($0.field)) } ?? self
  }

  /// The error for a condition that cannot be answered.
  func refusal(_ cause: String, _ remedy: String) -> DirectoryError {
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
