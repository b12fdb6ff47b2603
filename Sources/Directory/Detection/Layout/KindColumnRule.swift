/// Finds a column that says of each row whether it is a person or a department: `type` with `dept` and `user`.
struct KindColumnRule {
  private enum KindOfValue { case person, department, unused }

  /// What is decided so far. A mapping's lists come first, and are completed.
  private(set) var rowKinds: TableLayout.RowKinds
  private let isColumnGiven: Bool

  /// A column with more different values than this says something else.
  private static let mostValues = 200
  /// The share of rows whose values must be known kinds.
  private static let leastKnown = 0.5
  /// Columns whose values are the classes of a schema, of which some are neither people nor departments.
  private static let schemaColumns: Set = ["objectclass", "schemas", "resourcetype", "odatatype", "model"]

  init(given: TableLayout.RowKinds, isColumnGiven: Bool) {
    rowKinds = given
    self.isColumnGiven = isColumnGiven
  }

  /// Looks at one table, whose rows are otherwise of this kind.
  mutating func examine(_ table: TableProfile, kind: Node.Kind, isLDIF: Bool) {
    let fields = table.fields()
    let evidence = TableEvidence(fields: fields)
    let candidates = fields.filter { field in
      guard !isColumnGiven else { return rowKinds.columns.contains { $0.matchKey == field.name.matchKey } }
      return field.name == "schemas" || field.says { $0.attribute == .kind && $0.subject == nil }
    }
    var best: (field: Field, verdicts: [String: KindOfValue?], knownShare: Double)?
    for field in candidates {
      guard let counts = valueCounts(of: field) else { continue }
      let verdicts = Dictionary(uniqueKeysWithValues: counts.keys.map { ($0, verdict(on: $0, column: field.name)) })
      let knownShare = ratio(
        counts.filter { verdicts[$0.key] != .some(nil) }.values.reduce(0, +), of: counts.values.reduce(0, +))
      let isTelling =
        isColumnGiven || isLDIF || tells(verdicts, knownShare: knownShare, field: field, evidence: evidence, kind: kind)
      if isTelling, knownShare > best?.knownShare ?? 0 { best = (field, verdicts, knownShare) }
    }
    guard let best else { return }
    if !isColumnGiven, !rowKinds.columns.contains(best.field.name) { rowKinds.columns.append(best.field.name) }
    let hasDepartments = best.verdicts.values.contains(.department)
    for (value, verdict) in best.verdicts {
      // An entry has several classes, of which one that is known decides.
      let isOpen = verdict == nil && hasDepartments && !isLDIF && best.field.column.repeats.isEmpty
      switch isOpen ? judge(value, of: best.field, evidence: evidence, verdicts: best.verdicts) : verdict {
      case .person: rowKinds.values.people.insert(value)
      case .department: rowKinds.values.departments.insert(value)
      case .unused: rowKinds.unusedValues.insert(value)
      case nil: break
      }
    }
  }

  private func valueCounts(of field: Field) -> [String: Int]? {
    var seen = TextSet()
    var counts: [Int] = []
    let text = field.table.text
    field.column.forEachValue { _, value in
      guard counts.count <= Self.mostValues else { return }
      let (number, isNew) = seen.insert(mostlyRepeated: text[value])
      if isNew { counts.append(1) } else { counts[number] += 1 }
    }
    guard counts.count <= Self.mostValues else { return nil }
    return Dictionary(counts.indices.map { (seen[$0].string, counts[$0]) }, uniquingKeysWith: +)
  }

  private func tells(
    _ verdicts: [String: KindOfValue?], knownShare: Double, field: Field, evidence: TableEvidence, kind: Node.Kind
  ) -> Bool {
    let hasDepartments = verdicts.values.contains(.department)
    // A `Type` of `Branch` on someone with a job title says where they work.
    if hasDepartments, !verdicts.values.contains(.person), kind == .person, evidence.isPersonal {
      let units = verdicts.filter { $1 == .department }.keys
      let isWorkplace = { (value: String) in
        !names(where: field, is: value, evidence: evidence).namesUnits
          && hasPersonalRows(value, of: field, evidence: evidence)
      }
      if units.contains(where: isWorkplace) { return false }
    }
    return knownShare >= Self.leastKnown || (hasDepartments && (evidence.hasParent || kind == .person))
  }

  /// The sampled cells of another field, in the rows that have this value.
  private func cells(of other: Field, where field: Field, is value: String) -> [Column.Cell] {
    guard other.table === field.table else { return [] }
    return value.withBytes { wanted in
      other.profile.cells.filter { field.table.text[field.column[Int($0.row)]] == wanted }
    }
  }

  /// The names in the rows that have this value.
  private func names(where field: Field, is value: String, evidence: TableEvidence) -> ColumnProfile {
    let names = evidence.plainNames.first.map { cells(of: $0, where: field, is: value) } ?? []
    return ColumnProfile(cells: names, valueCount: names.count, rowCount: names.count, text: field.table.text)
  }

  private func hasPersonalRows(_ value: String, of field: Field, evidence: TableEvidence) -> Bool {
    let personal = evidence.fields.saying {
      $0.isOwn && [.firstName, .lastName, .title, .email].contains($0.attribute)
    }
    return personal.contains { !cells(of: $0, where: field, is: value).isEmpty }
  }

  /// What the rows with an unknown value are, beside rows that are known to be departments.
  private func judge(_ value: String, of field: Field, evidence: TableEvidence, verdicts: [String: KindOfValue?])
    -> KindOfValue
  {
    let profile = names(where: field, is: value, evidence: evidence)
    if profile.namesPeople { return .person }
    if profile.namesUnits { return .department }
    return hasPersonalRows(value, of: field, evidence: evidence) ? .person : .department
  }

  private func verdict(on value: String, column: String) -> KindOfValue? {
    let key = value.matchKey
    if rowKinds.unusedValues.contains(where: { $0.matchKey == key }) { return .unused }
    if rowKinds.values.people.contains(where: { $0.matchKey == key }) { return .person }
    if rowKinds.values.departments.contains(where: { $0.matchKey == key }) { return .department }
    // The last word of `urn:…:User`, `#microsoft.graph.user` or `hr.employee` is the one that tells.
    let word = String(value.split { ":.#".contains($0) }.last ?? "").matchKey
    let isSchema = Self.schemaColumns.contains(column.matchKey)
    let isMachinery =
      word == "computer" || word.hasPrefix("group") || word.hasSuffix("group") || ["dnszone", "dnsnode"].contains(word)
    if isSchema, isMachinery { return .unused }
    if Vocabulary.has(word, as: .personKind) || word.hasSuffix("person") { return .person }
    if Vocabulary.has(word, as: .unitKind) || Vocabulary.has(word, as: .unit) { return .department }
    if let meaning = Lexicon.meaning(ofAll: [word]), meaning.attribute == nil {
      if meaning.subject == .person || meaning.subject == .members { return .person }
      if meaning.isUnit { return .department }
    }
    // Odoo and Django keep the records of every model in one file: `hr.job`.
    return column.matchKey == "model" && value.contains(".") ? .unused : nil
  }
}
