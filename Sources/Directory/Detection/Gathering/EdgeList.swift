/// A table of nothing but pairs of names, such as `from,to` or `manager,employee`.
///
/// Each row is the record of its lower end. Whoever is only ever an upper end has no row, and gets one here.
enum EdgeList {
  /// Besides its ends, an edge may have a label, a weight and the like.
  private static let mostColumns = 8

  /// The upper and the lower column, if the records are such pairs.
  static func detect(among fields: [Field]) -> [String] {
    guard fields.count <= mostColumns, let rowCount = fields.first?.table.rowCount else { return [] }
    let names = fields.filter { $0.profile.holds(.text) }
    guard let upper = names.saying(\.subject.isUpward).first ?? names.first(where: { $0.has(word: .from) }) else {
      return []
    }
    let others = names.filter { $0.index != upper.index }
    let isArrow = others.contains { $0.has(word: .to) }
    // Beside further columns, or with a top of its own, a manager who is not listed is outside the extract.
    guard isArrow || (fields.count == 2 && upper.profile.valueCount == rowCount),
      let lower = others.first(where: { $0.has(word: .to) })
        ?? others.saying({ ($0.isOwn || $0.isUnit) && $0.givesName }).first,
      lower.profile.fullness == 1, !TableEvidence(fields: others.filter { $0.index != lower.index }).hasPersonName
    else { return [] }
    // An arrow may point either way, but a record has one parent and may have several children.
    let isReversed = !upper.says(\.subject.isUpward) && upper.profile.distinctCount > lower.profile.distinctCount
    return isReversed ? [lower.name, upper.name] : [upper.name, lower.name]
  }

  /// Adds the missing records, and returns what the two columns mean.
  static func complete(_ records: inout RecordSet, ends: [String], text: FrozenText) throws -> [String: HeadingMeaning]
  {
    guard ends.count == 2, records.count > 0 else { return [:] }
    let upper = records.columns[try records.columns.index(named: ends[0], key: "edges")]
    let lower = try records.columns.index(named: ends[1], key: "edges")
    let listed = try Resolver(Key(name: ends[1], form: .name), values: records.columns[lower], text: text)
    var names = (0..<records.count).map { records.columns[lower][$0] }
    var added = TextSet()
    try upper.forEachFirstValue { row, name in
      guard try listed.resolve(text[name]) == .missing, added.insert(text[name]).isNew else { return }
      names.append(name)
      records.origins.append(records.origins[row])
      if !records.containers.isEmpty { records.containers.append(nil) }
    }
    records.columns[lower] = Column(name: records.columns[lower].name, values: names)
    return [
      upper.name: HeadingMeaning(subject: .parent), records.columns[lower].name: HeadingMeaning(attribute: .name),
    ]
  }
}
