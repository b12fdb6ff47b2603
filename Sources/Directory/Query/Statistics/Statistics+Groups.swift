import TreeOutline

extension Statistics {
  /// The figures of each group that the listing shows. `amounts` has the summed field's value for each node.
  static func groups(in listing: Listing, amounts: [Double]?) -> [Group] {
    let arrangement = listing.arrangement
    let store = listing.store
    let directCounts = directCounts(in: arrangement)
    let vacancyCounts = arrangement.counts { store.status($0).contains(.vacant) }
    let filledSums = amounts.map { amounts in
      arrangement.totals { store.kind($0) == .department || store.isCounted($0) ? amounts[$0] : 0 }
    }
    let vacantSums = amounts.map { amounts in
      arrangement.totals { store.status($0).contains(.vacant) ? amounts[$0] : 0 }
    }

    var groups: [Group] = []
    groups.reserveCapacity(listing.rows.count { listing.forest.isGroup(Int($0)) })
    for position in listing.indices {
      let row = Int(listing.rows[position])
      guard listing.forest.isGroup(row) else { continue }
      let node = arrangement.node(row)
      // A department's own amount, such as its budget, is part of its sum. A manager's is not.
      var sum = filledSums?[row] ?? 0
      if let amounts, store.kind(node) == .department { sum += amounts[node] }
      groups.append(
        Group(
          row: listing[position], directCount: Int(directCounts[row]), vacancyCount: Int(vacancyCounts[row]), sum: sum,
          vacantSum: vacantSums?[row] ?? 0))
    }
    return groups
  }

  /// For each row, the people directly under it that pass the conditions.
  private static func directCounts(in arrangement: Arrangement) -> [Int32] {
    let forest = arrangement.forest
    var counts = [Int32](repeating: 0, count: forest.count)
    for row in 0..<forest.count where forest.parents[row] >= 0 && arrangement.isChosen(row) {
      if arrangement.store.isCounted(arrangement.node(row)) { counts[Int(forest.parents[row])] += 1 }
    }
    return counts
  }
}
