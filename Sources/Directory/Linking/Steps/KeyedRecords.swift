/// The records of both kinds, with the values and key indexes that have been worked out for them.
///
/// Detection builds those while it tries readings out, and linking takes them over.
package final class KeyedRecords {
  private struct Lookup: Hashable {
    let key: Key
    let referenceForm: Key.Form?
  }

  package private(set) var text: FrozenText
  package let sources: [SourceLocation]
  private let sets: ByKind<RecordSet>
  private var values = ByKind<[ColumnExpression: Column]> { _ in [:] }
  private var resolvers = ByKind<[Lookup: Resolver]> { _ in [:] }

  package init(_ sets: ByKind<RecordSet>, text: FrozenText, sources: [SourceLocation]) {
    self.sets = sets
    self.text = text
    self.sources = sources
  }

  package subscript(kind: Node.Kind) -> RecordSet { sets[kind] }

  /// Each record's values for an expression.
  func values(of expression: ColumnExpression, in kind: Node.Kind) throws -> Column {
    if let known = values[kind][expression] { return known }
    let column = try expression.evaluate(sets[kind].columns, count: sets[kind].count, text: &text)
    values[kind][expression] = column
    return column
  }

  /// Each record's values for a role. Of a chain, only the last counts.
  package func values(of assignment: Assignment?, in kind: Node.Kind) throws -> Column {
    guard let assignment else { return Column() }
    let column = try values(of: assignment.expression, in: kind)
    guard assignment.isChain else { return column }
    let lasts = (0..<sets[kind].count).map { row in
      column.values(row).last.flatMap { text.segments(of: $0, separator: assignment.separator).last } ?? .empty
    }
    return Column(name: column.name, values: lasts)
  }

  /// Only these rows, in ascending order, and only the columns that these roles need.
  package func selecting(_ rows: ByKind<[Int]>, for roles: ByKind<RoleSchema>) -> KeyedRecords {
    var columns = ByKind { roles[$0].usedColumns }
    for kind in Node.Kind.both {
      for (role, assignment) in roles[kind].assignments {
        columns[role.target(from: kind)].formUnion(assignment.key?.expression?.columns ?? [])
      }
    }
    return selecting(rows, columns: columns)
  }

  func selecting(_ rows: ByKind<[Int]>, columns: ByKind<Set<Int>>) -> KeyedRecords {
    KeyedRecords(ByKind { sets[$0].selecting(rows, columns: columns[$0]) }, text: text, sources: sources)
  }

  /// The resolver for a key that has columns. `separator` is that of references that are paths.
  package func resolver(for key: Key, in kind: Node.Kind, separator: String? = nil) throws -> Resolver {
    var referenceForm: Key.Form?
    if case .path = key.form { referenceForm = .path(separator: separator) }
    let lookup = Lookup(key: key, referenceForm: referenceForm)
    if let known = resolvers[kind][lookup] { return known }
    let column = try values(of: key.expression ?? ColumnExpression(alternatives: []), in: kind)
    let resolver = try Resolver(key, values: column, text: text, referenceForm: referenceForm)
    resolvers[kind][lookup] = resolver
    return resolver
  }
}

extension RoleSchema {
  /// The key that a role's own values make, if the role is filled.
  package func key(_ role: Role) -> Key? {
    guard let assignment = self[role] else { return nil }
    var key = Key(name: role.rawValue, expression: assignment.expression)
    if assignment.expression == self[.dn]?.expression {
      key.form = .distinguishedName
    } else if role == .name {
      key.form = .name
    } else if role == .path {
      key.form = .path(separator: assignment.separator)
      key.mayBeID = false
    }
    key.takesFirst = role == .id || role == .post || key.form == .distinguishedName
    return key
  }
}
