/// How a directory was written, which a plan needs in order to write its changes the same way.
package final class SourceForm: Sendable {
  package let roles: ByKind<RoleSchema>
  package let statusWords: StatusWords
  package let hasDatedRows: Bool
  /// Whether a joined sheet has other rows in effect on other days.
  package let hasDatedSheets: Bool
  /// Whether it says who works here, or a mapping has said which of its columns do not.
  package let tellsOfEmployment: Bool
  let interpretation: String
  let defaultHierarchy: Hierarchy
  let expandLevel: Int?

  init(of schema: Schema, linkedBy linker: Linker) {
    roles = schema.roles
    statusWords = schema.statusWords
    hasDatedRows = Node.Kind.both.contains { !linker.tables[$0].periods.isEmpty }
    hasDatedSheets = zip(schema.sheets, linker.joins).contains { $0.dateColumn != nil && $1.several != nil }
    tellsOfEmployment = !schema.mappedEmployment.isEmpty || linker.workforce.timeline != nil
    interpretation = Interpretation(of: schema, linker: linker).text
    defaultHierarchy = linker.hasDepartmentStructure || !linker.links.hasManagers ? .department : .manager
    expandLevel = schema.expandLevel
  }
}

/// Where a planned directory came from.
package struct Lineage: Sendable {
  package let source: Store
  /// For each of the source's nodes, its number here, or -1.
  package let successors: [Int32]
  /// The same for each node that was added, in the order of the steps.
  package let newcomers: [Int32]
  /// The source's nodes that were given values.
  package let edited: Set<Int>

  package init(source: Store, successors: [Int32], newcomers: [Int32], edited: Set<Int>) {
    self.newcomers = newcomers
    self.edited = edited
    self.source = source
    self.successors = successors
  }
}
