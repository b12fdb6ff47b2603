extension Reading {
  private static let kindKeys = Node.Kind.both.map(\.mappingName)
  /// The keys whose values are the names of tables, or go with those.
  private static let tableKeys = kindKeys + ["posts", "departments.tiers", "people.join", "departments.join"]
  private static let optionalSteps = ["fill", "bands", "marks", "edges"]

  /// The lines of a mapping that has the next input with these headings read the same way. `interpretation` is this
  /// reading's own mapping, and `best` the reading that detection would take.
  ///
  /// Sheets and files come and go, and change their names. So unless this reading differs in its tables, those are left to
  /// be found again, and it says instead which roles there are none of.
  package func savedLines(from interpretation: String, beside best: Reading) -> [String] {
    let own = settings
    let header = (detection.mapping["header"] ?? own["header"]).map { ["header=\($0)"] } ?? []
    let lines = interpretation.lines.filter { line in
      !line.isEmpty && !line.hasPrefix("#") && !line.hasPrefix(Mapping.aliasPrefix)
        && Mapping.split(Self.key(of: line)).file == nil
    }
    let namesSheets = lines.contains { Self.isAboutTables($0) && !$0.hasSuffix("=" + TableNames.wildcard) }
    let areNamesStable = !detection.hasGrid && detection.schema.notes.documents.count == 1
    // Of one table, the roles say which kind it holds.
    let hasChoice = detection.schema.notes.usedTables.count + detection.schema.notes.unusedTables.count > 1
    let areChosen = Self.tableKeys.contains { own[$0] != best.settings[$0] || detection.mapping[$0] != nil }
    guard namesSheets, !areNamesStable, !(hasChoice && areChosen) else { return header + lines }
    let roles = Node.Kind.both.filter { own[$0.mappingName] != nil }.flatMap { kind in
      Role.all(for: kind).filter(Role.ofTree.contains).map { $0.key(for: kind) }
    }
    let absent = (roles + Self.optionalSteps).filter { own[$0] == nil }.map { $0 + "=" }
    return header + lines.filter { !Self.isAboutTables($0) && Self.key(of: $0) != "detection" } + absent
  }

  private static func key(of line: String) -> String { String(line.prefix { $0 != "=" }) }

  private static func isAboutTables(_ line: String) -> Bool {
    let key = key(of: line)
    return tableKeys.contains(key) || tableKeys.contains { !kindKeys.contains($0) && key.hasPrefix($0 + ".") }
  }
}
