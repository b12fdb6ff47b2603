/// A column of the source, and what it was taken for.
public struct SourceColumn: Hashable, Sendable {
  /// The kind of record that has it.
  public let kind: Node.Kind
  /// Its heading, or for a nested value its dotted path.
  public let name: String
  /// The keys of a ``Mapping`` that it fills, such as `people.manager`. Most columns fill none.
  public let roles: [String]
}

/// How a directory was written, which a plan needs in order to write its changes the same way.
struct SourceForm: Sendable {
  let roles: ByKind<RoleSchema>
  let statusWords: StatusWords
  let isNative: Bool
  let hasDatedRows: Bool
}

/// Where a planned directory came from.
struct Lineage: Sendable {
  let source: Store
  /// For each of the source's nodes, its number here, or -1.
  let successors: [Int32]
}

extension Organization {
  /// The columns that were read, with their roles: ``interpretation`` as values.
  public var columns: [SourceColumn] {
    Node.Kind.both.flatMap { kind in
      let table = store.table(of: kind)
      let roles = Role.all(for: kind)
      return table.fields.enumerated().map { index, column in
        let own = roles.filter { table.fieldsOfRoles[$0]?.contains(index) == true }
        return SourceColumn(kind: kind, name: column.name, roles: own.map { $0.key(for: kind) })
      }
    }
  }

  /// The person with exactly this id, or the first of several. After the first call it takes constant time.
  public func person(id: String) -> Node? { store.node(id: id, kind: .person) }

  /// The department with exactly this id, or the first of several. After the first call it takes constant time.
  public func department(id: String) -> Node? { store.node(id: id, kind: .department) }
}
