import Platform

/// The dates that some records have for the roles of time. A column that cannot tell days from months by itself follows
/// the others of its file, since one system wrote them all.
package struct RecordDates: Sendable {
  /// A role's cells, and where each record's was written.
  private struct Source: Sendable {
    let role: Role
    let column: Column
    let origin: @Sendable (Int) -> Origin

    init?(_ role: Role, of people: NodeTable) {
      guard let fields = people.fieldsOfRoles[role] else { return nil }
      let columns = fields.map { people.fields[$0] }
      func first(inRow row: Int) -> Extent { columns.first { !$0[row].isEmpty }?[row] ?? .empty }
      self.role = role
      column = columns.count == 1 ? columns[0] : Column(name: columns[0].name, values: (0..<people.count).map(first))
      let join = people.join(holding: fields[0])
      origin = { [origins = people.origins] in join?.origin(ofRow: $0) ?? origins[$0] }
    }
  }

  private var values: [Role: TypedValues] = [:]
  private var sources: [Source] = []
  private var text = FrozenText()
  private var places: [SourceLocation] = []

  init() {}

  /// The dates of a table's records.
  package init(of people: NodeTable, text: FrozenText, places: [SourceLocation], habits: [Habits]) {
    sources = Role.ofDates.compactMap { Source($0, of: people) }
    self.text = text
    self.places = places
    var shown = places.map { _ in Habits() }
    for source in sources {
      var read = TypedValues(
        .date, sense: source.role.dateSense, count: people.count, source: { Int(source.origin($0).source) },
        givenHabits: habits, cells: Self.dates(in: source.column, text: text))
      read.keepLatest()
      for (place, habits) in read.shownHabits { shown[place].formUnion(habits) }
      values[source.role] = read
    }
    for source in sources { values[source.role]?.settle { shown[Int(source.origin($0).source)] } }
    for source in sources where source.role.dateSense == .end {
      guard let starts = values[source.role == .until ? .from : .hired] else { continue }
      values[source.role]?.openEnds(after: starts) { text[source.column[$0]] }
    }
  }

  private static func dates(in column: Column, text: FrozenText) -> TypedValues.Visitor {
    // A nested list, as in `employments.endDate`, has a date for each spell.
    let isNested = column.name.contains(".")
    let countsDays = column.name.matchKey == "shadowexpire"
    return { rows, body in
      for row in rows {
        let value = column[row]
        if value.isEmpty { continue }
        text.warm(column.dense, after: row)
        guard !countsDays else {
          date(daysSince1970: text[value]).withBytes { body(row, $0) }
          continue
        }
        body(row, text[value])
        if isNested { for cell in column.laterValues(row) { body(row, text[cell.value]) } }
      }
    }
  }

  /// A Unix account's expiry, for which -1 is never.
  private static func date(daysSince1970 text: Bytes) -> String {
    guard let days = text.wholeNumber, days > 0, days <= Int(Int32.max) else { return "never" }
    return Day(CalendarDay(daysSince1970: days))?.description ?? "never"
  }

  package mutating func clear(_ role: Role, row: Int) { values[role]?.clear(row) }

  package func values(of role: Role) -> TypedValues? { values[role] }

  /// Each record's date for a role. An open end, such as `9999-12-31`, is none.
  package func days(of role: Role) -> DayColumn { DayColumn(values: values[role]) }

  /// The same, with a guess at those that have two readings. `doubt(on:)` says whether that matters.
  package func likelyDays(of role: Role) -> DayColumn {
    guard values[role]?.unsettled.isEmpty == false else { return self.days(of: role) }
    func days(_ role: Role, under habit: Habits) -> DayColumn {
      var settled = values[role]
      settled?.settle { _ in habit }
      return DayColumn(values: settled)
    }
    func backwardCount(under habit: Habits) -> Int {
      let hired = days(.hired, under: habit)
      let left = days(.left, under: habit)
      return (0..<(values[role]?.count ?? 0)).count { left[$0] ?? .last < hired[$0] ?? .first }
    }
    return days(
      role, under: backwardCount(under: .monthFirst) < backwardCount(under: .dayFirst) ? .monthFirst : .dayFirst)
  }

  /// The error for the first date with two readings, if there is one. With a day, only for one that may be on either
  /// side of it.
  package func doubt(among roles: [Role] = Role.ofDates, on day: Day? = nil) -> DirectoryError? {
    func matters(_ cell: TypedValues.OpenCell) -> Bool {
      let both = [cell.readings.first, cell.readings.second].sorted()
      return day.map { (both[0]...both[1]).contains($0.value) } ?? true
    }
    for source in sources where roles.contains(source.role) {
      guard let cell = values[source.role]?.unsettled.first(where: matters) else { continue }
      let place = places[source.origin(cell.slot)]
      let written = Wording.quoted(text[source.column[cell.slot]].string)
      return DirectoryError(
        .invalidRequest, CellType.date.doubt(about: cell.readings, written: written, in: source.column.name),
        remedy: CellType.date.remedyForDoubt, file: place.file, line: place.line)
    }
    return nil
  }

  /// The error for a leaving date that is mistyped, of someone for whom nothing else says whether they have left.
  package func doubt(aboutUnreadableWhere matters: (_ row: Int) -> Bool) -> DirectoryError? {
    guard let source = sources.first(where: { $0.role == .left }),
      let row = values[.left]?.unreadable.first(where: {
        matters($0) && text[source.column[$0]].contains(where: \.isDigit)
      })
    else { return nil }
    let place = places[source.origin(row)]
    return DirectoryError(
      .notUnderstood, "the \(source.column.name) here is no date, so this person may have left",
      remedy: "Write it as in 2026-12-31, or empty the cell.", file: place.file, line: place.line)
  }

  package func leavesBeforeJoining(_ row: Int) -> Bool {
    let joined = [Role.hired, .rehired].compactMap { days(of: $0)[row] }.min()
    return days(of: .left)[row] ?? .last < joined ?? .first
  }

  /// The cells that are no dates.
  package var unreadable: [(row: Int, origin: Origin)] {
    sources.filter { $0.role != .snapshot }.flatMap { source in
      (values[source.role]?.unreadable ?? []).map { ($0, source.origin($0)) }
    }
  }
}

/// One role's dates, by record.
@usableFromInline package struct DayColumn: Sendable {
  package let values: TypedValues?
  @usableFromInline let firsts: [Double]

  package init(values: TypedValues?) {
    self.values = values
    firsts = values?.firsts ?? []
  }

  @inlinable @inline(__always)
  package subscript(row: Int) -> Day? {
    guard !firsts.isEmpty, !firsts[row].isNaN else { return nil }
    let day = Day(value: firsts[row])
    return day.isPlaceholder ? nil : day
  }
}
