/// The rows of each person or department together, the earliest first.
struct Histories: RandomAccessCollection {
  private var rows: [Int32] = []
  /// Where each history ends.
  private var bounds = [0]

  var startIndex: Int { 0 }
  var endIndex: Int { bounds.count - 1 }

  subscript(index: Int) -> ArraySlice<Int32> { rows[bounds[index]..<bounds[index + 1]] }

  /// `split` is given the rows that share an identity, and returns those of each node among them, in order.
  init(of nodes: RecordNodes, keyed: KeyedRecords, split: ([Int]) -> [[Int]]) throws {
    let repeats = try nodes.rowsSharingIdentities(in: keyed)
    let identities = nodes.identities
    var isPlaced = [Bool](repeating: false, count: nodes.records.count)
    for row in isPlaced.indices where !isPlaced[row] {
      guard let own = repeats[Int32(row)]?.map(Int.init), !NearMiss.isMarker(keyed.text[identities[row]]) else {
        rows.append(Int32(row))
        bounds.append(rows.count)
        continue
      }
      for member in own { isPlaced[member] = true }
      for history in split(own) {
        rows += history.map(Int32.init)
        bounds.append(rows.count)
      }
    }
  }
}

extension RecordNodes {
  /// What makes rows of different dates one node.
  var identities: Column { self[roles[.identity] == nil ? .id : .identity] }

  /// The rows that have one identity, by the first of them.
  func rowsSharingIdentities(in keyed: KeyedRecords) throws -> [Int32: [Int32]] {
    guard let key = roles.key(.identity) ?? roles.key(.id) else { return [:] }
    return try keyed.resolver(for: key, in: kind).exact.rowsByDuplicateKey
  }
}
