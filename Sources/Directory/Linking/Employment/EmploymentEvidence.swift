import Platform

/// All that a table says of who works here: its names, statuses and dates, made into spells for each row.
package struct EmploymentEvidence {
  package private(set) var workforce: Workforce
  /// Which rows are vacancies, assistants or contingent workers.
  package private(set) var posts: [PostStatus]
  private let hired: DayColumn
  private let rehired: DayColumn
  private var left: DayColumn
  private let contractEnd: DayColumn
  private let expires: DayColumn
  private let leavingIsDayAfter: Bool
  private let today = Day.today

  package init(
    of people: NodeTable, words: StatusWords, conventions: Conventions, text: FrozenText, sources: [SourceLocation]
  ) {
    let dates = RecordDates(of: people, text: text, places: sources, habits: conventions.habits)
    hired = dates.likelyDays(of: .hired)
    rehired = dates.likelyDays(of: .rehired)
    left = dates.likelyDays(of: .left)
    contractEnd = dates.likelyDays(of: .contractEnd)
    expires = dates.likelyDays(of: .expires)
    leavingIsDayAfter = conventions.leavingIsDayAfter
    let named = PostNames(words: words, text: text).statuses(of: people)
    let statuses = StatusEvidence(of: people, posts: named, hired: hired, left: left, words: words, text: text)
    posts = statuses.posts
    workforce = statuses.workforce
    workforce.dates = dates
    if people.fieldsOfRoles[.left]?.allSatisfy(people.weakFields.contains) == true { dropLastDaysOfThoseWhoStay() }
    let dated = Role.ofSpells.filter(people.hasValues)
    guard !workforce.standings.isEmpty || !dated.isEmpty else { return }
    workforce.timeline = workforce.standings.isEmpty && dated == [.hired] ? timelineOfHirings : timeline
  }

  private var timeline: Timeline {
    var timeline = Timeline()
    for row in posts.indices {
      addSpells(of: row, to: &timeline)
      timeline.finishNode()
    }
    return timeline
  }

  /// The same at less cost, for the many rosters that say only when people were hired.
  private var timelineOfHirings: Timeline {
    let spells = mapInParallel(posts.count) { [posts, hired] row in
      Timeline.Spell(start: posts[row].isPerson ? hired[row] ?? .first : .first)
    }
    return Timeline(oneEach: spells)
  }

  /// A last day at work is no leaving date for someone on leave. Nor is it for those who work, if most of them have one:
  /// payroll then keeps it for everybody.
  private mutating func dropLastDaysOfThoseWhoStay() {
    let working = posts.indices.filter { stated($0) == .working }
    let isKeptForAll = working.count { left[$0] ?? .last <= today }.isMost(of: working.count)
    for row in posts.indices where stated(row) == .leave || (isKeptForAll && stated(row) == .working) {
      workforce.dates.clear(.left, row: row)
    }
    left = workforce.dates.likelyDays(of: .left)
  }

  mutating func state(_ employment: Employment?, of row: Int) {
    if workforce.standings.isEmpty { workforce.standings = posts.map { _ in Workforce.Standing() } }
    workforce.standings[row].employment = employment
  }

  func stated(_ row: Int) -> Employment? { workforce.standing(of: row).employment }

  package func spells(of row: Int) -> ArraySlice<Timeline.Spell> { workforce.timeline?[row] ?? [Timeline.Spell()] }

  /// The day of the row's latest hiring.
  @inline(__always)
  func latestHiring(_ row: Int) -> Day? { rehired[row].map { max($0, hired[row] ?? .first) } ?? hired[row] }

  /// The first day after the row's contract or account has run out. A status may say that it was extended.
  @inline(__always)
  func lapse(_ row: Int) -> Day? {
    let lapse = min(contractEnd[row]?.adding(days: 1) ?? .last, expires[row] ?? .last)
    return lapse == .last || lapse <= latestHiring(row) ?? .first ? nil : lapse
  }

  /// The first day away by the row's leaving date.
  @inline(__always)
  func dayAfterLeaving(_ row: Int) -> Day? { left[row].map { leavingIsDayAfter ? $0 : $0.adding(days: 1) } }

  /// A date outweighs a status, so someone who is `Terminated` from next month is serving notice. A leaving date
  /// before the latest hiring is that of an earlier spell.
  @inline(__always)
  private func addSpells(of row: Int, to timeline: inout Timeline) {
    guard posts[row].isPerson else { return timeline.add(Timeline.Spell()) }
    let latest = latestHiring(row) ?? .first
    if let lastDay = left[row], let end = dayAfterLeaving(row) {
      let isOfEarlierSpell = lastDay < latest || (end == latest && rehired[row] == latest)
      guard isOfEarlierSpell else { return timeline.add(Timeline.Spell(start: latest, end: end)) }
      let first = min(hired[row] ?? .last, rehired[row] ?? .last)
      if first <= lastDay { timeline.add(Timeline.Spell(start: first, end: end)) }
    }
    switch stated(row) {
    case nil: timeline.add(Timeline.Spell(start: latest, end: lapse(row) ?? .last))
    case .working, .leave: timeline.add(Timeline.Spell(start: latest))
    case .starting: if latest > today { timeline.add(Timeline.Spell(start: latest)) }
    case .left:
      // Someone who is marked as gone, on no known day, was there on none.
      if let end = lapse(row), end <= today { timeline.add(Timeline.Spell(start: latest, end: end)) }
    }
  }
}
