/// The rows of a list of leavers, and what becomes of each as it is compared with the rosters.
struct LeaverRows {
  private let table: Table
  private let people: PersonKeys
  private let dates: [Column]
  private let calledOff: Set<Int>
  /// The rows that a roster's own row now speaks for.
  private var absorbed: Set<Int> = []
  /// The rows whose id is somebody else's on a roster, as when both lists count from 1.
  private var clashing: Set<Int> = []

  init(_ table: Table, calledOff: Set<Int>, text: inout FrozenText) throws {
    self.table = table
    self.calledOff = calledOff
    dates = LeaverStep.leavingDates(in: table, text: text)
    people = try PersonKeys(of: table, text: &text)
  }

  /// The rows whose status says that the person is not gone after all: `Withdrawn`, `Serving notice`.
  static func calledOff(in table: Table, text: FrozenText) -> Set<Int> {
    var rows: Set<Int> = []
    for column in statuses(in: table) {
      column.forEachValue { row, value in
        if Vocabulary.has(text[value].string.matchKey, as: .notLeft) { rows.insert(row) }
      }
    }
    return rows
  }

  private static func statuses(in table: Table) -> [Column] {
    table.columns.filter { [.status, .employment].contains(StatusHeading($0.name).roleOfWords) }
  }

  /// Puts the leaving on the roster's rows of the same people.
  mutating func give(to roster: inout Table, named name: String, text: inout FrozenText) throws {
    let staff = try PersonKeys(of: roster, text: &text)
    let saysWhoWorks = Self.saysWhoWorks(staff.fields, named: name)
    var givers = [Int32](repeating: -1, count: roster.count)
    for (record, row) in people.rows(matching: staff, text: text).enumerated() where row >= 0 {
      let row = Int(row)
      guard MatchKey.namesAgree(text[people.names[row]], text[staff.names[record]]) else {
        clashing.insert(row)
        continue
      }
      // Another day of hiring is another spell, or a namesake.
      let hirings = [people.hirings[row], staff.hirings[record]].map { TypedCell(date: text[$0], sense: .start) }
      if case .plain(let first, _) = hirings[0], case .plain(let second, _) = hirings[1], first != second { continue }
      let isDated = dates.contains { !NearMiss.isMarker(text[$0[row]]) }
      guard isDated || isFlagged(row) || calledOff.contains(row) else { continue }
      absorbed.insert(row)
      // With no date to go by, whoever is listed as working has come back.
      if !calledOff.contains(row), isDated || !saysWhoWorks { givers[record] = Int32(row) }
    }
    for column in columnsOfLeaving { Self.fillBlanks(of: &roster, from: column.rearranged(givers)) }
  }

  /// Drops the rows that a roster speaks for, and those that only point at somebody who is on none.
  func dropNeedlessRows(from table: inout Table, at place: SourceLocation) -> [ReadingNotes.SkippedRow] {
    if let ids = people.ids.first, !clashing.isEmpty {
      let kept = (0..<table.count).map { clashing.contains($0) ? -1 : Int32($0) }
      table.columns[ids.index] = ids.column.rearranged(kept)
    }
    let isNameless = !TableEvidence(fields: people.fields).hasName
    let onlyPoints = isNameless && (table.declaration != nil || !absorbed.isEmpty)
    var dropped: [ReadingNotes.SkippedRow] = []
    let newRows = (0..<table.count).map { row -> Int32 in
      guard absorbed.contains(row) || onlyPoints else { return Int32(row - dropped.count) }
      let reason = absorbed.contains(row) ? "added to the person's own row" : "a leaving of nobody who is listed"
      dropped.append(ReadingNotes.SkippedRow(location: place.at(line: Int(table.lines[row])), reason: reason))
      return -1
    }
    table.select(newRows)
    return dropped
  }

  private func isFlagged(_ row: Int) -> Bool {
    table.columns.contains { $0.name == LeaverStep.flagColumn && !$0[row].isEmpty }
  }

  /// The dates, the flag, the reason, and whatever else is not about who the person is or where.
  private var columnsOfLeaving: [Column] {
    let statuses = Self.statuses(in: table).map(\.name)
    let fields = people.fields.filter { field in
      let isOfPerson = field.hints { !$0.isAside } && StatusHeading(field.name).roleOfWords != .reason
      return dates.contains { $0.name == field.name } || !(isOfPerson || statuses.contains(field.name))
    }
    return fields.map(\.column)
  }

  private static func fillBlanks(of roster: inout Table, from column: Column) {
    guard !column.isEmpty else { return }
    guard let index = roster.columns.firstIndex(where: { $0.name == column.name }) else {
      return roster.columns.append(column)
    }
    let own = roster.columns[index]
    column.forEachValue { row, value in if own[row].isEmpty { roster.columns[index].put(value, row: row) } }
    roster.columns[index].finish()
  }

  /// Whether a roster has statuses, or a name such as `Active`.
  private static func saysWhoWorks(_ fields: [Field], named name: String) -> Bool {
    StatusRule(among: fields.filter { $0.name != LeaverStep.flagColumn }).saysWhoWorks
      || HeadingWords(name).words.contains { Vocabulary.statusWordsWithValues.meanings[$0] == .working }
  }
}
