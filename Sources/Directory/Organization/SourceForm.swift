/// How a directory was written, which a plan needs in order to write its changes the same way.
struct SourceForm: Sendable {
  let roles: ByKind<RoleSchema>
  let statusWords: StatusWords
  let hasDatedRows: Bool
  /// Whether it says who works here, or a mapping has said which of its columns do not.
  let tellsOfEmployment: Bool
  let interpretation: String
  let defaultHierarchy: Hierarchy
  let expandLevel: Int?

  init(of schema: Schema, linkedBy linker: Linker) {
    roles = schema.roles
    statusWords = schema.statusWords
    hasDatedRows = Node.Kind.both.contains { !linker.tables[$0].periods.isEmpty }
    tellsOfEmployment = !schema.mappedEmployment.isEmpty || linker.workforce.timeline != nil
    interpretation = Interpretation(of: schema, linker: linker).text
    defaultHierarchy = linker.hasDepartmentStructure || !linker.links.hasManagers ? .department : .manager
    expandLevel = schema.expandLevel
  }
}

/// Where a planned directory came from.
struct Lineage: Sendable {
  let source: Store
  /// For each of the source's nodes, its number here, or -1.
  let successors: [Int32]
}
