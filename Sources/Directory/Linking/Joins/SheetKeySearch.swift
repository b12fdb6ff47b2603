/// Finds the column of a sheet and the field of a directory that share most values.
struct SheetKeySearch {
  private struct Candidate {
    let link: JoinedSheet.Link
    let key: MatchKey
    /// About how many rows it matches.
    let matchCount: Int
    /// Some of those rows, each with its node.
    let sample: [(record: Int, other: Int)]

    /// Whether most of the rows that both match go to different nodes.
    func contradicts(_ rival: Candidate) -> Bool {
      guard link.kind == rival.link.kind else { return false }
      let theirs = Dictionary(rival.sample.map { ($0.record, $0.other) }) { first, _ in first }
      let shared = sample.filter { theirs[$0.record] != nil }
      return shared.count { theirs[$0.record] != $0.other }.isMost(of: shared.count)
    }
  }

  let sheet: JoinedSheet
  let tables: ByKind<NodeTable>
  let text: FrozenText

  /// A key matches at least this share of the rows or of the nodes, whichever are fewer.
  private static let leastShare = 0.3
  /// With this share of the rows matched, no other field is tried.
  private static let plainShare = 0.95
  private static let mostFields = 60
  private static let cellsTried = 20

  func find() throws -> (link: JoinedSheet.Link, key: MatchKey) {
    let keys = try sheet.key.map { [try key(named: $0)] } ?? keys
    if sheet.key != nil, sheet.keyColumns.count == 1 { return (link(sheet.keyColumns[0], keys[0]), keys[0].key) }
    let probes = [MatchKey.Form.loose, .name].map { form in KeyProbe(sheet.keyColumns.map { rows(in: $0).as(form) }) }
    var candidates: [Candidate] = []
    for (position, (kind, key)) in keys.enumerated() {
      let probe = probes[key.form == .name ? 1 : 0]
      for (column, hits) in zip(sheet.keyColumns, probe.hits(in: key)) {
        if sheet.key == nil, kind == .person, sheet.unitColumns.contains(column) { continue }
        let sample = agreeing(hits, kind: kind)
        let count = sample.count * sheet.table.count / probe.records.count
        guard count > 0 else { continue }
        candidates.append(Candidate(link: link(column, (kind, key)), key: key, matchCount: count, sample: sample))
      }
      guard let best = best(of: candidates), isPlain(best) else { continue }
      let mayBeOverruled = isNumbered(best.link.column) && !sheet.keyColumns.allSatisfy(isNumbered)
      if !mayBeOverruled || position + 1 >= ownKeys(of: .person).count { break }
    }
    let best = best(of: candidates)
    guard let best, isEnough(best) else { throw refusal(likeliest: best?.link) }
    return (best.link, best.key)
  }

  /// The one that matches most rows. Numbers may only count the rows, as in `No,Email,Bonus`, and match ids by chance.
  /// So they lose to addresses, logins or names that say the rows are about others.
  private func best(of candidates: [Candidate]) -> Candidate? {
    let ranked = candidates.sorted { $0.matchCount > $1.matchCount }
    guard let first = ranked.first, isNumbered(first.link.column) else { return ranked.first }
    return ranked.first { !isNumbered($0.link.column) && isEnough($0) && $0.contradicts(first) } ?? first
  }

  private func isPlain(_ candidate: Candidate) -> Bool {
    Double(candidate.matchCount) >= Double(sheet.table.count) * Self.plainShare
  }

  private func isEnough(_ candidate: Candidate) -> Bool {
    Double(candidate.matchCount) >= Double(min(sheet.table.count, candidate.key.count)) * Self.leastShare
  }

  private func isNumbered(_ column: Int) -> Bool {
    sheet.table.columns[column].sample(Self.cellsTried).allSatisfy { text[$0.value].wholeNumber != nil }
  }

  func rows(in column: Int) -> MatchKey {
    let values = sheet.table.columns[column]
    return MatchKey(name: values.name, column: values, text: text, count: sheet.table.count)
  }

  /// The names in the sheet, if it has any.
  var names: MatchKey? { sheet.roles[.name]?.expression.columns.last.map(rows(in:)) }

  private func link(_ column: Int, _ target: (kind: Node.Kind, key: MatchKey)) -> JoinedSheet.Link {
    JoinedSheet.Link(
      column: column, kind: target.kind, key: (target.kind == .person ? "" : "department.") + target.key.name)
  }

  /// Numbers that only count the rows match ids too, but then the names differ.
  private func agreeing(_ hits: [(record: Int, other: Int)], kind: Node.Kind) -> [(record: Int, other: Int)] {
    guard let names, kind == .person else { return hits }
    return hits.filter { MatchKey.namesAgree(names[$0.record], text[tables.people.names[$0.other]]) }
  }

  /// What a row could name, the likeliest first.
  private var keys: [(kind: Node.Kind, key: MatchKey)] {
    let own = Node.Kind.both.flatMap { kind in ownKeys(of: kind).map { (kind, $0) } }
    let others = Node.Kind.both.flatMap { kind in
      let table = tables[kind]
      let fields = table.fields.indices.lazy.filter {
        !table.absorbedFields.contains($0) && !table.identifyingFields.contains($0)
      }
      return Array(fields.prefix(Self.mostFields)).map {
        (kind, table.key(table.fields[$0].name, table.fields[$0], text: text))
      }
    }
    return own + others
  }

  private func ownKeys(of kind: Node.Kind) -> [MatchKey] {
    tables[kind].identifiers(text: text) + [tables[kind].key("name", tables[kind].names, text: text).as(.name)]
  }

  /// `id`, `Staff No`, or for a department's field `department.id`.
  private func key(named name: String) throws -> (kind: Node.Kind, key: MatchKey) {
    let prefix = "department."
    let fullName = name.lowercased() == "department" ? prefix + "name" : name
    let hasPrefix = fullName.lowercased().hasPrefix(prefix)
    let kind: Node.Kind = hasPrefix || tables.people.count == 0 ? .department : .person
    let field = hasPrefix ? String(fullName.dropFirst(prefix.count)) : name
    if let own = ownKeys(of: kind).first(where: { $0.name.matchKey == field.matchKey }) { return (kind, own) }
    let table = tables[kind]
    let column = try table.fields.index(named: field, key: "\(sheet.file):join.key")
    let key = table.key(table.fields[column].name, table.fields[column], text: text)
    let isName = table.fieldsOfRoles[.name]?.contains(column) == true
    return (kind, isName ? key.as(.name) : key)
  }

  func refusal(likeliest: JoinedSheet.Link?) -> DirectoryError {
    let columns = sheet.keyColumns.map { sheet.table.columns[$0].name }
    let column = likeliest.map { sheet.table.columns[$0.column].name } ?? columns.first ?? "COLUMN"
    let fields = ownKeys(of: .person).map(\.name)
    return DirectoryError(
      .notUnderstood, "it shares no key with the directory, so it cannot be joined",
      remedy: """
        Its likeliest columns are: \(Wording.list(columns, most: 5)). The directory's are: \(Wording.list(fields)).
        If two of them hold the same values, pass --map '\(sheet.file):join=\(column)' \
        --map '\(sheet.file):join.key=\(likeliest?.key ?? fields.first ?? "id")'
        """, file: sheet.file)
  }
}
