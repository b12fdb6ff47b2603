extension Linker {
  /// Keeps what dated rows say of the nodes of one kind. `leadingRows` has the row that each row's node is made from.
  mutating func record(_ dated: DatedRows, of kind: Node.Kind, leadingRows: [Int32]) {
    let own = nodes[kind]
    func node(ofRow row: Int) -> Int { Int(own.node(ofRow: row)) - own.firstNode }
    var histories = [[Int]](repeating: [], count: tables[kind].count)
    tables[kind].periods = Array(repeating: RowPeriod(), count: tables[kind].count)
    for history in dated.histories {
      for (position, row) in history.enumerated() where !own.isMerged(row) {
        histories[node(ofRow: row)] = history
        tables[kind].periods[node(ofRow: row)] = RowPeriod(
          from: dated.days?.from[row], until: dated.days?.until[row], sequence: history.count == 1 ? 0 : position + 1,
          post: history.count == 1 || kind == .department ? 0 : dated.postNumbers[row] + 1,
          isSuperseded: leadingRows[row] != row)
      }
    }
    tables[kind].identities = own.byNode(own.identities)

    var timeline = Timeline()
    for (node, history) in histories.enumerated() {
      if history.isEmpty {
        // A department that is known only by name is always there.
        timeline.append([Timeline.Spell()])
      } else if dated.days == nil, history.count == 1 {
        // A lone spell is as its node says, to which a joined sheet may have added.
        timeline.append(workforce.timeline?[node] ?? [Timeline.Spell()])
      } else {
        timeline.append(dated.spells(of: history))
      }
    }
    if kind == .person { adopt(timeline, from: dated) } else { tables.departments.timeline = timeline }
    log.findings += dated.faults(of: own)
  }

  /// A node's standing is that of the row that it is made from, which its other rows may have helped to settle.
  private mutating func adopt(_ timeline: Timeline, from dated: DatedRows) {
    workforce.timeline = timeline
    guard !dated.evidence.workforce.standings.isEmpty else { return }
    let people = nodes.people
    workforce.standings = (0..<people.records.count).filter { !people.isMerged($0) }.map {
      dated.evidence.workforce.standings[$0]
    }
    workforce.unknownStatuses = dated.evidence.workforce.unknownStatuses
    workforce.statusValues.merge(dated.evidence.workforce.statusValues) { _, ofAllRows in ofAllRows }
  }
}

extension DatedRows {
  /// The dates that cannot be read, and the rows whose dates cannot be right.
  fileprivate func faults(of nodes: RecordNodes) -> [Finding] {
    let dates = evidence.workforce.dates
    func notice(_ name: ProblemName, row: Int, other: Int? = nil) -> Finding {
      let origins = nodes.records.origins
      return Finding(
        name: name, severity: .notice, node: nodes.node(ofRow: row), origin: origins[row],
        otherOrigin: other.map { origins[$0] })
    }
    var faults = dates.unreadable.map { notice(.unreadableDate, row: $0.row) }
    for row in 0..<nodes.records.count {
      // A change that another replaced on the same day may end on the day before.
      let endsEarly = days?.until[row].map { $0.adding(days: 1) < start(of: row) } ?? false
      if endsEarly || dates.leavesBeforeJoining(row) { faults.append(notice(.dateOrder, row: row)) }
    }
    guard let days, nodes.roles[.until] != nil else { return faults }
    for post in histories.lazy.filter({ $0.count > 1 }).flatMap(posts(in:)) {
      // Many systems end a row on the day that the next one starts.
      for (earlier, later) in zip(post, post.dropFirst()) where days.until[earlier] ?? .last > days.from[later] ?? .last
      {
        faults.append(notice(.overlappingRows, row: later, other: earlier))
      }
    }
    return faults
  }
}
