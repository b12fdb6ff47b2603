import Platform

/// Sets of an arrangement's rows, to work figures out for. `stats`, `pivot`, `trend` and `diff --sum` differ only in
/// the groups that they choose.
protocol Groups {
  var arrangement: Arrangement { get }
  var count: Int { get }

  /// Calls `body` with each group, and one row of each node that is in it and passes a test.
  func forEachMember(where test: (_ row: Int) -> Bool, _ body: (_ group: Int, _ row: Int) -> Void)
  /// The posts by which a row's node is in a group.
  func share(of row: Int, in group: Int) -> PostShare
  /// How many nodes of each group have a row that passes a test.
  func counts(where test: (_ row: Int) -> Bool) -> [Int]
  /// For each group, the sum of its rows' values, or NaN if they all are.
  func sums(of values: [Double]) -> [Double]
}

extension Groups {
  func forEachMember(_ body: (_ group: Int, _ row: Int) -> Void) { forEachMember(where: { _ in true }, body) }

  /// An aggregate that takes no field, for each group.
  func counts(_ aggregate: Aggregate) -> [Int] {
    guard case .count(let test) = aggregate.method else { preconditionFailure("\(aggregate.name) takes a field") }
    let store = arrangement.store
    let nodes = arrangement.forest.items
    return counts { test(store, Int(nodes[$0])) }
  }

  /// An aggregate of amounts, for each unit and each group. It is NaN where a group has none in that unit, so unlike
  /// amounts are never added.
  func figures(by method: Aggregate.Method, of amounts: Amounts, in units: UnitNames, ofVacancies: Bool = false)
    -> [[Double]]
  {
    units.all.indices.map { unit in
      let values = amounts.byRow(inUnit: unit, of: units, ofVacancies: ofVacancies)
      let lists = amounts.lists(inUnit: unit, of: units, ofVacancies: ofVacancies)
      var byPost = [Int: [Double]]()
      if !lists.isEmpty {
        forEachMember(where: lists.keys.contains) { group, row in
          let share = share(of: row, in: group)
          let own = (lists[row] ?? []).filter { share.holds($0.post, of: $0.postCount) }
          let values = own.map(\.value)
          if !values.isEmpty { byPost[group, default: []] += amounts.addsUp ? [values.exactSum] : values }
        }
      }
      if case .figure(let figure) = method { return figures(of: values, adding: byPost, by: figure) }
      var sums = sums(of: values)
      for (group, further) in byPost { sums[group] = (further + [sums[group]]).filter { !$0.isNaN }.exactSum }
      return sums
    }
  }

  func counts(where test: (_ row: Int) -> Bool) -> [Int] {
    var counts = [Int](repeating: 0, count: count)
    forEachMember(where: test) { group, _ in counts[group] += 1 }
    return counts
  }

  func sums(of values: [Double]) -> [Double] {
    var sums = [ExactSum](repeating: .zero, count: count)
    func hasValue(_ row: Int) -> Bool { !values[row].isNaN }
    forEachMember(where: hasValue) { sums[$0] += ExactSum(values[$1]) }
    return sums.map(\.value)
  }

  private func figures(
    of values: [Double], adding further: [Int: [Double]], by figure: @Sendable ([Double]) -> Double
  ) -> [Double] {
    let mostRowsForOneThread = 50_000
    var lists = (0..<count).map { further[$0] ?? [] }
    func hasValue(_ row: Int) -> Bool { !values[row].isNaN }
    forEachMember(where: hasValue) { lists[$0].append(values[$1]) }
    let parts = inParallel(over: count, threshold: values.count > mostRowsForOneThread ? 1 : .max) { [lists] groups in
      groups.map { lists[$0].isEmpty ? .nan : figure(lists[$0]) }
    }
    return Array(parts.joined())
  }
}
