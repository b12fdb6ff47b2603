/// Overrides what detection would decide: which table holds what, and which column plays which role.
///
///     var mapping = Mapping()
///     try mapping.set("people.name", to: "First+Last")
///
/// docs/mappings.md lists the keys. ``Organization/interpretation`` is a complete mapping for what was read.
public struct Mapping: Hashable, Sendable {
  package var values: [String: String] = [:]

  package static let aliasPrefix = "alias."

  /// Every key that can be set, besides `alias.NAME`. Any of them may have a file and a colon before it.
  public static let keys: [String] =
    [
      "encoding", "separator", "header", "kind", "kind.unused", "detection", "fill", "edges", "dates", "decimal",
      "bands", "marks", "join", "join.key", "join.several",
    ]
    + Node.Kind.both.flatMap(keys(for:))
    + [
      "people.listed", "departments.listed", "departments.embedded", "departments.path.end", "people.left.is",
      "posts", "posts.column", "posts.key", "departments.tiers", "departments.tiers.key", "departments.tiers.column",
      "people.department.list",
    ] + StatusWords.keys.map(\.key)

  private static func keys(for kind: Node.Kind) -> [String] {
    var keys = ["", ".kinds", ".join", ".join.column", ".join.key"].map { kind.mappingName + $0 }
    for role in Role.all(for: kind) {
      let key = role.key(for: kind)
      keys.append(key)
      if role.isReference { keys.append(key + ".key") }
      if role.takesSeparator { keys.append(key + ".separator") }
      if role.takesChain { keys.append(key + ".take") }
    }
    return keys
  }

  /// A mapping that leaves everything to detection.
  public init() {}

  /// Reads a mapping file: one `KEY=VALUE` a line, and comment lines that start with `#`.
  ///
  /// - Throws: ``DirectoryError``, with the line at fault.
  public init(reading input: Input) throws {
    try DirectoryError.naming(input.name) { try set(lines: try input.lines()) }
  }

  /// The value set for a key, if any.
  public subscript(key: String) -> String? { values[key] }

  /// Sets a key. An empty value turns a role off.
  ///
  /// - Throws: ``DirectoryError``, if there is no such key or the value cannot be right for it.
  public mutating func set(_ fullKey: String, to value: String) throws {
    let (file, key) = Self.split(fullKey)
    guard Self.keys.contains(key) || (key.hasPrefix(Self.aliasPrefix) && file == nil) else {
      throw DirectoryError(
        .notUnderstood, "\(Wording.quoted(key)) is not a mapping key",
        remedy: "\(Wording.suggestion(for: key, among: Self.keys))The keys are: \(Self.keys.joined(separator: ", "))")
    }
    if let remedy = Self.remedy(for: value, of: key) {
      throw DirectoryError(.notUnderstood, "\(key) cannot be \(Wording.quoted(value))", remedy: remedy)
    }
    values[file.map { "\($0):\(key)" } ?? key] = value
  }

  /// Sets a key from `KEY=VALUE`.
  package mutating func set(assignment: String) throws {
    let parts = assignment.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
    guard parts.count == 2 else {
      throw DirectoryError(
        .notUnderstood, "\(Wording.quoted(assignment)) is not KEY=VALUE",
        remedy: "Write it as in people.name=Full Name.")
    }
    try set(String(parts[0]).tidied, to: String(parts[1]).tidied)
  }

  /// Sets the keys of a mapping file's lines.
  package mutating func set(lines: [String]) throws {
    for (index, line) in lines.enumerated() {
      guard let first = line.utf8.first, !first.is("#") else { continue }
      do {
        try set(assignment: line)
      } catch var error as DirectoryError {
        error.line = index + 1
        throw error
      }
    }
  }

