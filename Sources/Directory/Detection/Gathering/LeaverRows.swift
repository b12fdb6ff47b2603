/// The rows of a list of leavers, and what becomes of each as it is compared with the rosters.
struct LeaverRows {
  private let table: Table
  private let people: PersonKeys
  private let dates: [Column]
  private let flags: Column
  private let calledOff: Set<Int>
  /// The rows that a roster's own row now speaks for.
  private var absorbed: Set<Int> = []
  /// The rows whose id is somebody else's on a roster, as when both lists count from 1.
  private var clashing: Set<Int> = []

  init(_ table: Table, calledOff: Set<Int>, text: inout FrozenText) throws {
    self.table = table
    self.calledOff = calledOff
    dates = LeaverStep.leavingDates(in: table, text: text)
    flags = table.columns.first { $0.name == LeaverStep.flagColumn } ?? Column()
    people = try PersonKeys(of: table, text: &text)
  }

  /// The rows whose status says that the person is not gone after all: `Withdrawn`, `Serving notice`, `On leave`.
  static func calledOff(in table: Table, text: FrozenText) -> Set<Int> {
    var rows: Set<Int> = []
    for column in statuses(in: table) {
      var rowsByStatus: [String: [Int]] = [:]
      column.forEachValue { row, value in rowsByStatus[text[value].word, default: []].append(row) }
      for (status, own) in rowsByStatus {
        let meaning = Vocabulary.statusWordsWithValues.meaning(of: status)
        // Rows that were moved here as they stood all still say `Active`.
        let works = meaning == .leave || (meaning == .working && rowsByStatus.count > 1)
        if works || HeadingWords(status).has(word: .notLeft) { rows.formUnion(own) }
      }
    }
    return rows
  }

  private static func statuses(in table: Table) -> [Column] {
    table.columns.filter { [.status, .employment].contains(StatusHeading($0.name).roleOfWords) }
  }

  /// Puts the leaving on the roster's rows of the same people.
  mutating func give(to roster: LeaverStep.Roster, in named: inout NamedTables) {
    let text = named.text
    let staff = roster.people
    var givers = [Int32](repeating: -1, count: named.tables[roster.index].count)
    for (record, rows) in people.rows(matching: staff, text: text) {
      clashing.formUnion(rows.filter { !people.mayBe($0, record, in: staff, text: text) })
      let own = rows.filter { !clashing.contains($0) && people.isSameSpell($0, as: record, in: staff, text: text) }
      absorbed.formUnion(own.filter(calledOff.contains))
      let leavings = own.filter { !calledOff.contains($0) && (isDated($0, text: text) || !flags[$0].isEmpty) }
      guard let last = leavings.max(by: { lastDay($0, text: text) < lastDay($1, text: text) }) else { continue }
      absorbed.insert(last)
      // With no date to go by, whoever is listed as working has come back.
      if isDated(last, text: text) || !roster.saysWhoWorks { givers[record] = Int32(last) }
    }
    guard givers.contains(where: { $0 >= 0 }) else { return }
    for column in columnsOfLeaving {
      let isDate = dates.contains { $0.name == column.name }
      Self.put(column.rearranged(givers), in: &named.tables[roster.index]) { new, old in
        old.isEmpty || (isDate && Self.day(text[new]) > Self.day(text[old]))
      }
    }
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
      let location = place.at(line: Int(table.lines[row]))
      dropped.append(ReadingNotes.SkippedRow(location: location, reason: reason(toDrop: row)))
      return -1
    }
    table.select(newRows)
    return dropped
  }

  private func reason(toDrop row: Int) -> String {
    if calledOff.contains(row) { return "a leaving that has not happened" }
    return absorbed.contains(row)
      ? "added to the person's own row" : "an earlier leaving, or one of nobody who is listed"
  }

  private func isDated(_ row: Int, text: FrozenText) -> Bool { dates.contains { !NearMiss.isMarker(text[$0[row]]) } }

  private func lastDay(_ row: Int, text: FrozenText) -> Day { dates.map { Self.day(text[$0[row]]) }.max() ?? .first }

  /// It only puts leavings in order, so either reading of `03/04/2020` will do.
  private static func day(_ cell: Bytes) -> Day {
    switch TypedCell(date: cell, sense: .end) {
    case .plain(let value, _): Day(value: value)
    case .ambiguous(let readings): Day(value: readings.first)
    case .blank, .unreadable: .first
    }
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

  /// Adds a column, or those of its values that `replaces` prefers to what the column of that name has.
  private static func put(_ column: Column, in roster: inout Table, replaces: (_ new: Extent, _ old: Extent) -> Bool) {
    guard !column.isEmpty else { return }
    guard let index = roster.columns.firstIndex(where: { $0.name == column.name }) else {
      return roster.columns.append(column)
    }
    var changes: [Int: [Extent]] = [:]
    column.forEachFirstValue { row, value in if replaces(value, roster.columns[index][row]) { changes[row] = [value] } }
    roster.columns[index] = roster.columns[index].replacing(lists: changes)
  }
}
