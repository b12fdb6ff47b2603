extension Organization {
  /// Whom a directory shows and counts.
  package enum Scope {
    /// Those who work here, unless a question asks for others.
    case usual
    case employed, everyone
  }

  /// Whom its answers are about.
  public var basis: Basis { Basis(of: store, includesEveryone: scope == .everyone) }

  /// The directory of those who work here, even where a question asks for others. The rest are in no row and no count,
  /// but one whom others still report to stays above them as context.
  public func active() -> Organization { seen(on: store.day, as: .employed) }

  /// The directory with those who have left or are yet to start shown and counted too, and marked.
  public func everyone() -> Organization { seen(on: store.day, as: .everyone) }

  /// The directory of those who work here on a day, each as their rows for that day say. Someone counts on their first
  /// day and on their last.
  ///
  /// - Throws: ``DirectoryError``, if it has no dates, or a date with two readings may be on either side of the day.
  public func asOf(_ day: Day) throws -> Organization {
    var result = self
    if day != wholeStore.day {
      try requireHistory()
      if let chronicle {
        result = try Organization(chronicle.records, as: chronicle.schema, on: day).reckoned(
          by: store.conventions.reckoning)
      }
    }
    guard hasDates || form.hasDatedSheets || wholeStore.departments.timeline != nil else { throw lackOfDates }
    if let doubt = result.wholeStore.workforce.dates.doubt(on: day) { throw doubt }
    return result.seen(on: day, as: .employed)
  }

  /// An export of one day. It needs no dates.
  package func asExported(on day: Day) throws -> Organization { hasDates ? try asOf(day) : active() }

  func seen(on day: Day, as newScope: Scope) -> Organization {
    var result = self
    result.scope = newScope
    guard day != store.day || (scope == .everyone) != (newScope == .everyone) else { return result }
    let whole = wholeStore.marked(on: day)
    result.store = newScope == .everyone ? whole : whole.leavingOutTheAbsent()
    return result
  }

  /// A plan changes the rows that are in effect on one day, and leaves no others.
  package var hasLostHistory: Bool { form.hasDatedRows && chronicle == nil }

  package func requireHistory() throws {
    guard hasLostHistory else { return }
    throw DirectoryError(
      .invalidRequest, "a plan is for one day of dated rows, so the result tells of no other",
      remedy: "Choose the day first, or leave the plan out.", file: store.name)
  }

  /// Whether the source says when people came or went.
  package var hasDates: Bool { wholeStore.hasDates }

  private var lackOfDates: DirectoryError {
    DirectoryError(
      .invalidRequest, "it has no dates of hiring or leaving, and no dated rows, so it tells of no other day",
      remedy: "If it has, name their columns with \(map: "people.hired=COLUMN") and \(map: "people.left=COLUMN").",
      file: store.name)
  }
}
