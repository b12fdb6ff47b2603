/// Finds which column of which tables a column of another table points at, before any of them is chosen.
final class KeyMatcher {
  struct Match {
    /// The name of the key column, which several tables may have.
    let key: String
    /// The share of values that it resolves.
    let share: Double
    /// The tables that any value was found in.
    let tables: [Int]
  }

  private struct KeyColumn: Hashable {
    let table: Int
    let key: String
  }

  private let tree: TableTree
  private var resolvers: [KeyColumn: Resolver] = [:]

  /// A column refers to a key that resolves more than this share of its values.
  private static let leastShare = 0.5
  private static let sampleSize = 200
  private static let mostKeys = 8

  init(_ tree: TableTree) { self.tree = tree }

  /// The key of `tables` that most of a field's values are in. `user_id` refers to `user_id` before `id`.
  func match(_ field: Field, in tables: [Int]) throws -> Match? {
    guard field.profile.mayIdentify else { return nil }
    let values = field.profile.values.prefix(Self.sampleSize)
    let keyNames = tree.largestFirst(tables).flatMap(keys(of:)).map(\.name).distinct()
    var best: Match?
    for key in keyNames.ranked(by: { $0.matchKey == field.name.matchKey ? 0 : 1 }).prefix(Self.mostKeys) {
      var hits: Set<Int> = []
      let found = try values.count { value in
        guard let table = try tables.first(where: { try resolver(key, of: $0)?.resolve(value).row != nil }) else {
          return false
        }
        hits.insert(table)
        return true
      }
      let share = ratio(found, of: values.count)
      if share > best?.share ?? Self.leastShare { best = Match(key: key, share: share, tables: hits.sorted()) }
      if share == 1 { break }
    }
    return best
  }

  /// The share of a field's values that the best key resolves, or 0 if none resolves most.
  func share(of field: Field, in tables: [Int]) -> Double { (try? match(field, in: tables))?.share ?? 0 }

  /// The fields that could tell a table's records apart, the likeliest first.
  private func keys(of table: Int) -> [Field] {
    let fields = tree.evidence(of: table).fields
    let isPersonal = tree.evidence(of: table).isPersonal
    let isOwn = { (meaning: HeadingMeaning) in meaning.isOwn || (meaning.tier != nil && !isPersonal) }
    let ids = fields.hinting { isOwn($0) && [.id, .postID, .privateID, .email, .login].contains($0.attribute) }
    let names = fields.hinting { isOwn($0) && $0.givesName }
    let unknown = fields.unexplained.filter { $0.meaning == nil && !$0.isHeadedAsCounter }
    return (ids + unknown + names).filter { $0.profile.isUnique && $0.profile.mayIdentify }
  }

  func resolver(_ name: String, of table: Int) throws -> Resolver? {
    let place = KeyColumn(table: table, key: name)
    if let known = resolvers[place] { return known }
    guard let field = tree.evidence(of: table).fields.first(where: { $0.name == name }), field.profile.isUnique else {
      return nil
    }
    let resolver = try Resolver(Key(name: name, takesFirst: true), values: field.column, text: tree.named.text)
    resolvers[place] = resolver
    return resolver
  }
}
