/// A workbook's sheets that each list the staff of one month or year: `Sep 2026`, `Staff 2025`, `October`.
struct MonthSheets {
  /// In the order of their tabs.
  let tables: [Int]
  /// The last day of each. It is empty if they name no year.
  private let days: [Day]
  /// Whether they can be snapshots, which takes a year and ids.
  let makeHistory: Bool
  let latest: Int

  private static let column = "#snapshot"
  /// More than this share of one sheet's people are on the next, and the other way round.
  private static let stayingShare = 0.5
  /// Tabs that run from new to old go back by no more than a quarter at a time.
  private static let longestStepBack = 3

  init?(among candidates: [Int], in named: NamedTables) {
    let sheets = candidates.filter { named.isSheet($0) && !named.isOfLeavers($0) }
    guard sheets.count > 1 else { return nil }
    let tables = Self.longestSeries(among: sheets, in: named)
    guard tables.count > 1 else { return nil }
    func evidence(_ index: Int) -> TableEvidence { TableEvidence(fields: named.tables[index].fields(in: named.text)) }
    let evidences = tables.map(evidence)
    guard zip(evidences, evidences.dropFirst()).allSatisfy(Self.listMuchTheSame) else { return nil }
    // Beside a full list of the same people, they are about something else, such as each year's courses.
    let largestCount = tables.map { named.tables[$0].count }.max() ?? 0
    let fuller = Set(sheets).subtracting(tables).filter { named.tables[$0].count >= largestCount }
    guard !fuller.contains(where: { Self.share(of: evidences[0], in: evidence($0)) > Self.stayingShare }) else {
      return nil
    }
    let names = tables.map { named.tables[$0].name }
    let days = names.compactMap { Day(inName: $0) }
    self.tables = tables
    self.days = Set(days).count == tables.count ? days : []
    makeHistory = !self.days.isEmpty && evidences[0].fields.own(.id).contains { !$0.isHeadedAsCounter }
    latest = tables[Self.positionOfLatest(days: self.days, names: names)]
  }

  /// Gives each row the day of its sheet.
  func addDays(to named: inout NamedTables) throws {
    guard makeHistory else { return }
    for (index, day) in zip(tables, days) {
      try named.tables[index].addColumn(Self.column, allHolding: "\(day)", text: &named.text)
    }
  }

  /// The most sheets whose names differ only in their period: `Promotions Apr 2026` is not one with `Staff Jan 2026`. Of
  /// two such series, the first.
  private static func longestSeries(among sheets: [Int], in named: NamedTables) -> [Int] {
    let series = Dictionary(grouping: sheets.filter { namesPeriod(named.tables[$0].name) }) { index in
      HeadingWords(named.tables[index].name).words.filter { !isOfPeriod($0) }
    }
    let inOrder = series.values.sorted { $0[0] < $1[0] }
    return inOrder.ranked { -Double($0.count) }.first ?? []
  }

  private static func namesPeriod(_ name: String) -> Bool {
    HeadingWords(name).words.contains {
      MonthNames.month(named: $0) != nil || ($0.count >= "2026".count && Int($0) != nil)
    }
  }

  private static func isOfPeriod(_ word: String) -> Bool { Int(word) != nil || MonthNames.month(named: word) != nil }

  private static func listMuchTheSame(_ one: TableEvidence, _ other: TableEvidence) -> Bool {
    min(share(of: one, in: other), share(of: other, in: one)) > stayingShare
  }

  private static func share(of one: TableEvidence, in other: TableEvidence) -> Double {
    guard let names = one.mainName, let otherNames = other.mainName else { return 0 }
    return names.share(in: [otherNames])
  }

  /// A sheet for a month to come is a plan. With no years, the tabs run in order, one way or the other.
  private static func positionOfLatest(days: [Day], names: [String]) -> Int {
    if let last = days.filter({ $0 <= Day.today.endOfMonth }).max() ?? days.min() {
      return days.firstIndex(of: last) ?? 0
    }
    let months = names.compactMap { HeadingWords($0).words.lazy.compactMap(MonthNames.month(named:)).first }
    let runsBack = months.count > 1 && (1...longestStepBack).contains((months[0] - months[1] + 12) % 12)
    return runsBack ? 0 : names.count - 1
  }
}
