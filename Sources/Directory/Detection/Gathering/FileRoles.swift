/// Roles that a mapping sets for only some of a directory's files: `a.csv:people.id=Badge`.
///
/// Each becomes a column of its own, filled from each file as that file's setting says. The other files get what would
/// have been detected.
struct FileRoles {
  private(set) var mapping: Mapping
  /// What was done, as a mapping says it.
  private(set) var settings: [(key: String, value: String)] = []

  private let sources: [SourceLocation]

  init(mapping: Mapping, sources: [SourceLocation]) {
    self.mapping = mapping
    self.sources = sources
  }

  /// The roles that differ from file to file.
  var roles: [(kind: Node.Kind, role: Role)] {
    guard mapping.hasFileSettings else { return [] }
    let mappings = Set(sources.map(\.file)).map { mapping.ownSettings(ofFile: $0) }
    return Node.Kind.both.flatMap { kind in
      Role.all(for: kind).filter { role in mappings.contains { $0[role, of: kind] != nil } }.map { (kind, $0) }
    }
  }

  /// `detected` holds the roles as they are without these settings.
  mutating func apply(to sets: inout ByKind<RecordSet>, text: inout FrozenText, detected: ByKind<RoleSchema>?) throws {
    for (kind, role) in roles where sets[kind].count > 0 {
      let key = role.key(for: kind)
      let records = sets[kind]
      var merged = Column(name: key)
      for file in Set(records.origins.lazy.map(\.source)).sorted().map({ sources[Int($0)].file }).distinct() {
        let given = try mapping.forFiles([file])[key].map {
          try ColumnExpression($0, among: records.columns, key: "\(file):\(key)")
        }
        let expression = given ?? detected?[kind][role]?.expression ?? ColumnExpression(alternatives: [])
        settings.append(("\(file):\(key)", expression.text(among: records.columns)))
        let isOwn = sources.map { $0.file == file }
        try expression.evaluate(records.columns, count: records.count, text: &text).forEachValue { row, value in
          if isOwn[Int(records.origins[row].source)] { merged.put(value, row: row) }
        }
      }
      merged.finish()
      sets[kind].columns.append(merged)
      try mapping.set(key, to: key)
    }
  }
}
