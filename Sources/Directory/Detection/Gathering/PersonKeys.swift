/// What tells a table's people apart, before any role is chosen.
struct PersonKeys {
  let fields: [Field]
  /// Those that are headed as a person's come first.
  let ids: [Field]
  /// Whole names, where the table has them in parts too.
  let names: Column
  let hirings: Column
  private let emails: Column
  private let count: Int
  private let isGrid: Bool

  init(of table: Table, text: inout FrozenText) throws {
    fields = table.fields(in: text)
    count = table.count
    isGrid = table.isGrid && table.declaration == nil
    let own = fields.own(.id).filter { !$0.isHeadedAsCounter }
    ids = own.ranked { $0.meaning?.subject == .person ? 0 : 1 }
    emails = fields.own(.email).first?.column ?? Column()
    hirings = fields.first { $0.core.is(.hired) || $0.core.is(.start) }?.column ?? Column()
    let parts = [fields.own(.firstName).first, fields.own(.lastName).first].compactMap { $0 }
    guard parts.count > 1 else {
      let evidence = TableEvidence(fields: fields)
      names = (evidence.hasOwnName ? evidence.mainName?.column : nil) ?? Column()
      return
    }
    var builder = TextBuilder(after: text)
    let whole = try (0..<table.count).map { row in try builder.add(parts.map { $0[row].string }.joined(separator: " "))
    }
    text.append(builder)
    names = Column(values: whole)
  }

  /// For each of the other's people, the row here with their id, or else their address or name; or -1.
  func rows(matching other: PersonKeys, text: FrozenText) -> [Int32] {
    func rows(_ own: Column, _ others: Column, form: MatchKey.Form = .loose) -> [Int32] {
      let key = MatchKey(name: own.name, column: own, text: text, count: count, form: form)
      let otherKey = MatchKey(name: others.name, column: others, text: text, count: other.count, form: form)
      let join = Join(rows: key, to: otherKey)
      // Of namesakes, nothing says which has left.
      return form == .name ? join.firstRows.map { join.sharedRows.contains(Int($0)) ? -1 : $0 } : join.firstRows
    }
    if let id = ids.first, let otherID = other.ids.max(by: { id.share(in: [$0]) < id.share(in: [$1]) }) {
      // In a database, a plain id is that of the table's own row.
      if id.meaning?.subject == .person || !names.isEmpty || isGrid { return rows(id.column, otherID.column) }
    }
    if !emails.isEmpty, !other.emails.isEmpty { return rows(emails, other.emails) }
    return rows(names, other.names, form: .name)
  }
}
