/// Tells apart the people who share a key, by who works here: a post's holder from the leaver who held it before, or an
/// employee from the contractor's record with their login.
final class RowPresence {
  private let people: RecordNodes
  private let dated: DatedRows?
  private let keyed: KeyedRecords
  private let schema: Schema
  private let day: Day

  init(of people: RecordNodes, dated: DatedRows?, in keyed: KeyedRecords, schema: Schema, on day: Day) {
    self.people = people
    self.dated = dated
    self.keyed = keyed
    self.schema = schema
    self.day = day
  }

  private lazy var isPresent: [Bool] = {
    guard let dated else {
      let workforce = people.evidence(in: keyed, schema: schema).workforce
      return (0..<people.records.count).map { workforce.employment(of: $0, on: day).isEmployed }
    }
    var isHeld = [Bool](repeating: false, count: people.records.count)
    for row in dated.histories.lazy.flatMap({ dated.heldRows(among: $0, on: self.day) }) { isHeld[row] = true }
    return isHeld
  }()

  /// For each key that several rows have, and only some of those who work here, those rows, by the first with the key.
  func holders(ofKeysIn resolver: Resolver) -> [Int32: [Int32]] {
    resolver.exact.rowsByDuplicateKey.compactMapValues { rows in
      let present = rows.filter { isPresent[Int($0)] }
      return present.isEmpty || present.count == rows.count ? nil : present
    }
  }
}
