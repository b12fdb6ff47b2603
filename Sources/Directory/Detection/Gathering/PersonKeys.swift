/// What tells a table's people apart, before any role is chosen.
struct PersonKeys {
  let fields: [Field]
  /// Those that are headed as a person's come first.
  let ids: [Field]
  /// Whole names, where the table has them in parts too.
  let names: Column
  private let hirings: Column
  private let titles: Column
  private let emails: Column
  /// Whether a plain id runs from 1, and so may be no person's.
  private let onlyCountsRows: Bool
  private let count: Int
  /// In a database or a document, a plain id may be that of the table's own row.
  private let isSheetOrCSV: Bool

  init(of table: Table, text: inout FrozenText) throws {
    fields = table.fields(in: text)
    count = table.count
    isSheetOrCSV = table.isGrid && table.declaration == nil
    let own = fields.own(.id).filter { !$0.isHeadedAsCounter }
    ids = own.ranked { $0.meaning?.subject == .person ? 0 : 1 }
    let plainID = ids.first.flatMap { $0.meaning?.subject == .person ? nil : $0 }
    onlyCountsRows = plainID.map { id in (0..<table.count).allSatisfy { id[$0].wholeNumber == $0 + 1 } } ?? false
    emails = fields.own(.email).first?.column ?? Column()
    titles = fields.own(.title).first?.column ?? Column()
    hirings = fields.first { $0.core.is(.hired) || $0.core.is(.start) }?.column ?? Column()
    let parts = [fields.own(.firstName).first, fields.own(.lastName).first].compactMap { $0 }
    guard parts.count > 1 else {
      let evidence = TableEvidence(fields: fields)
      names = (evidence.hasOwnName ? evidence.mainName?.column : nil) ?? Column()
      return
    }
    var builder = TextBuilder(after: text)
    let whole = try (0..<table.count).map { row in
      try builder.add(parts.map { $0[row].string }.joined(separator: " "))
    }
    text.append(builder)
    names = Column(values: whole)
  }

  /// Whether a row here could be a record of the other, as far as their names and addresses tell.
  func mayBe(_ row: Int, _ record: Int, in other: PersonKeys, text: FrozenText) -> Bool {
    guard names.isEmpty else { return MatchKey.namesAgree(text[names[row]], text[other.names[record]]) }
    return !onlyCountsRows && !Self.differ(text[emails[row]], text[other.emails[record]])
  }

  /// Another day of hiring is another spell. Where there are no ids, another title is a namesake's.
  func isSameSpell(_ row: Int, as record: Int, in other: PersonKeys, text: FrozenText) -> Bool {
    let days = [hirings[row], other.hirings[record]].map { Self.readings(ofHiring: text[$0]) }
    if !days[0].isEmpty, !days[1].isEmpty, days[0].isDisjoint(with: days[1]) { return false }
    return (!ids.isEmpty && !other.ids.isEmpty) || !Self.differ(text[titles[row]], text[other.titles[record]])
  }

  /// `03/12/2026` has two, and is another day than any in 2015 by either.
  private static func readings(ofHiring cell: Bytes) -> Set<Double> {
    switch TypedCell(date: cell, sense: .start) {
    case .plain(let day, _): [day]
    case .ambiguous(let readings): [readings.first, readings.second]
    case .blank, .unreadable: []
    }
  }

  private static func differ(_ one: Bytes, _ other: Bytes) -> Bool {
    !one.isEmpty && !other.isEmpty && one.string.matchKey != other.string.matchKey
  }

  /// For the other's records, the rows here with their id, or else their address or name.
  func rows(matching other: PersonKeys, text: FrozenText) -> [(record: Int, rows: [Int])] {
    func rows(_ own: Column, _ others: Column, form: MatchKey.Form = .loose) -> [(record: Int, rows: [Int])] {
      let key = MatchKey(name: own.name, column: own, text: text, count: count, form: form)
      let otherKey = MatchKey(name: others.name, column: others, text: text, count: other.count, form: form)
      // Of namesakes, nothing says which has left.
      let join = Join(rows: key, to: otherKey, sharingRows: form != .name)
      return join.firstRows.enumerated().compactMap { record, first in
        first < 0 ? nil : (record, join.severalRows[record] ?? [Int(first)])
      }
    }
    if let id = ids.first, let otherID = other.ids.max(by: { id.share(in: [$0]) < id.share(in: [$1]) }) {
      let namesPerson = id.meaning?.subject == .person || !names.isEmpty || isSheetOrCSV
      if namesPerson { return rows(id.column, otherID.column) }
    }
    if !emails.isEmpty, !other.emails.isEmpty { return rows(emails, other.emails) }
    return rows(names, other.names, form: .name)
  }
}
