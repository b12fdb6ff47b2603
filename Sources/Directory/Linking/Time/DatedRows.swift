/// Records of which several are about one person or department, and hold at different times.
///
/// Either each row is in effect from a day, until the next one about the same post. Or the rows have no days of their
/// own, and each is a spell: a hiring, a contract or a post, which holds while its dates and statuses say so.
struct DatedRows {
  private(set) var evidence: EmploymentEvidence
  /// The rows of each node, the earliest first.
  let histories: [[Int]]
  /// It is nil if the rows are spells.
  let days: RowDays?
  /// For each row, which of its person's posts it is about, from 0.
  private(set) var postNumbers: [Int] = []

  /// Returns nil if every row holds whenever the others about its node do.
  ///
  /// - Throws: If nothing tells days from months, as the rows in effect depend on that.
  init?(_ nodes: RecordNodes, keyed: KeyedRecords, schema: Schema) throws {
    let roles = nodes.roles
    let startsWithHiring = roles[.from]?.expression == roles[.hired]?.expression
    let isDated = roles[.until] != nil || roles[.snapshot] != nil || (roles[.from] != nil && !startsWithHiring)
    let mayBeSpells = nodes.kind == .person && (!schema.isExact || roles[.assignment] != nil)
    guard nodes.records.count > 0, try isDated || (mayBeSpells && !nodes.rowsSharingIdentities(in: keyed).isEmpty)
    else { return nil }

    let evidence = nodes.evidence(in: keyed, schema: schema)
    if isDated, let doubt = evidence.workforce.dates.doubt() { throw doubt }
    let order = RowOrdering(nodes: nodes, evidence: evidence, text: keyed.text)
    let days = isDated ? RowDays(of: nodes, dates: evidence.workforce.dates, text: keyed.text) : nil
    self.evidence = evidence
    self.days = days
    histories = try nodes.histories(in: keyed) { rows in
      days.map { order.histories(among: rows, by: $0) } ?? order.spells(among: rows)
    }
    guard isDated || schema.isExact || histories.contains(where: holdsAtDifferentTimes) else { return nil }
    postNumbers = Array(repeating: 0, count: nodes.records.count)
    for history in histories where history.count > 1 {
      let numbers = days.map { order.postNumbers(of: history, by: $0) } ?? Array(0..<history.count)
      for (row, number) in zip(history, numbers) { postNumbers[row] = number }
      if roles[.event] != nil, isDated { carryStatusesForward(in: history) }
    }
  }

  private func holdsAtDifferentTimes(_ history: [Int]) -> Bool {
    zip(history, history.dropFirst()).contains { one, other in
      evidence.spells(of: one) != evidence.spells(of: other) || evidence.lapse(one) != evidence.lapse(other)
    }
  }

  /// In a log of events, a change of pay leaves someone on leave, or gone, as they were.
  private mutating func carryStatusesForward(in history: [Int]) {
    for post in posts(in: history) {
      for (earlier, later) in zip(post, post.dropFirst()) where evidence.stated(later) == nil {
        evidence.state(evidence.stated(earlier), of: later)
      }
    }
  }

  /// The rows of each post, the earliest first.
  func posts(in history: [Int]) -> [[Int]] {
    guard history.contains(where: { postNumbers[$0] > 0 }) else { return [history] }
    return Dictionary(grouping: history) { postNumbers[$0] }.sorted { $0.key < $1.key }.map(\.value)
  }

  func start(of row: Int) -> Day { (days == nil ? evidence.latestHiring(row) : days?.from[row]) ?? .first }

  /// The position of the latest row that starts on or before the day, or before any does of the first.
  private func position(among rows: [Int], on day: Day) -> Int {
    max(0, rows.partitionPoint { start(of: $0) > day } - 1)
  }

  /// The row of each post that a node holds on a day, in the order of the file.
  func heldRows(among history: [Int], on day: Day) -> [Int] {
    posts(in: history).filter { isHeld($0, in: history, on: day) }.map { $0[position(among: $0, on: day)] }.sorted()
  }

  /// The rows that make a node on a day: those that it holds, or with none the latest.
  func rowsInEffect(among history: [Int], on day: Day) -> [Int] {
    let held = heldRows(among: history, on: day)
    return held.isEmpty ? [history[position(among: history, on: day)]] : held
  }

  /// The spells in which any of a node's posts is held.
  func spells(of history: [Int]) -> [Timeline.Spell] {
    var joined: [Timeline.Spell] = []
    for spell in posts(in: history).flatMap({ spells(of: $0, in: history) }).sorted(by: { $0.start < $1.start }) {
      guard let last = joined.last, spell.start <= last.end else {
        joined.append(spell)
        continue
      }
      joined[joined.count - 1].end = max(last.end, spell.end)
    }
    return joined
  }

  private func spells(of post: [Int], in history: [Int]) -> [Timeline.Spell] {
    var turns = [Day.first]
    for row in post {
      let own = [days?.from[row], days?.until[row]?.adding(days: 1), evidence.latestHiring(row), evidence.lapse(row)]
      turns += own.compactMap(\.self) + evidence.spells(of: row).flatMap { [$0.start, $0.end] }
    }
    var spells: [Timeline.Spell] = []
    for day in turns.sorted() where day != .last {
      let wasHeld = spells.last?.end == .last
      guard isHeld(post, in: history, on: day) != wasHeld else { continue }
      if wasHeld { spells[spells.count - 1].end = day } else { spells.append(Timeline.Spell(start: day)) }
    }
    return spells
  }

  private func isHeld(_ post: [Int], in history: [Int], on day: Day) -> Bool {
    let position = position(among: post, on: day)
    let row = post[position]
    let isInSpell = evidence.spells(of: row).contains { $0.contains(day) }
    guard let days else {
      // A status that is repeated on all of a person's contracts does not extend the earlier ones.
      return isInSpell && (row == history.last || day < evidence.lapse(row) ?? .last)
    }
    guard day <= days.until[row] ?? .last else { return false }
    guard day >= start(of: row) else {
      // A history may start later than the hiring, even with the row that ends it.
      guard row == history.first, evidence.latestHiring(row) ?? .last <= day else { return false }
      return isInSpell || (evidence.stated(row) == .left && evidence.dayAfterLeaving(row) == nil)
    }
    if let end = evidence.dayAfterLeaving(row) {
      // An active row may still have the leaving date of an earlier spell.
      return isInSpell || (end <= start(of: row) && evidence.stated(row)?.isEmployed == true)
    }
    // The row that records a leaving may take effect some days after it.
    let nextEnd = post.dropFirst(position + 1).first.flatMap(evidence.dayAfterLeaving)
    return isInSpell && !(nextEnd.map { $0 > start(of: row) && $0 <= day } ?? false)
  }
}

extension RecordNodes {
  /// What each row says of employment, before any are merged.
  func evidence(in keyed: KeyedRecords, schema: Schema) -> EmploymentEvidence {
    var table = NodeTable()
    table.origins = records.origins
    table.names = self[.name]
    table.fields = records.columns
    table.fieldsOfRoles = roles.assignments.mapValues(\.expression.columns)
    table.weakFields = roles.weakColumns
    return EmploymentEvidence(
      of: table, words: schema.statusWords, conventions: schema.conventions, text: keyed.text, sources: keyed.sources)
  }
}
