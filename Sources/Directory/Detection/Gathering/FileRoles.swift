/// Roles that a mapping sets for only some of a directory's files: `a.csv:people.id=Badge`.
///
/// Each becomes a column of its own, filled from each file as that file's setting says. The other files get what would
/// have been detected.
struct FileRoles {
  private(set) var mapping: Mapping
  /// What was done, as a mapping says it.
  private(set) var settings: [(key: String, value: String)] = []

  /// The columns that say nothing beyond what the nodes will hold.
  private(set) var absorbedColumns: [String] = []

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

  /// Adds a column for each such role. `detect` gives the roles of some records, as they are without these settings.
  mutating func apply(
    to sets: inout ByKind<RecordSet>, text: inout FrozenText, detect: (ByKind<RecordSet>) throws -> ByKind<RoleSchema>
  ) throws {
    let original = sets
    var detected: [String: ByKind<RoleSchema>?] = [:]
    for (kind, role) in roles where sets[kind].count > 0 {
      let key = role.key(for: kind)
      let records = original[kind]
      var merged = Column(name: key)
      for file in records.origins.map(\.source).distinct().map({ sources[Int($0)].file }).distinct() {
        let isOwn = sources.map { $0.file == file }
        var expression = try mapping.forFiles([file])[key].map {
          try ColumnExpression($0, among: records.columns, key: "\(file):\(key)")
        }
        if expression == nil {
          if detected[file] == nil { detected[file] = .some(try? detect(Self.keeping(isOwn, of: kind, in: original))) }
          expression = detected[file]??[kind][role]?.expression
        }
        settings.append(("\(file):\(key)", expression?.text(among: records.columns) ?? ""))
        let start = merged.filled
        try expression?.evaluate(records.columns, count: records.count, text: &text).forEachValue { row, value in
          if isOwn[Int(records.origins[row].source)] { merged.put(value, row: row) }
        }
        guard let columns = expression?.columns, columns.count == 1, role.isReference || Role.ofNodes.contains(role)
        else { continue }
        if records.columns[columns[0]].filled == merged.filled - start {
          absorbedColumns.append(records.columns[columns[0]].name)
        }
      }
      merged.finish()
      sets[kind].columns.append(merged)
      absorbedColumns.append(key)
      try mapping.set(key, to: key)
    }
  }

  /// The records with only one file's of a kind, unless some are nested, and so cannot be taken apart.
  private static func keeping(_ isOwn: [Bool], of kind: Node.Kind, in sets: ByKind<RecordSet>) -> ByKind<RecordSet> {
    guard sets.people.containers.isEmpty, sets.departments.containers.isEmpty else { return sets }
    var count: Int32 = 0
    let newRows = sets[kind].origins.map { origin -> Int32 in
      guard isOwn[Int(origin.source)] else { return -1 }
      count += 1
      return count - 1
    }
    var kept = sets
    kept[kind].keep(newRows, containers: [])
    kept[kind].columns = sets[kind].columns.map { $0.selecting(newRows) }
    return kept
  }
}