  /// What to give instead, if the value cannot be right for the key.
  private static func remedy(for value: String, of key: String) -> Phrase? {
    switch key {
    case "header" where value != "none" && (Int(value) ?? 0) < 1: "Give the line of the headings, or none."
    case "separator" where separator(named: value) == nil,
      "people.department.list" where separator(named: value) == nil:
      "Give comma, semicolon, tab, pipe or one other ASCII character."
    case "dates" where habit(key, value) == nil: "Give dmy or mdy."
    case "decimal" where habit(key, value) == nil: "Give point or comma."
    case "join.several" where JoinedSheet.Several(rawValue: value) == nil: "Give add or last."
    case "detection" where value != "on" && value != "off": "Give on or off."
    case "people.left.is" where value != "last-day" && value != "day-after": "Give last-day or day-after."
    case "departments.path.end" where value != "self" && value != "parent": "Give self or parent."
    case _ where key.hasSuffix(".take") && value != "all" && value != "last": "Give all or last."
    default: nil
    }
  }

  /// The byte that a separator's name stands for.
  package static func separator(named name: String) -> UInt8? {
    if let known = Syntax.separators.first(where: { $0.name == name }) { return known.byte }
    guard name.utf8.count == 1, let byte = name.utf8.first else { return nil }
    return [.quote, .lineFeed, .carriageReturn].contains(byte) ? nil : byte
  }

  /// What a mapping calls a separator.
  static func name(ofSeparator byte: UInt8) -> String {
    Syntax.separators.first { $0.byte == byte }?.name ?? String(Unicode.Scalar(byte))
  }

  /// A mapping's values are trimmed, so the spaces of a separator such as ` - ` are kept in quotes.
  static func name(ofPathSeparator separator: String) -> String {
    separator == separator.tidied ? separator : "\"\(separator)\""
  }

  /// The separator that a mapping's value stands for, or nil for `none`.
  package static func pathSeparator(named name: String) -> String? {
    guard name != "none", !name.isEmpty else { return nil }
    let isQuoted = name.count > 2 && name.hasPrefix("\"") && name.hasSuffix("\"")
    return isQuoted ? String(name.dropFirst().dropLast()) : name
  }

  /// The fields that further names stand for, by the match keys of those names.
  package var aliases: [String: String] {
    let pairs = values.filter { $0.key.hasPrefix(Self.aliasPrefix) && !$0.value.isEmpty }.sorted { $0.key < $1.key }
    return Dictionary(pairs.map { (String($0.key.dropFirst(Self.aliasPrefix.count)).matchKey, $0.value) }) { first, _ in
      first
    }
  }

  private static let habitSettings: [(key: String, value: String, habit: Habits)] = [
    ("decimal", "comma", .decimalComma), ("decimal", "point", .decimalPoint),
    ("dates", "dmy", .dayFirst), ("dates", "mdy", .monthFirst),
  ]

  private static func habit(_ key: String, _ value: String) -> Habits? {
    habitSettings.first { $0.key == key && $0.value == value }?.habit
  }

  /// How it says that dates and numbers are written.
  package var habits: Habits { Habits(Self.habitSettings.filter { values[$0.key] == $0.value }.map(\.habit)) }

  /// The keys and values that say these habits.
  static func settings(for habits: Habits) -> [(key: String, value: String)] {
    habitSettings.filter { habits.contains($0.habit) }.map { ($0.key, $0.value) }
  }

  /// Whether tables and roles that the mapping does not name are looked for.
  package var detects: Bool { values["detection"] != "off" }

  /// The value set for a role, if any.
  package subscript(role: Role, of kind: Node.Kind) -> String? { values[role.key(for: kind)] }

  /// The names in a key's value, as in `staff|contractors`.
  package func names(for key: String) -> [String] { ExpressionParser().value(values[key] ?? "").fields }

  /// Whether the role is set to a column.
  package func assigns(_ role: Role, of kind: Node.Kind) -> Bool { self[role, of: kind]?.isEmpty == false }

  /// Whether any role of this kind of record is set to a column.
  package func describes(_ kind: Node.Kind) -> Bool { Role.all(for: kind).contains { assigns($0, of: kind) } }

  /// The match keys of the headings that roles are set to.
  package var namedColumns: Set<String> {
    let keys = values.keys.filter {
      ($0.contains(".") && !$0.hasPrefix(Self.aliasPrefix)) || $0 == "kind" || $0 == "join"
    }
    return Set(keys.flatMap(names(for:)).map(\.matchKey))
  }
}
