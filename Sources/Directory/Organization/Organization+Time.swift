extension Organization {
  /// The directory without the people who have gone. They are in no row and no count, but one whom others still report
  /// to stays above them as context.
  public func active() -> Organization {
    var result = self
    result.store = store.leavingOut(on: store.conventions.day) {
      store.isAbsent($0) || store.status($0).contains(.inactive)
    }
    return result
  }

  /// The directory at the close of a day: those who were hired on or before it and had not left, each as their row for
  /// that day says. Whoever is left out is so as by ``active()``.
  ///
  /// - Throws: ``DirectoryError``, if it has no dates, or nothing tells days from months.
  public func asOf(_ day: Day) throws -> Organization {
    if linkedDay != day { try requireHistory() }
    var result = self
    if let chronicle, linkedDay != day {
      result = Organization(try chronicle.draft(on: day), schema: chronicle.schema, chronicle: chronicle)
    }
    let whole = result.wholeStore
    guard let timeline = try whole.peopleTimeline() else {
      guard whole.departments.timeline != nil else { throw lackOfDates }
      result.store = whole.leavingOut(on: day) { whole.status($0).contains(.inactive) }
      return result
    }
    result.store = whole.leavingOut(on: day) { !timeline.isPresent($0, on: day) }
    return result
  }

  /// A plan changes the rows that are in effect on one day, and leaves no others.
  var hasLostHistory: Bool { form.hasDatedRows && chronicle == nil }

  func requireHistory() throws {
    guard hasLostHistory else { return }
    throw DirectoryError(
      .invalidRequest, "a plan is for one day of dated rows, so the result tells of no other",
      remedy: "Choose the day first, or leave the plan out.", file: store.name)
  }

  /// The directory with a node for each of its dated rows, if it has any.
  func everyDatedRow() throws -> Store? { try chronicle?.everyRow() }

  /// Whether the source says when people came or went.
  package var hasDates: Bool { wholeStore.hasDates }

  /// How many people are marked as gone, and are counted all the same.
  package var inactiveCount: Int {
    store.statuses.indices.count { store.status($0).contains(.inactive) && store.isCounted($0) }
  }

  /// How many people are counted, though their first day is still to come.
  package var futureHireCount: Int {
    store.futureHires.count(where: store.isCounted)
  }

  /// What the user should know about the dates, when an answer depends on them.
  package var doubtsAboutDates: [String] {
    let store = wholeStore
    guard store.hasDates else { return [] }
    let findings = diagnosis.findings + DateRule().findings(in: store)
    let unreadable = findings.filter { $0.name == .unreadableDate }.map { store.sources[$0.origin].description }
    var undated = 0
    if let timeline = try? store.peopleTimeline() {
      undated = store.nodes(of: .person).count { timeline[$0].isEmpty && store.isCounted($0) }
    }
    var notes: [String] = []
    if !unreadable.isEmpty {
      let dates = Wording.count(unreadable.count, "date")
      notes.append("\(dates) cannot be read (taken as empty): \(Wording.list(unreadable, most: 5))")
    }
    if undated > 0 {
      notes.append("\(Wording.people(undated)) marked as gone with no leaving date, and counted on no day")
    }
    return notes
  }

  var lackOfDates: DirectoryError {
    DirectoryError(
      .invalidRequest, "it has no dates of hiring or leaving, and no dated rows, so it tells of no other day",
      remedy: "If it has, name their columns with --map people.hired=COLUMN and --map people.left=COLUMN.",
      file: store.name)
  }
}
