extension TableLayout {
  /// What a mapping and a dialect say of the tables.
  init(from settings: Settings, in named: NamedTables) throws {
    self.init()
    let names = TableNames(named)
    func tables(_ key: String) throws -> [[Int]] {
      try settings.names(for: key).compactMap { name in
        // A dialect names all that its system can send, of which this input may have a part.
        settings.isFromDialect(key) ? try? names.tables(named: name, key: key) : try names.tables(named: name, key: key)
      }
    }
    /// The tables of a key, each with its entry in the lists of two other keys.
    func triples(_ key: String, _ second: String, _ third: String) throws -> [(
      table: Int, second: String, third: String
    )] {
      let found = try tables(key)
      let seconds = settings.names(for: second)
      let thirds = settings.names(for: third)
      guard seconds.count == found.count, thirds.count == found.count else {
        throw DirectoryError(
          .notUnderstood, "\(key) names \(Wording.count(found.count, "table")), and needs as many columns",
          remedy: "Give \(second) and \(third) one column for each table, separated by |.")
      }
      return found.indices.flatMap { number in found[number].map { ($0, seconds[number], thirds[number]) } }
    }

    for kind in Node.Kind.both {
      let key = kind.mappingName
      self.tables[kind] = Set(try tables(key).joined()).sorted()
      joins[kind] = try triples(key + ".join", key + ".join.column", key + ".join.key").map(Join.init)
      rowKinds.values[kind] = Set(settings.names(for: key + ".kinds"))
      listed[kind] = settings.names(for: key + ".listed").first
    }
    rowKinds.columns = settings.names(for: "kind")
    rowKinds.unusedValues = Set(settings.names(for: "kind.unused"))
    tiers = try triples("departments.tiers", "departments.tiers.key", "departments.tiers.column").map(Tier.init)
    self.tables.departments = Set(self.tables.departments + tiers.map(\.table)).sorted()

    embeddedUnitKey = settings.names(for: "departments.embedded").first
    edgeColumns = settings.names(for: "edges")
    bandColumn = settings.names(for: "bands").first
    markColumns = settings.names(for: "marks")
    filledColumns = settings.names(for: "fill")
    if case let postTables = Array(try tables("posts").joined()), !postTables.isEmpty {
      let link = zip(settings.names(for: "posts.column"), settings.names(for: "posts.key")).first { _ in true }
      posts = Posts(tables: postTables, link: link)
    }
  }
}
