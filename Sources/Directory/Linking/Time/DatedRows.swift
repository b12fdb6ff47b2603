/// Records that are a history: several rows for one person or department, each in effect from a day.
struct DatedRows: Sendable {
  private let from: DayColumn
  private let until: DayColumn
  private let hired: DayColumn
  private let left: DayColumn
  /// The rows of each node together, the earliest first, and where each node's end.
  private var rows: [Int32] = []
  private var bounds = [0]
  /// What each row's status says, and whether it says anything.
  private var isMarkedGone: [Bool] = []
  private let statusColumn: Column
  let unreadable: [(row: Int, origin: Origin)]

  /// Returns nil if the records are not dated.
  ///
  /// - Throws: If nothing tells days from months, as the rows in effect depend on that.
  init?(_ nodes: RecordNodes, keyed: KeyedRecords, schema: Schema) throws {
    let roles = nodes.roles
    guard roles[.from] != nil || roles[.until] != nil, nodes.records.count > 0 else { return nil }
    let sources = try Role.ofDates.filter { roles[$0] != nil }.map { role in
      RecordDates.Source(role: role, column: try keyed.values(of: roles[role], in: nodes.kind)) {
        [origins = nodes.records.origins] in origins[$0]
      }
    }
    let dates = RecordDates(
      sources, count: nodes.records.count, text: keyed.text, places: keyed.sources, habits: schema.conventions.habits)
    if let doubt = dates.doubt() { throw doubt }
    from = dates.days(of: .from)
    until = dates.days(of: .until)
    hired = dates.days(of: .hired)
    left = dates.days(of: .left)
    unreadable = dates.unreadable
    statusColumn = nodes[nodes.roles[.status] == nil ? .active : .status]
    if nodes.kind == .person {
      isMarkedGone = StatusStep(words: schema.statusWords, text: keyed.text).statuses(of: nodes).map {
        $0.contains(.inactive)
      }
    }
    try group(nodes, keyed: keyed)
  }

  private mutating func group(_ nodes: RecordNodes, keyed: KeyedRecords) throws {
    let text = keyed.text
    let key = nodes.roles.key(.identity) ?? nodes.roles.key(.id)
    let repeats = try key.map { try keyed.resolver(for: $0, in: nodes.kind).exact.rowsByDuplicateKey } ?? [:]
    let identities = nodes.identities
    let sequences = nodes[.sequence]
    let names = nodes[.name]
    var isPlaced = [Bool](repeating: false, count: nodes.records.count)
    for row in isPlaced.indices where !isPlaced[row] {
      guard var own = repeats[Int32(row)]?.map(Int.init), !NearMiss.isMarker(text[identities[row]]) else {
        rows.append(Int32(row))
        bounds.append(rows.count)
        continue
      }
      for member in own { isPlaced[member] = true }
      // With nothing else to go by, one day's changes are in the order of the file, which may run backwards.
      if start(of: own[0]) > start(of: own[own.count - 1]) { own.reverse() }
      func rank(_ row: Int) -> (Day, Int, Day) {
        (start(of: row), text[sequences[row]].wholeNumber ?? 0, until[row] ?? .last)
      }
      own.sort { rank($0) < rank($1) }
      // Two people may have been given one id. Their rows then start on one day.
      let areSeveral = zip(own, own.dropFirst()).contains {
        rank($0) == rank($1) && !MatchKey.namesAgree(text[names[$0]], text[names[$1]])
      }
      let persons =
        areSeveral ? Dictionary(grouping: own) { text[names[$0]].string }.values.sorted { $0[0] < $1[0] } : [own]
      for person in persons {
        rows += person.map(Int32.init)
        bounds.append(rows.count)
      }
    }
  }

  private func start(of row: Int) -> Day { from[row] ?? .first }

  private var histories: some Collection<ArraySlice<Int32>> {
    (1..<bounds.count).lazy.map { rows[bounds[$0 - 1]..<bounds[$0]] }
  }

  /// The latest row that starts on or before the day, or before any does the first.
  private func row(among history: ArraySlice<Int32>, on day: Day) -> Int {
    Int(history[max(history.startIndex, history.partitionPoint { start(of: Int($0)) > day } - 1)])
  }

