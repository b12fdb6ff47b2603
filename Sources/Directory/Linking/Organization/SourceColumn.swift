/// A column of the source, and what it was taken for.
public struct SourceColumn: Hashable, Sendable {
  /// The kind of record that has it.
  public let kind: Node.Kind
  /// Its heading, or for a nested value its dotted path.
  public let name: String
  /// The keys of a ``Mapping`` that it fills, such as `people.manager`. Most columns fill none.
  public let roles: [String]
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
}
