/// Makes the tables of several levels fit together, though each counts its ids from 1.
///
/// Each department gets an id with its table's name in it, such as `team/1`, and whatever refers to it gets that id
/// too.
struct TierStep {
  let tiers: [TableLayout.Tier]
  /// The tables of people.
  let people: [Int]

  private static let idColumn = "tier.id"
  private static let nameColumn = "tier.name"
  private static let parentColumn = "tier.parent"

  /// Returns what the new columns mean, and that those they are made from mean nothing further.
  func apply(to named: inout NamedTables) throws -> ByKind<[String: HeadingMeaning]> {
    let names = TableNames(named)
    let prefixes = tiers.map { String(names.name(of: $0.table).prefix { $0 != "." }) }
    let text = named.text
    let original = tiers.map { named.tables[$0.table] }
    /// A table refers to a level by the level's link, or else by another of its columns, such as `team_code`.
    func references(in table: Table, toFirst count: Int) throws -> [(column: Column, prefix: String)] {
      try (0..<count).compactMap { level in
        if let link = table.columns.index(named: tiers[level].link) { return (table.columns[link], prefixes[level]) }
        return try keys(referredToBy: table, in: original[level], key: tiers[level].key, text: text).map {
          ($0, prefixes[level])
        }
      }
    }

    var meanings = ByKind<[String: HeadingMeaning]> { _ in [:] }
    for (level, tier) in tiers.enumerated() {
      let table = named.tables[tier.table]
      let key = table.columns[try table.columns.index(named: tier.key, key: "departments.tiers.key")]
      var added = [
        try qualified([(key, prefixes[level])], count: table.count, as: Self.idColumn, text: &named.text),
        try qualified(
          try references(in: table, toFirst: level), count: table.count, as: Self.parentColumn, text: &named.text),
      ]
      if let name = ownName(in: table, text: text) {
        added.append(Column(name: Self.nameColumn, values: (0..<table.count).map { name.column[$0] }))
        meanings.departments[name.name] = .other
      }
      // `head_code` in the table of headquarters is no head's code.
      for field in table.fields(in: text)
      where field.meaning != HeadingMeaning(heading: field.name) || field.hints({ $0.isUnit && $0.attribute == .id }) {
        meanings.departments[field.name] = .other
        meanings.people[field.name] = .other
      }
      named.tables[tier.table].columns += added
      meanings.departments[tier.key] = .other
      meanings.departments[tier.link] = .other
      meanings.people[tier.link] = .other
    }
    for index in people {
      let table = named.tables[index]
      let ids = try qualified(
        references(in: table, toFirst: tiers.count), count: table.count, as: Self.idColumn, text: &named.text)
      named.tables[index].columns.append(ids)
    }
    meanings.departments[Self.idColumn] = HeadingMeaning(attribute: .id, rank: -1)
    meanings.departments[Self.nameColumn] = HeadingMeaning(attribute: .fullName, rank: -1)
    meanings.departments[Self.parentColumn] = HeadingMeaning(subject: .parent, attribute: .id, rank: -1)
    meanings.people[Self.idColumn] = HeadingMeaning(subject: .unit(.department), attribute: .id, rank: -1)
    return meanings
  }

  /// The level's key for each row of a table that shares a unit's code with it.
  private func keys(referredToBy table: Table, in level: Table, key: String, text: FrozenText) throws -> Column? {
    let codes = level.fields(in: text).filter { field in
      field.hints { $0.attribute == .id } && field.heading.words.count > 1 && field.profile.isKey
    }
    guard let code = codes.first(where: { table.columns.index(named: $0.name) != nil }),
      let link = table.columns.index(named: code.name), let ids = level.columns.index(named: key)
    else { return nil }
    let resolver = try Resolver(Key(name: code.name, takesFirst: true), values: code.column, text: text)
    return try table.columns[link].mapValues { value in
      try resolver.resolve(text[value]).row.map { level.columns[ids][$0] } ?? value
    }
  }

  /// For each row, the value of the last of these columns that has one, after that column's prefix.
  private func qualified(
    _ columns: [(column: Column, prefix: String)], count: Int, as name: String, text: inout FrozenText
  ) throws -> Column {
    var new = TextBuilder(after: text)
    var values: [Extent] = []
    for row in 0..<count {
      let narrowest = columns.last { !NearMiss.isMarker(text[$0.column[row]]) }
      values.append(try new.add(narrowest.map { "\($0.prefix)/\(text[$0.column[row]].string)" } ?? ""))
    }
    text.append(new)
    return Column(name: name, values: values)
  }

  private func ownName(in table: Table, text: FrozenText) -> Field? {
    let evidence = TableEvidence(fields: table.fields(in: text))
    return evidence.plainNames.first ?? evidence.unitNames.max { $0.profile.distinctCount < $1.profile.distinctCount }
      ?? evidence.mainName
  }
}
