extension Trend {
  /// An export of one day.
  public struct Snapshot {
    /// What notes call it.
    public let name: String
    /// The day at whose close it was taken.
    public let day: Day
    package let read: () throws -> Organization

    /// `read` is called when its turn comes, and perhaps a second time.
    public init(name: String, day: Day, read: @escaping () throws -> Organization) {
      self.name = name
      self.day = day
      self.read = read
    }
  }

  /// The trend between snapshots, of which only two are kept at once.
  ///
  /// One that looks cut off is left out, with a note, unless the next one lacks the same people.
  ///
  /// - Throws: ``DirectoryError``, if fewer than two can be used, or a field is unknown; and whatever reading throws.
  public init(
    snapshots: [Snapshot], rows: [String] = [], selection: Selection = Selection(), values: [PivotTable.Measure] = [],
    minimumGroup: Int? = nil
  ) throws {
    self.init(rowFields: rows, selection: selection, values: values, minimumGroup: minimumGroup)
    try Limit.periods.check(snapshots.count)
    let ordered = snapshots.sorted { $0.day < $1.day }
    var previous: Census?
    // A snapshot that has lost too many people waits here until the next one speaks for it or against it.
    var suspect: Snapshot?
    for snapshot in ordered {
      guard var census = try census(of: snapshot) else { continue }
      guard var old = previous.take() else {
        previous = census
        continue
      }
      var partners = census.partners(in: old)
      if let waiting = suspect.take() {
        if Self.looksCutOff(partners: partners, since: old) {
          // The two take turns, so that only two are kept.
          census = try self.census(of: waiting) ?? census
          try add(from: old, to: census, partners: census.partners(in: old))
          old = census
          census = try self.census(of: snapshot) ?? census
          partners = census.partners(in: old)
        } else {
          note(cutOff: waiting, "it lacks many people who are in those before and after it")
        }
      }
      if Self.looksCutOff(partners: partners, since: old) {
        suspect = snapshot
        previous = old
      } else {
        try add(from: old, to: census, partners: partners)
        previous = census
      }
    }
    if let suspect { note(cutOff: suspect, "it lacks many people, and no later one confirms that they left") }
    guard !totals.isEmpty else {
      throw DirectoryError(
        .invalidRequest, "a trend needs two snapshots that can be used",
        remedy:
          "\(notes.map { $0 + "\n" }.joined())Name files that are dated as in staff-2026-01.csv, or one file with dates in it."
      )
    }
    finish()
  }

  /// Returns nil for a file that says itself that it is not whole.
  private mutating func census(of snapshot: Snapshot) throws -> Census? {
    let whole: Organization
    do {
      whole = try snapshot.read()
    } catch let error as DirectoryError where error.code == .malformed {
      note(cutOff: snapshot, error.cause)
      return nil
    }
    if let sign = whole.diagnosis.log.fileProblems.first(where: \.showsCut) {
      note(cutOff: snapshot, sign.message)
      return nil
    }
    return try census(of: whole.asExported(on: snapshot.day), on: snapshot.day)
  }

  private mutating func note(cutOff snapshot: Snapshot, _ reason: String) {
    notes = (notes + ["\(snapshot.name) looks cut off, and is left out: \(reason)"]).distinct()
  }

  /// With fewer people gone than this, it takes half of all to raise a doubt.
  private static let fewestTellingLosses = 5
  private static let suspectShare = 0.2

  /// Whether a large share of the old records are gone, or just those at the end of the file.
  private static func looksCutOff(partners: [Int32], since old: Census) -> Bool {
    let oldCount = old.store.people.count
    let keptCount = partners.count { $0 >= 0 }
    let lostCount = oldCount - keptCount
    guard lostCount >= fewestTellingLosses else {
      return lostCount > 1 && lostCount.isMost(of: oldCount) && partners.count < oldCount
    }
    let lostTailCount = oldCount - Int(partners.max() ?? -1) - 1
    let shrinkage = Double(oldCount - partners.count) / Double(oldCount)
    return shrinkage > suspectShare || (lostTailCount >= fewestTellingLosses && lostTailCount.isMost(of: lostCount))
  }
}
