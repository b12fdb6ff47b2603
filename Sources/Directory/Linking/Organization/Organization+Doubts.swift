/// What keeps a headcount from being certain.
extension Organization {
  private static let mostPlaces = 5

  /// Throws if it cannot be told who works here. A count of everyone does not depend on that.
  package func requireHeadcount() throws {
    if scope != .everyone, let doubt = doubtAboutHeadcount { throw doubt }
  }

  /// Why it cannot be told who works here, if it cannot. Those in doubt are taken to.
  package var doubtAboutHeadcount: DirectoryError? {
    doubtAboutStatuses ?? store.workforce.dates.doubt(on: store.day)
      ?? store.workforce.dates.doubt { store.isEmployed($0) && store.workforce.standing(of: $0).employment == nil }
  }

  /// A status may be private, so the message gives the places of the values.
  private var doubtAboutStatuses: DirectoryError? {
    let workforce = store.workforce
    guard !workforce.unknownStatuses.isEmpty else { return nil }
    let doubts = workforce.standings.indices.filter(store.isEmployed).compactMap { workforce.standings[$0].doubt }
    let unknown = doubts.distinct().map { workforce.unknownStatuses[Int($0)] }
    guard let first = unknown.first else { return nil }
    let place = store.sources[first.origin]
    let places = Wording.list(unknown.map { store.sources[$0.origin].description }, most: Self.mostPlaces)
    let values = unknown.count == 1 ? "" : " (\(Wording.number(unknown.count)) values, first at \(places))"
    return DirectoryError(
      .notUnderstood,
      "the \(first.field) of \(Wording.people(doubts.count)) is not understood\(values), so they may have left",
      remedy: """
        Name the values that mean gone with \(map: "people.status.inactive=A|B"), and the others with \
        \(map: "people.status.active=C|D"). If \(first.field) is not about who works here, pass \(map: "people.status=")
        """, file: place.file, line: place.line)
  }

  /// The days of hiring and leaving that cannot be read, and so leave someone counted.
  package var noteOnUnreadableDates: String? {
    let findings = diagnosis.log.findings.filter { $0.name == .unreadableDate }.map(\.origin)
    let origins = store.people.periods.isEmpty ? store.workforce.dates.unreadable.map(\.origin) : findings
    guard !origins.isEmpty else { return nil }
    let places = Wording.list(origins.prefix(Self.mostPlaces).map { store.sources[$0].description }, of: origins.count)
    return "\(Wording.count(origins.count, "date")) of hiring or leaving cannot be read (taken as empty): \(places)"
  }

  /// The leavers who are missing from every earlier day too.
  package var noteOnUndatedLeavers: String? {
    guard hasDates, let timeline = store.workforce.timeline else { return nil }
    let count = store.statuses.indices.count { timeline[$0].isEmpty && store.status($0).contains(.left) }
    return count == 0 ? nil : "\(Wording.people(count)) marked as gone with no leaving date, and counted on no day"
  }
}
