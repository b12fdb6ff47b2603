/// The first and the last day on which each of some rows is in effect.
struct RowDays {
  private(set) var from: [Day?]
  private(set) var until: [Day?]
  /// Whether the source says when a row ends. If not, the next row ends it.
  let hasEnds: Bool

  init(of nodes: RecordNodes, dates: RecordDates, text: FrozenText) {
    let rows = 0..<nodes.records.count
    hasEnds = nodes.roles[.until] != nil || nodes.roles[.snapshot] != nil
    let firstDays = dates.days(of: .from)
    let lastDays = dates.days(of: .until)
    from = rows.map { firstDays[$0] }
    until = rows.map { lastDays[$0] }
    if nodes.roles[.snapshot] != nil { read(snapshots: nodes[.snapshot], as: dates.days(of: .snapshot), text: text) }
  }

  /// A snapshot holds until the next one, so whoever is not in that has left. `2026-01` is that month's end.
  private mutating func read(snapshots: Column, as days: DayColumn, text: FrozenText) {
    let today = Day.today
    var seen = TextSet()
    var named: [Day?] = []
    snapshots.forEachFirstValue { row, value in
      let (number, isNew) = seen.insert(mostlyRepeated: text[value])
      if isNew { named.append(Day(endOfPeriod: text[value]).map { min($0, today) }) }
      // Of `2026 01` in two columns, the dates know only the first.
      let opensWithYear = text[value].firstIndex(of: .space) == "2026".count
      from[row] = opensWithYear ? named[number] ?? days[row] : days[row] ?? named[number]
    }
    let taken = Set(from.compactMap(\.self)).sorted()
    let ends = Dictionary(uniqueKeysWithValues: zip(taken, taken.dropFirst().map { $0.adding(days: -1) }))
    until = from.map { $0.flatMap { ends[$0] } }
  }
}
