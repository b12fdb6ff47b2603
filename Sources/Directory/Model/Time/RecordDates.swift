/// The dates that some records have for the roles of time. A column that cannot tell days from months by itself follows
/// the others of its file, since one system wrote them all.
struct RecordDates: Sendable {
  /// A role's cells, and where each record's was written.
  struct Source: Sendable {
    let role: Role
    let column: Column
    let origin: @Sendable (Int) -> Origin
  }

  private var values: [Role: TypedValues] = [:]
  private let sources: [Source]
  private let text: FrozenText
  private let places: [SourceLocation]

  init(_ sources: [Source], count: Int, text: FrozenText, places: [SourceLocation], habits: [Habits]) {
    self.sources = sources
    self.text = text
    self.places = places
    var shown = places.map { _ in Habits() }
    for source in sources {
      let read = TypedValues(
        .date, count: count, source: { Int(source.origin($0).source) }, givenHabits: habits,
        cells: { rows, body in
          for row in rows where !source.column[row].isEmpty { body(row, text[source.column[row]]) }
        })
      for (place, habits) in read.shownHabits { shown[place].formUnion(habits) }
      values[source.role] = read
    }
    for source in sources { values[source.role]?.settle { shown[Int(source.origin($0).source)] } }
  }

  func values(of role: Role) -> TypedValues? { values[role] }

  /// Each record's date for a role. An open end, such as `9999-12-31`, is none.
  func days(of role: Role) -> DayColumn { DayColumn(values: values[role]) }

  /// The error for the first date with two readings, if there is one.
  func doubt(among roles: [Role] = Role.ofDates) -> DirectoryError? {
    for source in sources where roles.contains(source.role) {
      guard let cell = values[source.role]?.unsettled.first else { continue }
      let place = places[source.origin(cell.slot)]
      let written = Wording.quoted(text[source.column[cell.slot]].string)
      return DirectoryError(
        .invalidRequest, CellType.date.doubt(about: cell.readings, written: written, in: source.column.name),
        remedy: CellType.date.remedyForDoubt, file: place.file, line: place.line)
    }
    return nil
  }

  /// The cells that are no dates.
  var unreadable: [(row: Int, origin: Origin)] {
    sources.flatMap { source in
      (values[source.role]?.unreadable ?? []).map { ($0, source.origin($0)) }
    }
  }
}

/// One role's dates, by record.
struct DayColumn: Sendable {
  let values: TypedValues?

  @inline(__always)
  subscript(row: Int) -> Day? { values?.day(row).flatMap { $0.isPlaceholder ? nil : $0 } }
}

extension RecordDates {
  /// The days on which the people of a table were hired and left.
  init(of people: NodeTable, text: FrozenText, places: [SourceLocation], habits: [Habits]) {
    let sources = [Role.hired, .left].compactMap { role -> Source? in
      guard let fields = people.fieldsOfRoles[role] else { return nil }
      let columns = fields.map { people.fields[$0] }
      var column = columns[0]
      if columns.count > 1 {
        let merged = (0..<people.count).map { row in columns.first { !$0[row].isEmpty }?[row] ?? .empty }
        column = Column(name: column.name, values: merged)
      }
      let join = people.join(holding: fields[0])
      return Source(role: role, column: column) { [origins = people.origins] in join?.origin(ofRow: $0) ?? origins[$0] }
    }
    self.init(sources, count: people.count, text: text, places: places, habits: habits)
  }
}
