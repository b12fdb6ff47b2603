/// What the dates of a column are of. To know that it has dates at all is what makes a day of `45000`.
package enum DateSense: Sendable {
  case birth, start, end, other

  /// A year of two digits is no later than this, where nothing more is known.
  private static let usualLatestYear = 2049
  /// How many years ahead a hiring may be agreed, and a contract or a career may end.
  private static let mostYearsToStart = 5
  private static let mostYearsToEnd = 40
  private static let thisYear = Day.today.year

  /// The latest year that two digits may stand for.
  var latestYear: Int {
    switch self {
    case .birth: Self.thisYear
    case .start: Self.thisYear + Self.mostYearsToStart
    case .end: Self.thisYear + Self.mostYearsToEnd
    case .other: Self.usualLatestYear
    }
  }
}
