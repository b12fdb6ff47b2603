/// How the headcount changed, period by period. Only those who work here count, and someone leaves on the day after
/// their last.
///
/// Every row adds up: opening + joined − left + moved in − moved out = closing.
public struct Trend: Sendable {
  /// The length of a period. Periods end with the calendar's, or with those of the directory's fiscal year.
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
    package func end(around day: Day, in year: FiscalYear) -> Day {
      year.start(ofMonth: (year.month(of: day) / months + 1) * months - 1)?.endOfMonth ?? .last
    }

    /// The first day of the period so many before the one that a day is in.
    package func start(_ count: Int, before day: Day, in year: FiscalYear) -> Day {
      year.start(ofMonth: (year.month(of: day) / months - count) * months) ?? .first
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

    /// The value of each measure at the close.
    public internal(set) var values: [PivotTable.Value] = []
    /// The headcount that its turnover is over, if not the mean of opening and closing: over several periods, or for a
    /// reason for leaving.
    var base: Double?

    /// Leavers as a percentage of the mean headcount, to two places. There is none if people left a group that was
    /// always empty.
    public var turnover: Double? { percentage(over: 1) }
    /// The turnover of a whole year that went on so.
    public var annualised: Double? { percentage(over: from.years(until: to.adding(days: 1))) }

    private func percentage(over years: Double) -> Double? {
      guard left > 0 else { return 0 }
      let exposure = (base ?? Double(opening + closing) / 2) * years
      return exposure > 0 ? (Double(left) * 10_000 / exposure).rounded() / 100 : nil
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

  /// What is worked out at each close.
  public let measures: [PivotTable.Measure]

  let selection: Selection
  package let minimumGroup: Int?
  /// They are known from the first directory that is seen.
  private(set) var leaverFields: LeaverFields?
  private var groups = GroupNumbers()
  private var notesOnValues: [String] = []
  /// The rows of each group, in the order of their keys.
  private(set) var rowsByGroup: [[Row]] = []

  init(rowFields: [String], selection: Selection, values: [PivotTable.Measure], minimumGroup: Int?) {
    measures = values
    self.minimumGroup = minimumGroup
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
  ///   - values: What to work out at each close. `minimumGroup` withholds those of small groups.
  /// - Throws: ``DirectoryError``, if there are no dates, a field is unknown, or `from` is after `to`.
  public init(
    of organization: Organization, from: Day? = nil, to: Day = .today, every interval: Interval = .month,
    rows: [String] = [], selection: Selection = Selection(), values: [PivotTable.Measure] = [], minimumGroup: Int? = nil
  ) throws {
    self.init(rowFields: rows, selection: selection, values: values, minimumGroup: minimumGroup)
    leaverFields = LeaverFields(among: rows, in: organization)
    let year = organization.store.conventions.reckoning.fiscalYear
    try organization.requireHistory()
    let first = from ?? interval.start(interval.usualCount - 1, before: to, in: year)
    guard first <= to else {
      throw DirectoryError(
        .invalidRequest, "the trend would start on \(first), after its end on \(to)", remedy: "Swap the two days.")
    }
    try Limit.periods.check(((to.year - first.year) * 12 + to.month - first.month) / interval.months + 1)
    if let doubt = organization.store.workforce.dates.doubt() { throw doubt }
    notes = [organization.noteOnUnreadableDates, organization.noteOnUndatedLeavers].compactMap(\.self)
    var previous = try census(of: organization.asOf(first.adding(days: -1)), on: first.adding(days: -1))
    while previous.day < to {
      let day = min(to, interval.end(around: previous.day.adding(days: 1), in: year))
      let next = try census(of: organization.asOf(day), on: day)
      try add(from: previous, to: next, partners: next.partners(in: previous))
      previous = next
    }
    finish()
  }

  mutating func census(of organization: Organization, on day: Day) throws -> Census {
    try organization.requireHeadcount()
    let fields = leaverFields ?? LeaverFields(among: rowFields, in: organization)
    leaverFields = fields
    let question = Census.Question(fields: fields, selection: selection, measures: measures, minimumGroup: minimumGroup)
    let census = try Census(of: organization, on: day, answering: question, groups: &groups)
    notes = (notes + census.notes).distinct()
    return census
  }

  /// Adds the period between two censuses.
  mutating func add(from old: Census, to new: Census, partners: [Int32]) throws {
    var tally = try PeriodTally(from: old, to: new, groups: groups)
    try tally.count(partners: partners)
    groups = tally.groups
    totals.append(tally.total)
    // The same people lack a value on most days, so only the last day with any such note is told of.
    if !new.notesOnValues.isEmpty { notesOnValues = new.notesOnValues.map { "on \(new.day), \($0)" } }
    guard !rowFields.isEmpty else { return }
    rows += tally.rows
    try Limit.pivotCells.check(rows.count)
  }

  /// Puts the groups in order, now that all are known.
  mutating func finish() {
    let byKeys = Dictionary(grouping: rows, by: \.keys)
    rowsByGroup = groups.sortedKeys.compactMap { byKeys[$0] }
    rows = rowFields.isEmpty ? totals : rowsByGroup.joined().sorted { $0.to < $1.to }
    notes += notesOnValues
  }

  /// Whether its rows split the leavers, and not the headcount.
  package var splitsLeavers: Bool { leaverFields?.positions.isEmpty == false }
}
