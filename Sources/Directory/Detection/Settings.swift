/// What is settled before anything is guessed: the user's mapping, and under it a dialect's.
final class Settings {
  let mapping: Mapping
  let dialect: Dialect?
  private var defaults = Mapping()

  /// With detection off, a dialect still says who counts: in DingTalk, `active` only means signed in.
  init(mapping: Mapping, dialect: Dialect?) throws {
    self.mapping = mapping
    self.dialect = dialect
    let keys = Role.ofEmployment.map { $0.key(for: .person) } + StatusWords.keys.map(\.key)
    let lines = dialect?.mapping.lines ?? []
    try defaults.set(lines: lines.filter { line in mapping.detects || keys.contains { line.hasPrefix($0 + "=") } })
  }

  /// Whether tables and roles that nothing names are looked for.
  var detects: Bool { mapping.detects }

  subscript(key: String) -> String? { isFromDialect(key) ? defaults[key] : mapping[key] }

  /// A dialect's `people.manager.key` is for its own `people.manager`, and not for the user's.
  func isFromDialect(_ key: String) -> Bool {
    guard mapping[key] == nil, defaults[key] != nil else { return false }
    let parts = key.split(separator: ".")
    return parts.count < 3 || mapping[parts.dropLast().joined(separator: ".")] == nil
  }

  /// The names in a key's value, as in `staff|contractors`.
  func names(for key: String) -> [String] { isFromDialect(key) ? defaults.names(for: key) : mapping.names(for: key) }

  /// Those that a dialect gives, unless the user has chosen other columns for the role.
  func defaultNames(for key: String) -> [String] {
    let role = key.split(separator: ".").dropLast().joined(separator: ".")
    return self[role] == defaults[role] ? defaults.names(for: key) : []
  }

  /// The columns that a key is set to, which are none if it is turned off, or nil if it is not set.
  ///
  /// A dialect's role is off where the input lacks its columns.
  func expression(for key: String, among columns: [Column]) throws -> ColumnExpression? {
    guard let text = self[key] else { return nil }
    // A saved mapping may call an object's keys `id`, though those of deeper objects repeat them.
    if text == "id", columns.index(named: text) == nil, let keys = columns.index(named: KeyedObjects.keyColumn) {
      return ColumnExpression(column: keys)
    }
    guard isFromDialect(key) else { return try ColumnExpression(text, among: columns, key: key) }
    let found = ExpressionParser().value(text).alternatives.map { names in
      names.compactMap { name in columns.firstIndex { $0.name == name } }
    }
    return ColumnExpression(alternatives: found)
  }
}
