extension RecordNodes {
  /// The rows of each person or department together, the earliest first. `split` is given the rows that share an
  /// identity, and returns those of each node among them, in order.
  func histories(in keyed: KeyedRecords, split: ([Int]) -> [[Int]]) throws -> [[Int]] {
    let repeats = try rowsSharingIdentities(in: keyed)
    var histories: [[Int]] = []
    var isPlaced = [Bool](repeating: false, count: records.count)
    for row in isPlaced.indices where !isPlaced[row] {
      guard let own = repeats[Int32(row)]?.map(Int.init), isIdentity(of: own, text: keyed.text) else {
        histories.append([row])
        continue
      }
      for member in own { isPlaced[member] = true }
      histories += split(own)
    }
    return histories
  }

  /// `NULL` is nobody's id. Nor is `0`, unless all the rows that have it have one name too.
  private func isIdentity(of rows: [Int], text: FrozenText) -> Bool {
    let value = text[identities[rows[0]]]
    guard NearMiss.isMarker(value) else { return true }
    let name = text[self[.name][rows[0]]]
    return value == "0" && !name.isEmpty && rows.allSatisfy { text[self[.name][$0]] == name }
  }

  /// What makes rows of different dates one node.
  var identities: Column { self[roles[.identity] == nil ? .id : .identity] }

  /// The rows that have one identity, by the first of them.
  func rowsSharingIdentities(in keyed: KeyedRecords) throws -> [Int32: [Int32]] {
    guard let key = roles.key(.identity) ?? roles.key(.id) else { return [:] }
    return try keyed.resolver(for: key, in: kind).exact.rowsByDuplicateKey
  }
}
