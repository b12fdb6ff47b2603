/// Who worked here on which days, once all that the source says has been weighed. Whatever counts people asks this.
package struct Workforce: Sendable {
  /// What each person's statuses say. It is empty if the source has none.
  package var standings: [Standing] = []
  /// Each person's spells, unless the source says nothing of employment.
  package var timeline: Timeline?
  /// The days of hiring and leaving.
  package var dates = RecordDates()
  /// For each field that tells of employment, what each of its values says. One that is not understood says nil.
  package var statusValues: [Int: [String: Employment?]] = [:]
  /// The statuses that nothing explains, each where it first occurs.
  package var unknownStatuses: [(field: String, value: Extent, origin: Origin)] = []

  package init() {}

  /// What one person's statuses, flags and reason for leaving say together.
  package struct Standing: Equatable, Sendable {
    /// It is nil if they say nothing, or nothing that is understood.
    package var employment: Employment?
    /// Whether the person's account is open, if the source says.
    package var hasOpenAccount: Bool?
    /// An index into `unknownStatuses`, if such a status is all that there is to go by.
    package var doubt: Int16?

    package init(employment: Employment? = nil) { self.employment = employment }
  }

  package func standing(of person: Int) -> Standing { standings.isEmpty ? Standing() : standings[person] }

  /// The dates say who is there. The statuses say who of those is away, and who of the rest is yet to come.
  @inline(__always)
  package func employment(of person: Int, on day: Day) -> Employment {
    guard let timeline else { return .working }
    let stated = standing(of: person).employment
    if timeline.isPresent(person, on: day) { return stated == .leave ? .leave : .working }
    let startsLater = timeline[person].contains { $0.start > day }
    return startsLater || stated == .starting ? .starting : .left
  }

  /// The statuses, with each person's employment on a day.
  func marking(_ statuses: [PostStatus], on day: Day) -> [PostStatus] {
    guard let timeline else { return statuses }
    var marked = statuses
    for person in statuses.indices where !standings.isEmpty || !timeline.isPresent(person, on: day) {
      if statuses[person].isPerson { marked[person].employment = employment(of: person, on: day) }
    }
    return marked
  }
}
