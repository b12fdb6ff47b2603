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

  func find() throws -> (link: JoinedSheet.Link, key: MatchKey) {
    let keys = try sheet.key.map { [try key(named: $0)] } ?? keys
    if sheet.key != nil, sheet.keyColumns.count == 1 { return (link(sheet.keyColumns[0], keys[0]), keys[0].key) }
    // A sheet with no rows yet adds its columns by any key.
    if sheet.table.count == 0, let key = keys.first { return (link(sheet.keyColumns.first ?? 0, key), key.key) }
    let probes = [MatchKey.Form.loose, .name].map { form in KeyProbe(sheet.keyColumns.map { rows(in: $0).as(form) }) }
    var candidates: [Candidate] = []
    for (position, (kind, key)) in keys.enumerated() {
      let probe = probes[key.form == .name ? 1 : 0]
      for (column, hits) in zip(sheet.keyColumns, probe.hits(in: key)) {
        if sheet.key == nil, kind == .person, sheet.unitColumns.contains(column) { continue }
        let sample = agreeing(hits, kind: kind)
        let count = sample.count * sheet.table.count / max(1, probe.records.count)
        guard count > 0 else { continue }
        candidates.append(Candidate(link: link(column, (kind, key)), key: key, matchCount: count, sample: sample))
      }
      guard let best = best(of: candidates), isPlain(best) else { continue }
      if isCounting(best) { continue }
      let mayBeOverruled = sheet.standings.values.contains { $0 > standing(of: best) }
      if !mayBeOverruled || position + 1 >= ownKeys(of: .person).count { break }
    }
    let best = best(of: candidates)
    guard let best, isEnough(best) else { throw refusal(likeliest: best?.link) }
    if isCounting(best) {
      let column = sheet.table.columns[best.link.columns[0]].name
      throw refusal(likeliest: best.link, because: "\(Wording.quoted(column)) may only count its rows")
    }
    return (best.link, best.key)
  }

  /// Whether a sheet goes by ids, addresses or names, and by no field that people could share.
  func isOfOwnKey(_ found: (link: JoinedSheet.Link, key: MatchKey)) -> Bool {
    found.link.kind == .department || ownKeys(of: .person).contains { $0.name == found.key.name }
  }

  /// The one that matches most rows. Numbers may match ids by chance, as in `ID,Employee ID,Bonus`, so they lose to a
  /// column of higher standing that says the rows are about others. One that counts the rows loses to any such.
  private func best(of candidates: [Candidate]) -> Candidate? {
    let ranked = candidates.sorted { $0.matchCount > $1.matchCount }
    guard let first = ranked.first else { return nil }
    let rival = ranked.first { rival in
      let isTrusted = standing(of: rival) > max(standing(of: first), .numbers)
      let isPlainer = standing(of: first) == .counter && standing(of: rival) > .counter
      return isEnough(rival) && (isPlainer || isTrusted && (isCounting(first) || rival.contradicts(first)))
    }
    return rival ?? first
  }

  private func isPlain(_ candidate: Candidate) -> Bool {
    Double(candidate.matchCount) >= Double(sheet.table.count) * Self.plainShare
  }

  private func isEnough(_ candidate: Candidate) -> Bool {
    Double(candidate.matchCount) >= Double(min(sheet.table.count, candidate.key.count)) * Self.leastShare
  }

  private func standing(of candidate: Candidate) -> JoinedSheet.Standing {
    sheet.standings[candidate.link.columns[0]] ?? .text
  }

  /// Whether its column only counts the rows. An `id` of 1, 2, 3 does not if the directory's ids are headed so too, or
  /// if the names beside it agree.
  private func isCounting(_ candidate: Candidate) -> Bool {
    guard standing(of: candidate) == .sequence else { return standing(of: candidate) == .counter }
    let table = tables[candidate.link.kind]
    let headings = (table.fieldsOfRoles[.id] ?? []).map { table.fields[$0].name.matchKey }
    return names == nil && !headings.contains(sheet.table.columns[candidate.link.columns[0]].name.matchKey)
  }

  func rows(in column: Int) -> MatchKey {
    let values = sheet.table.columns[column]
    return MatchKey(name: values.name, column: values, text: text, count: sheet.table.count)
  }

  /// The names in the sheet, if it has any.
  var names: MatchKey? { sheet.roles[.name]?.expression.columns.last.map(rows(in:)) }

  private func link(_ column: Int, _ target: (kind: Node.Kind, key: MatchKey)) -> JoinedSheet.Link {
    JoinedSheet.Link(
      columns: [column], kind: target.kind, key: (target.kind == .person ? "" : "department.") + target.key.name)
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

  func refusal(likeliest: JoinedSheet.Link?, because cause: String = "it shares no key with the directory")
    -> DirectoryError
  {
    let columns = sheet.keyColumns.map { sheet.table.columns[$0].name }
    let column = likeliest.map { sheet.table.columns[$0.columns[0]].name } ?? columns.first ?? "COLUMN"
    let fields = ownKeys(of: .person).map(\.name)
    return DirectoryError(
      .notUnderstood, "\(cause), so it cannot be joined",
      remedy: """
        Its likeliest columns are: \(Wording.list(columns, most: 5)). The directory's are: \(Wording.list(fields)).
        If two of them hold the same values, pass \(map: "\(sheet.file):join=\(column)") and \
        \(map: "\(sheet.file):join.key=\(likeliest?.key ?? fields.first ?? "id")")
        """, file: sheet.file)
  }
}