  /// For each row, the row of the same node that is in effect on a day.
  func rowsInEffect(on day: Day) -> [Int32] {
    var current = rows
    for history in histories {
      let inEffect = Int32(row(among: history, on: day))
      for row in history { current[Int(row)] = inEffect }
    }
    return current
  }

  func periods(inEffect: [Int32]) -> [RowPeriod] {
    var periods = [RowPeriod](repeating: RowPeriod(), count: rows.count)
    for history in histories {
      for (position, row) in history.lazy.map(Int.init).enumerated() {
        periods[row] = RowPeriod(
          from: from[row], until: until[row], sequence: history.count == 1 ? 0 : position + 1,
          isSuperseded: inEffect[row] != row)
      }
    }
    return periods
  }

  /// The spells of each node, where `node` numbers the nodes from 0.
  func timeline(count: Int, node: (_ row: Int) -> Int) -> Timeline {
    var ordered = [ArraySlice<Int32>](repeating: [], count: count)
    for history in histories { ordered[node(Int(history[history.startIndex]))] = history }
    var timeline = Timeline()
    for history in ordered { timeline.append(spells(of: history)) }
    return timeline
  }

  private func spells(of history: ArraySlice<Int32>) -> [Timeline.Spell] {
    var days = [Day.first]
    for row in history.lazy.map(Int.init) {
      for day in [from[row], until[row]?.adding(days: 1), hired[row], left[row]] { if let day { days.append(day) } }
    }
    var spells: [Timeline.Spell] = []
    for day in history.isEmpty ? [] : days.sorted() {
      let wasPresent = spells.last?.end == .last
      guard isPresent(history, on: day) != wasPresent else { continue }
      if wasPresent { spells[spells.count - 1].end = day } else { spells.append(Timeline.Spell(start: day)) }
    }
    return spells
  }

  private func isPresent(_ history: ArraySlice<Int32>, on day: Day) -> Bool {
    let position = max(history.startIndex, history.partitionPoint { start(of: Int($0)) > day } - 1)
    let row = Int(history[position])
    // A history may start later than the hiring.
    let opening = position == history.startIndex ? hired[row] ?? start(of: row) : start(of: row)
    guard opening <= day, day <= until[row] ?? .last else { return false }

    // The row that records a leaving may take effect on the day after it.
    let next = position + 1 < history.endIndex ? Int(history[position + 1]) : row
    let isGone = !isMarkedGone.isEmpty && isMarkedGone[row]
    guard let leaving = left[row] ?? left[next].flatMap({ $0 >= opening ? $0 : nil }) else { return !isGone }
    let isMarkedActive = !isGone && !statusColumn[row].isEmpty
    let isRehired = leaving < hired[row] ?? .first || (leaving < start(of: row) && isMarkedActive)
    return isRehired ? !isGone : day < leaving
  }

  /// The rows whose dates cannot be right, each with the row that it is at odds with.
  var faults: [(name: ProblemName, row: Int, other: Int)] {
    var faults: [(name: ProblemName, row: Int, other: Int)] = []
    for history in histories {
      for row in history.lazy.map(Int.init) {
        // A change that another replaced on the same day may end on the day before.
        let endsEarly = until[row].map { $0.adding(days: 1) < start(of: row) } ?? false
        if endsEarly || left[row] ?? .last < hired[row] ?? .first { faults.append((.dateOrder, row, row)) }
      }
      for (earlier, later) in zip(history.lazy.map(Int.init), history.dropFirst().lazy.map(Int.init)) {
        guard until.values != nil || from[earlier] == hired[earlier], let begins = from[later] else { continue }
        // Many systems end a row on the day that the next one starts.
        if (until.values == nil ? left[earlier] : until[earlier]) ?? .last > begins {
          faults.append((.overlappingRows, later, earlier))
        }
      }
    }
    return faults
  }
}

extension RecordNodes {
  /// What makes rows of different dates one node.
  var identities: Column { self[roles[.identity] == nil ? .id : .identity] }
}
