/// Finds departments that are kept in a table for each level, each row pointing at the level above:
/// `division(division_id)`, `department(department_id, division_id)`, `team(team_id, department_id)`.
struct Tiers {
  let tree: TableTree
  let matcher: KeyMatcher

  /// The chain of tables that one of `chosen` is in, the widest first, or none. `open` are all the tables of units.
  func chain(through chosen: [Int], among open: [Int]) throws -> [TableLayout.Tier] {
    let units = open.filter { tree[$0].isList && !tree.evidence(of: $0).hasParent }
    guard units.count > 1 else { return [] }
    var steps: [Int: TableLayout.Tier] = [:]
    for unit in units {
      // A team may name its division as well as its department, and the narrower of the two has more rows.
      let above = try units.filter { $0 != unit }.compactMap { try step(from: unit, to: $0) }
      steps[unit] = above.max { tree[$0.table].count < tree[$1.table].count }
    }
    let chains = units.map { unit in
      Array(
        sequence(state: unit) { table -> TableLayout.Tier? in
          let step = steps[table]
          table = step?.table ?? table
          return step
        }.prefix(units.count - 1))
    }
    guard let (lowest, above) = zip(units, chains).max(by: { $0.1.count < $1.1.count }), !above.isEmpty,
      let own = ownKey(of: lowest), Set(above.map(\.table) + [lowest]).count == above.count + 1
    else { return [] }
    let tiers = above.reversed() + [TableLayout.Tier(table: lowest, key: own, link: link(to: lowest, key: own))]
    return tiers.contains { chosen.contains($0.table) } ? tiers : []
  }

  private func ownKey(of unit: Int) -> String? {
    let ids = tree.evidence(of: unit).fields.hinting {
      $0.attribute == .id && ($0.subject == nil || $0.subject == tree.wording(of: unit))
    }
    return ids.first(where: \.profile.isUnique)?.name
  }

  /// What other tables would call a reference to this one: its key's name, or for a plain `id`, `team_id`.
  private func link(to unit: Int, key: String) -> String {
    let references = tree.named.tables.indices.filter { $0 != unit && tree[$0].isList }.flatMap {
      tree.evidence(of: $0).fields
    }
    return references.first { refers($0, to: unit, key: key) }?.name ?? key
  }

  private func refers(_ field: Field, to unit: Int, key: String) -> Bool {
    let isSpecific = HeadingMeaning(heading: key).map { $0.subject != nil || $0.isPartial } ?? true
    if isSpecific, field.name == key { return true }
    return tree.wording(of: unit) != nil
      && field.hints {
        $0.subject == tree.wording(of: unit) && ($0.attribute == .id || ($0.attribute == nil && !$0.isPartial))
      }
  }

  private func step(from unit: Int, to above: Int) throws -> TableLayout.Tier? {
    guard let key = ownKey(of: above),
      tree.wording(of: unit) != tree.wording(of: above) || tree.wording(of: unit) == nil
    else { return nil }
    for field in tree.evidence(of: unit).fields
    where field.name != ownKey(of: unit) && refers(field, to: above, key: key) {
      guard let match = try matcher.match(field, in: [above]) else { continue }
      return TableLayout.Tier(table: above, key: match.key, link: field.name)
    }
    return nil
  }
}
