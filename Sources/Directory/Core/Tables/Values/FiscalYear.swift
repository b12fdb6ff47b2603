/// Years that start with some month, and are named for the calendar year in which they end.
package struct FiscalYear: Hashable, Sendable {
  /// How many months it is ahead of the calendar.
  private let lead: Int

  package static let calendar = FiscalYear(startingIn: 1)

  package static let monthNames = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december",
  ]

  package init(startingIn month: Int) {
    precondition((1...12).contains(month), "there is no such month")
    lead = (13 - month) % 12
  }

  /// Reads `4`, `April` or `apr`.
  package init(parsing text: String) throws {
    let named = Self.monthNames.firstIndex { text.count >= 3 && $0.hasPrefix(text.lowercased()) }
    guard let month = named.map({ $0 + 1 }) ?? Int(text), (1...12).contains(month) else {
      throw DirectoryError(
        .invalidRequest, "a fiscal year cannot start in \(Wording.quoted(text))", remedy: "Give a month, as 4 or April."
      )
    }
    self.init(startingIn: month)
  }

  /// The month of a day, counted from the start of fiscal year 0.
  package func month(of day: Day) -> Int { day.year * 12 + day.month - 1 + lead }

  /// The first day of a month that is counted so.
  package func start(ofMonth month: Int) -> Day? {
    Day(year: (month - lead) / 12, month: (month - lead) % 12 + 1, day: 1)
  }

  package func year(of day: Day) -> Int { month(of: day) / 12 }

  /// From 1.
  package func quarter(of day: Day) -> Int { month(of: day) % 12 / 3 + 1 }
}
