// What a database's comments and keys say, where its names do not: `xm` is the name if its comment is `姓名`.

extension [Table] {
  /// What each table holds, by its name, its comment, or the headings of the foreign keys to it.
  var subjects: [HeadingMeaning.Subject?] {
    var units: [String: HeadingMeaning.Subject] = [:]
    for (column, target) in flatMap({ $0.declaration?.references.sorted(by: <) ?? [] }) {
      guard let meaning = HeadingMeaning(heading: column), meaning.isUnit, !meaning.isPartial else { continue }
      if units[target.lowercased()] != .unit(.department) { units[target.lowercased()] = meaning.subject }
    }
    return map { table in
      let own = HeadingMeaning.subject(ofTable: table.name)
      guard let declaration = table.declaration else { return own }
      let named = own ?? declaration.comment.flatMap(HeadingMeaning.subject(ofTable:))
      guard named == nil || named.isUnit else { return named }
      return units[table.name.lowercased()] ?? named
    }
  }
}

extension Table {
  /// By column.
  var declaredMeanings: [String: HeadingMeaning] {
    guard let declaration else { return [:] }
    let ofKeys = declaration.references.compactMapValues(meaning(ofKeyTo:))
    let ofComments = declaration.columnComments.compactMapValues(HeadingMeaning.init(heading:)).filter { !$1.isPartial }
    return ofKeys.merging(ofComments) { _, comment in comment }.filter { column, _ in
      HeadingMeaning(heading: column).map { $0.isPartial && !$0.isAside } ?? true
    }
  }

  private func meaning(ofKeyTo other: String) -> HeadingMeaning? {
    // A key into its own table may also be a mentor's, so its values must agree.
    if other.lowercased() == name.lowercased() {
      return HeadingMeaning(subject: .parent, attribute: .id, isPartial: true)
    }
    let target = HeadingMeaning.subject(ofTable: other)
    return target.isUnit || target.isAside ? HeadingMeaning(subject: target, attribute: .id) : nil
  }
}
