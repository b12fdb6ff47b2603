/// What is needed to read a directory's fields, beyond their text.
package struct Conventions: Sendable {
  /// For each source, how a mapping says that it writes numbers and dates, and what its dates show.
  package var habits: [Habits] = []
  /// Further names for fields, by match key.
  package var aliases: [String: String] = [:]
  /// What the words for yes and no mean, in lower case.
  package var flags: [String: Bool] = [:]
  /// What the dates under a heading are of, if it is a heading of dates.
  package var dateSense: @Sendable (_ heading: String) -> DateSense? = { _ in nil }
  /// Whether a heading is one of pay.
  package var isOfPay: @Sendable (_ heading: String) -> Bool = { _ in false }
  /// Whether someone's values for several posts make a total, as pay, hours and commission do.
  package var addsUp: @Sendable (_ heading: String) -> Bool = { _ in false }
  /// How well a heading says where people work, the best least, if it does.
  package var rankAsSite: @Sendable (_ heading: String) -> Int? = { _ in nil }
  /// Whether a leaving date is the first day away, and not the last day employed.
  package var leavingIsDayAfter = false
  /// The day that the directory is seen on.
  package var day = Day.today
  package var reckoning = Reckoning()

  package init() {}
}
