extension NodeTable {
  package func key(_ name: String, _ column: Column, text: FrozenText) -> MatchKey {
    MatchKey(name: name, column: column, text: text, count: count)
  }

  /// The columns that could tell its nodes apart, but for their names: ids, addresses, logins and further numbers.
  package func identifiers(text: FrozenText) -> [MatchKey] {
    let own = [("id", givenIDs), ("email", emails), ("login", logins)]
    let taken = Set([Role.id, .email, .login].compactMap { fieldsOfRoles[$0]?.first })
    let further = identifyingFields.filter { !taken.contains($0) }.prefix(Self.mostFurtherKeys)
    return (own + further.map { (fields[$0].name, fields[$0]) }).filter { !$1.isEmpty }.map { key($0, $1, text: text) }
  }

  private static let mostFurtherKeys = 8
}
