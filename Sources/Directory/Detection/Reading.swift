/// One whole way to read the input, with what speaks for it.
package final class Reading {
  /// All that was decided before the roles.
  let detection: Detection
  let records: KeyedRecords
  /// Nil for orgdir's own formats, in which nothing is searched for.
  let searches: ByKind<RoleSearch>?
  package internal(set) var evidence: Evidence
  var tree: TrialTree?

  init(detection: Detection, records: KeyedRecords, searches: ByKind<RoleSearch>?, evidence: Evidence) {
    self.detection = detection
    self.records = records
    self.searches = searches
    self.evidence = evidence
  }

  /// The roles that shape the tree, by their keys in a mapping.
  var treeRoles: [(key: String, assignment: Assignment, columns: String)] {
    guard let searches else { return [] }
    return Node.Kind.both.flatMap { kind in
      Role.ofTree.compactMap { role in
        searches[kind].roles[role].map { (role.key(for: kind), $0, searches[kind].text(of: $0.expression)) }
      }
    }
  }

  /// The keys of a mapping that shape the tree, with this reading's values.
  package var settings: [String: String] {
    let schema = detection.schema
    let layout = schema.layout
    func names(_ tables: [Int]) -> [String] { tables.compactMap { schema.notes.usedTables[$0]?.name }.distinct() }
    var lists: [String: [String]] = [
      "header": detection.unheadedGrids.isEmpty ? [] : ["none"], "kind": layout.rowKinds.columns,
      "fill": layout.filledColumns, "edges": layout.edgeColumns, "marks": layout.markColumns,
      "bands": Array(layout.bandColumn), "departments.embedded": Array(layout.embeddedUnitKey),
      "departments.tiers": names(layout.tiers.map(\.table)), "posts": names(layout.posts?.tables ?? []),
    ]
    for kind in Node.Kind.both {
      lists[kind.mappingName] = names(layout.tables[kind])
      lists[kind.mappingName + ".join"] = names(layout.joins[kind].map(\.table))
      lists[kind.mappingName + ".listed"] = Array(layout.listed[kind])
    }
    var settings = lists.filter { !$1.isEmpty }.mapValues { $0.map(ExpressionParser.protecting).joined(separator: "|") }
    for (key, assignment, columns) in treeRoles {
      settings[key] = columns
      settings[key + ".key"] = assignment.key?.name
      settings[key + ".separator"] = assignment.separator
      settings[key + ".end"] = assignment.endsWithParent ? "parent" : nil
    }
    return settings
  }

  /// Gives the remaining columns their roles, and says what is odd. The records come with the key indexes that were built
  /// for them.
  package func finished() throws -> (Schema, KeyedRecords) {
    var detection = detection
    if let searches { try detection.finish(ByKind { RoleSearch(continuing: searches[$0]) }) }
    return (detection.schema, records)
  }
}

extension Role {
  /// The roles that decide what the tree looks like.
  static let ofTree: [Role] =
    [.name, .department, .levels, .path, .parent, .children, .manager, .reports, .members] + outlines
}

extension Array {
  fileprivate init(_ element: Element?) { self = element.map { [$0] } ?? [] }
}
