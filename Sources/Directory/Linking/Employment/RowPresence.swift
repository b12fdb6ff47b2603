/// Tells apart the people who share a key, by who works here: a post's holder from the leaver who held it before, or an
/// employee from the contractor's record with their login.
struct RowPresence {
  let people: RecordNodes
  let dated: DatedRows?
  let keyed: KeyedRecords
  let schema: Schema
  let day: Day

  lazy var isPresent: [Bool] = {
    guard let dated else {
      let workforce = people.evidence(in: keyed, schema: schema).workforce
      return (0..<people.records.count).map { workforce.employment(of: $0, on: day).isEmployed }
    }
    var isHeld = [Bool](repeating: false, count: people.records.count)
    for row in dated.histories.lazy.flatMap({ [day] in dated.heldRows(among: $0, on: day) }) { isHeld[row] = true }
    return isHeld
  }()

  /// For each key that several rows have, and only some of those who work here, those rows, by the first with the key.
  mutating func holders(ofKeysIn resolver: Resolver) -> [Int32: [Int32]] {
    resolver.exact.rowsByDuplicateKey.compactMapValues { rows in
      let present = rows.filter { isPresent[Int($0)] }
      return present.isEmpty || present.count == rows.count ? nil : present
    }
  }
}
