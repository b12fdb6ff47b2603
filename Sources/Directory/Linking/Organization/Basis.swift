/// Whom an answer is about: the day, and how many people work here on it, have left or are yet to start.
public struct Basis: Hashable, Sendable, CustomStringConvertible {
  /// The day.
  public let day: Day
  /// Whether those who do not work here are shown and counted too.
  public let includesEveryone: Bool
  /// The people who work here, those on leave included.
  public private(set) var employedCount = 0
  /// Those of them who are on leave.
  public private(set) var onLeaveCount = 0
  /// Those of them who are contractors, from an agency or the like.
  public private(set) var contingentCount = 0
  /// The people who are yet to start.
  public private(set) var startingCount = 0
  /// The people who have left.
  public private(set) var leftCount = 0

  /// What it says of exchange rates, if amounts are converted.
  package let conversion: String?

  /// Counts the people of a store that pass a test, whether or not it leaves them out.
  package init(of store: Store, includesEveryone: Bool, where isChosen: (Int) -> Bool = { _ in true }) {
    day = store.day
    conversion = store.conventions.reckoning.rates?.statement
    self.includesEveryone = includesEveryone
    for (person, status) in store.statuses.enumerated() where status.isPerson && isChosen(person) {
      switch status.employment {
      case .left: leftCount += 1
      case .starting: startingCount += 1
      case .working, .leave:
        employedCount += 1
        if status.contains(.onLeave) { onLeaveCount += 1 }
        if status.contains(.contingent) { contingentCount += 1 }
      }
    }
  }

  /// Whether anybody has left or is yet to start.
  public var hasOthers: Bool { leftCount + startingCount > 0 }

  /// `As of 2026-12-31: 59 people work here; 3 who have left are not included`.
  public var description: String { [headcounts, conversion].compactMap(\.self).joined(separator: "; ") }

  package var headcounts: String {
    let employed = "As of \(day): \(Wording.count(employedCount, "person works", "people work")) here"
    let others = [
      leftCount == 0 ? nil : Wording.count(leftCount, "who has left", "who have left"),
      startingCount == 0 ? nil : Wording.count(startingCount, "who is yet to start", "who are yet to start"),
    ]
    guard hasOthers else { return employed }
    let verb = leftCount + startingCount == 1 ? "is" : "are"
    let outcome = includesEveryone ? "included too" : "not included"
    return "\(employed); \(others.compactMap(\.self).joined(separator: " and ")) \(verb) \(outcome)"
  }

  /// What a book, a page or a workbook says of it, if anybody does not work here. One about a part of the directory
  /// does not give the numbers of the whole.
  package func statement(isOfPart: Bool) -> String? {
    guard hasOthers || conversion != nil else { return nil }
    guard isOfPart else { return description }
    let people = "As of \(day): those who have left or are yet to start are \(includesEveryone ? "" : "not ")included"
    return [people, conversion].compactMap(\.self).joined(separator: "; ")
  }
}
