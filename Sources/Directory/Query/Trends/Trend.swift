/// How the headcount changed, period by period. Only those who work here count, and someone leaves on the day after
/// their last.
///
/// Every row adds up: opening + joined − left + moved in − moved out = closing.
public struct Trend: Sendable {
  /// The length of a period. Periods end with the calendar's.
  public struct Interval: Hashable, Sendable {
    package let name: String
    let months: Int
    /// How many periods a trend has, unless it is told when to start.
    let usualCount: Int

    /// Calendar months.
    public static let month = Interval(name: "month", months: 1, usualCount: 12)
    /// Quarters that end in March, June, September and December.
    public static let quarter = Interval(name: "quarter", months: 3, usualCount: 8)
    /// Calendar years.
    public static let year = Interval(name: "year", months: 12, usualCount: 5)

    package static let all: [Interval] = [.month, .quarter, .year]

    /// The last day of the period that a day is in.
    package func end(around day: Day) -> Day {
      Day(year: day.year, month: (day.month + months - 1) / months * months, day: 1)?.endOfMonth ?? day
    }

    /// The first day of the period so many before the one that a day is in.
    func start(_ count: Int, before day: Day) -> Day {
      let month = ((day.year * 12 + day.month - 1) / months - count) * months
      return Day(year: month / 12, month: month % 12 + 1, day: 1) ?? .first
    }
  }

  /// The figures of one group in one period.
  public struct Row: Hashable, Sendable {
    /// The period's first day.
    public internal(set) var from: Day
    /// The period's last day.
    public internal(set) var to: Day
    /// The group's value of each field.
    public internal(set) var keys: [String] = []
    /// The people at the close of the day before the period.
    public internal(set) var opening = 0
    /// Those who came to the organisation, or came back.
    public internal(set) var joined = 0
    /// Those who left the organisation.
    public internal(set) var left = 0
    /// Those who came from another group.
    public internal(set) var movedIn = 0
    /// Those who went to another group.
    public internal(set) var movedOut = 0
    /// The people at the close of the period's last day.
    public internal(set) var closing = 0

    /// Leavers as a percentage of the mean of opening and closing, to two places. There is none if people left a group
    /// that was empty at both ends.
    public var turnover: Double? {
      guard left > 0 else { return 0 }
      return opening + closing == 0 ? nil : (Double(left) * 20_000 / Double(opening + closing)).rounded() / 100
    }
  }

  /// The fields that people are grouped by.
  public let rowFields: [String]
  /// The figures of each group that had anybody, by period and then in the natural order of the keys.
  public private(set) var rows: [Row] = []
  /// The figures of the whole selection in each period, in which a person counts once.
  public private(set) var totals: [Row] = []
  /// What was left out and why, for people to read.
  public internal(set) var notes: [String] = []

  let selection: Selection
  private var groups = GroupNumbers()
  /// The rows of each group, in the order of their keys.
  private(set) var rowsByGroup: [[Row]] = []

  init(rowFields: [String], selection: Selection) {
    self.rowFields = rowFields
    // Each day has nodes of its own.
    var byName = selection
    if let node = byName.rootNode.take() { byName.root = node.kindAndID }
    self.selection = byName
  }

  /// The trend that a directory's own dates tell, in O(n) for each period.
  ///
  /// - Parameters:
  ///   - from: The first day. By default the trend covers a year of months, two of quarters, or five years.
  ///   - rows: The fields to group by. Without dated rows, each person has today's values throughout.
  /// - Throws: ``DirectoryError``, if there are no dates, a field is unknown, or `from` is after `to`.
  public init(
    of organization: Organization, from: Day? = nil, to: Day = .today, every interval: Interval = .month,
    rows: [String] = [], selection: Selection = Selection()
  ) throws {
    self.init(rowFields: rows, selection: selection)
    try organization.requireHistory()
    let first = from ?? interval.start(interval.usualCount - 1, before: to)
    guard first <= to else {
      throw DirectoryError(
        .invalidRequest, "the trend would start on \(first), after its end on \(to)", remedy: "Swap the two days.")
    }
    try Limit.periods.check(((to.year - first.year) * 12 + to.month - first.month) / interval.months + 1)
    if let doubt = organization.store.workforce.dates.doubt() { throw doubt }
    notes = [organization.noteOnUnreadableDates, organization.noteOnUndatedLeavers].compactMap(\.self)
    var previous = try census(of: organization.asOf(first.adding(days: -1)), on: first.adding(days: -1))
    while previous.day < to {
      let day = min(to, interval.end(around: previous.day.adding(days: 1)))
      let next = try census(of: organization.asOf(day), on: day)
      try add(from: previous, to: next, partners: next.partners(in: previous))
      previous = next
    }
    finish()
  }

  mutating func census(of organization: Organization, on day: Day) throws -> Census {
    try organization.requireHeadcount()
    let census = try Census(of: organization, on: day, rows: rowFields, selection: selection, groups: &groups)
    notes = (notes + census.notes).distinct()
    return census
  }

  /// Adds the period between two censuses.
  mutating func add(from old: Census, to new: Census, partners: [Int32]) throws {
    var tally = PeriodTally(from: old, to: new)
    try tally.count(partners: partners, rows: rowFields, selection: selection, groups: &groups)
    totals.append(tally.total)
    guard !rowFields.isEmpty else { return }
    for (group, var row) in tally.byGroup.enumerated() where row.opening + row.joined + row.movedIn > 0 {
      row.keys = groups.keys[group]
      rows.append(row)
    }
    try Limit.pivotCells.check(rows.count)
  }

  /// Puts the groups in order, now that all are known.
  mutating func finish() {
    let byKeys = Dictionary(grouping: rows, by: \.keys)
    rowsByGroup = groups.sortedKeys.compactMap { byKeys[$0] }
    rows = rowFields.isEmpty ? totals : rowsByGroup.joined().sorted { $0.to < $1.to }
  }
}
