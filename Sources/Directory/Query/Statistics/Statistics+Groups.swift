import TreeOutline

extension Statistics {
  /// The figures of each group that the listing shows.
  static func groups(in listing: Listing, amounts: FieldAmounts?) -> [Group] {
    let arrangement = listing.arrangement
    let store = listing.store
    let directCounts = directCounts(in: arrangement)
    let vacancyCounts = arrangement.counts { store.status($0).contains(.vacant) }
    let units = UnitNames((amounts?.byUnit ?? [:]).keys)

    var groups: [Group] = []
    groups.reserveCapacity(listing.rows.count { listing.forest.isGroup(Int($0)) })
    for position in listing.indices {
      let row = Int(listing.rows[position])
      guard listing.forest.isGroup(row) else { continue }
      groups.append(
        Group(
          row: listing[position], directCount: Int(directCounts[row]), vacancyCount: Int(vacancyCounts[row]),
          units: units))
    }
    guard let amounts else { return groups }
    for unit in amounts.byUnit.keys { add(amounts.byNode(in: unit), in: unit, to: &groups, of: arrangement) }
    return groups
  }

  private static func add(
    _ amounts: [Double], in unit: AmountUnit, to groups: inout [Group], of arrangement: Arrangement
  ) {
    let store = arrangement.store
    let filled = arrangement.totals { store.kind($0) == .department || store.isCounted($0) ? amounts[$0] : 0 }
    let vacant = arrangement.totals { store.status($0).contains(.vacant) ? amounts[$0] : 0 }
    for index in groups.indices {
      let row = groups[index].row.index
      let node = arrangement.node(row)
      // A department's own amount, such as its budget, is part of its sum. A manager's is not.
      let sum = filled[row] + (store.kind(node) == .department ? amounts[node] : 0)
      if sum != 0 { groups[index].sums[unit] = sum }
      if vacant[row] != 0 { groups[index].vacantSums[unit] = vacant[row] }
    }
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
