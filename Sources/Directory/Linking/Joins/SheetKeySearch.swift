/// Finds the column of a sheet and the field of a directory that share most values.
struct SheetKeySearch {
  private struct Candidate {
    let link: JoinedSheet.Link
    let key: MatchKey
    /// About how many rows it matches.
    let matchCount: Int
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
    let probes = [MatchKey.Form.loose, .name].map { form in KeyProbe(sheet.keyColumns.map { rows(in: $0).as(form) }) }
    var best: Candidate?
    for (kind, key) in keys {
      let probe = probes[key.form == .name ? 1 : 0]
      for (column, hits) in zip(sheet.keyColumns, probe.hits(in: key)) {
        if sheet.key == nil, kind == .person, sheet.unitColumns.contains(column) { continue }
        let count = agreeing(hits, kind: kind) * sheet.table.count / probe.records.count
        if count > best?.matchCount ?? 0 {
          best = Candidate(link: link(column, (kind, key)), key: key, matchCount: count)
        }
      }
      if Double(best?.matchCount ?? 0) >= Double(sheet.table.count) * Self.plainShare { break }
    }
    guard let best, Double(best.matchCount) >= Double(min(sheet.table.count, best.key.count)) * Self.leastShare else {
      throw refusal(likeliest: best?.link)
    }
    return (best.link, best.key)
  }

  func rows(in column: Int) -> MatchKey {
    let values = sheet.table.columns[column]
    return MatchKey(name: values.name, column: values, text: text, count: sheet.table.count)
  }

  private func link(_ column: Int, _ target: (kind: Node.Kind, key: MatchKey)) -> JoinedSheet.Link {
    JoinedSheet.Link(
      column: column, kind: target.kind, key: (target.kind == .person ? "" : "department.") + target.key.name)
  }

  /// Numbers that only count the rows match ids too, but then the names differ.
  private func agreeing(_ hits: [(record: Int, other: Int)], kind: Node.Kind) -> Int {
    guard let names = sheet.roles[.name]?.expression.columns.last.map(rows(in:)), kind == .person else {
      return hits.count
    }
    return hits.count { MatchKey.namesAgree(names[$0.record], text[tables.people.names[$0.other]]) }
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
    let isOfDepartments =
      name.lowercased() == "department" || name.lowercased().hasPrefix(prefix) || tables.people.count == 0
    let kind: Node.Kind = isOfDepartments ? .department : .person
    let field =
      name.lowercased() == "department"
      ? "name" : name.lowercased().hasPrefix(prefix) ? String(name.dropFirst(prefix.count)) : name
    if let own = ownKeys(of: kind).first(where: { $0.name.matchKey == field.matchKey }) { return (kind, own) }
    let table = tables[kind]
    let column = table.fields[try table.fields.index(named: field, key: "\(sheet.file):join.key")]
    let key = table.key(column.name, column, text: text)
    return (
      kind, table.fieldsOfRoles[.name]?.contains { table.fields[$0].name == column.name } == true ? key.as(.name) : key
    )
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
