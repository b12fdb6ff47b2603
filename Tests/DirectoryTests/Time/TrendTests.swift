import Testing

@testable import Directory
@testable import DirectoryQuery

/// A company that hires, moves and loses people for some months, and keeps its own counts.
private struct Simulation {
  struct Job {
    let person: Int
    let unit: String
    let from: Day
    var until: Day?
  }

  static let units = ["Ops", "Sales", "Water"]
  private(set) var jobs: [Job] = []
  private(set) var snapshots: [(day: Day, text: String)] = []
  private(set) var expected: [Trend.Row] = []
  /// The job of each person who is there.
  private var current: [Int: Int] = [:]
  private var personCount = 0

  init(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    var day = try #require(Day("2019-12-31"))
    for _ in 0..<30 + random.number(below: 30) {
      start(newPerson(), in: random.pick(Self.units), on: day.adding(days: -400))
    }
    photograph(on: day)
    for _ in 0..<6 {
      let first = day.adding(days: 1)
      day = first.endOfMonth
      var rows = Dictionary(
        uniqueKeysWithValues: Self.units.map {
          ($0, Trend.Row(from: first, to: day, keys: [$0], opening: count(in: $0)))
        })
      for person in 0..<personCount + random.number(below: 4) {
        let date = first.adding(days: random.number(below: day.day))
        let unit = random.pick(Self.units)
        guard let job = current[person] else {
          guard person >= personCount || random.chance(0.2) else { continue }
          start(person < personCount ? person : newPerson(), in: unit, on: date)
          rows[unit]?.joined += 1
          continue
        }
        let leaves = random.chance(0.04)
        guard leaves || (random.chance(0.1) && unit != jobs[job].unit) else { continue }
        jobs[job].until = date.adding(days: -1)
        current[person] = nil
        if leaves {
          rows[jobs[job].unit]?.left += 1
        } else {
          start(person, in: unit, on: date)
          rows[jobs[job].unit]?.movedOut += 1
          rows[unit]?.movedIn += 1
        }
      }
      for unit in Self.units { rows[unit]?.closing = count(in: unit) }
      expected += Self.units.compactMap { rows[$0] }
      photograph(on: day)
    }
  }

  private mutating func newPerson() -> Int {
    personCount += 1
    return personCount - 1
  }

  private func count(in unit: String) -> Int { current.values.count { jobs[$0].unit == unit } }

  private mutating func start(_ person: Int, in unit: String, on day: Day) {
    current[person] = jobs.count
    jobs.append(Job(person: person, unit: unit, from: day))
  }

  private mutating func photograph(on day: Day) {
    let rows = current.sorted { $0.key < $1.key }.map { "E\($0),Ana Li,\(jobs[$1].unit)\n" }
    snapshots.append((day, "Employee ID,Name,Department\n" + rows.joined()))
  }
}

@Test(arguments: 1...25)
func snapshotsAndDatedRowsGiveTheSimulationsOwnCounts(seed: Int) throws {
  let simulation = try Simulation(seed: seed)
  var random = SeededGenerator(seed: seed)
  let rows = simulation.jobs.shuffled(using: &random).map {
    "E\($0.person),Ana Li,\($0.unit),\($0.from),\($0.until ?? .last)\n"
  }
  let history = try read("Employee ID,Name,Department,Effective Start Date,Effective End Date\n" + rows.joined())
  let snapshots = simulation.snapshots.map { day, text in Trend.Snapshot(name: "\(day)", day: day) { try read(text) } }
  let days = simulation.snapshots.map(\.day)

  #expect(try Trend(snapshots: snapshots, rows: ["department"]).rows == simulation.expected)
  for organization in [history, try history.readBack(from: .json)] {
    let trend = try Trend(
      of: organization, from: days[0].adding(days: 1), to: days[days.count - 1], rows: ["department"])
    #expect(trend.rows == simulation.expected)
    #expect(
      try trend.totals.map(\.closing) == days.dropFirst().map { try Statistics(of: organization.asOf($0)).peopleCount })
  }

  // In a quarter people come and go unseen by its ends, and under a condition they move in and out of sight.
  let selection = Selection(conditions: [.field("department", differsFrom: "Ops")])
  let quarters = try Trend(
    of: history, from: days[0].adding(days: 1), to: days[days.count - 1], every: .quarter, selection: selection)
  #expect(quarters.rows.allSatisfy { $0.opening + $0.joined - $0.left + $0.movedIn - $0.movedOut == $0.closing })
  let whole = try Trend(of: history, from: days[0].adding(days: 1), to: days[days.count - 1], every: .year).rows[0]
  #expect(
    [whole.joined, whole.left] == [
      simulation.expected.map(\.joined).reduce(0, +), simulation.expected.map(\.left).reduce(0, +),
    ])
}

private func trend(ofSizes sizes: [Int]) throws -> Trend {
  let snapshots = try sizes.enumerated().map { month, size in
    Trend.Snapshot(name: "month \(month + 1)", day: try #require(Day(year: 2020, month: month + 1, day: 1))) {
      try read("id,name,title\n" + (0..<size).map { "\($0),Ana Li,Clerk\n" }.joined())
    }
  }
  return try Trend(snapshots: snapshots)
}

@Test func aSnapshotThatIsCutOffIsNoWaveOfLeavers() throws {
  let cut = try trend(ofSizes: [100, 90, 101, 102, 40])
  #expect(cut.rows.map { [$0.joined, $0.left] } == [[1, 0], [1, 0]])
  #expect(cut.notes.map { $0.prefix(21) } == ["month 2 looks cut off", "month 5 looks cut off"])
}

@Test func aLossThatTheNextSnapshotConfirmsIsReal() throws {
  let real = try trend(ofSizes: [100, 60, 61])
  #expect(real.rows.map { [$0.joined, $0.left] } == [[0, 40], [1, 0]])
  #expect(real.notes == [])
}

@Test func aTrendIsATableWithSparklines() throws {
  let trend = try Trend(
    of: try read(roster), from: Day("2019-01-01"), to: try #require(Day("2020-12-31")), every: .year, rows: ["site"])
  #expect(
    try trend.report.text() == """
      Headcount from 2019-01-01 to 2020-12-31  ▁██

      To          Opening  Joined  Left  Closing  Turnover  Annualised
      2019-12-31        4       1     0        5     0.00%       0.00%
      2020-12-31        5       1     1        5    20.00%      20.00%
      All               4       2     1        5    21.43%      10.71%

      site   Opening  Joined  Left  Closing  Turnover  Annualised
      Leeds        2       1     1        2    50.00%      25.00%  ▅▅▅
      Lyon         2       1     0        3     0.00%       0.00%  ▁██

      Turnover is leavers as a percentage of the mean headcount, at the opening and at each close.

      """)
}
