/// How a directory was written, which a plan needs in order to write its changes the same way.
struct SourceForm: Sendable {
  let roles: ByKind<RoleSchema>
  let statusWords: StatusWords
  let hasDatedRows: Bool
  /// Whether it says who works here, or a mapping has said which of its columns do not.
  let tellsOfEmployment: Bool
}

/// Where a planned directory came from.
struct Lineage: Sendable {
  let source: Store
  /// For each of the source's nodes, its number here, or -1.
  let successors: [Int32]
}
