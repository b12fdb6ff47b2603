/// The shape and the cost of each group that differs between the two sides of a comparison.
package struct Impact {
  package struct Group {
    /// There is none for the whole selection.
    package let node: Node?
    /// Its people, vacancies, layers and span; then its sum in each unit, and then its vacancies'.
    package let before: [Double]
    package let after: [Double]
  }

  package let field: String?
  /// The whole, and then the groups that changed.
  package private(set) var groups: [Group] = []
  /// Those of both sides.
  package let units: UnitNames
  /// The most cells that either side could not read.
  package let unreadableCount: Int

  package init(of comparison: Comparison, summing field: String?) throws {
    let sides = [(comparison.old, comparison.selections.old), (comparison.new, comparison.selections.new)]
    let statistics = try sides.map { organization, selection in
      var own = selection
      own.hierarchy = selection.hierarchy ?? comparison.hierarchy
      return try Statistics(ofAsShown: organization, selection: own, summing: nil)
    }
    let amounts = try statistics.map { try field.map($0.subtrees.amounts) }
    let units = UnitNames(amounts.flatMap { $0?.units ?? [] })
    let sums = zip(amounts, statistics).map { amounts, side in
      amounts.map { FieldSum($0, in: units, over: side.subtrees) }
    }
    self.field = field
    self.units = units
    unreadableCount = sums.compactMap { $0?.unreadable.count }.max() ?? 0

    let before = Side(statistics[0], sum: sums[0])
    let after = Side(statistics[1], sum: sums[1])
    let nothing = before.whole.map { _ in 0.0 }
    let pairing = comparison.pairing
    for node in after.order {
      let old = pairing.oldNode(of: node).flatMap { before.figures[$0] } ?? nothing
      groups.append(Group(node: comparison.new.store.node(node), before: old, after: after.figures[node] ?? nothing))
    }
    for node in before.order where pairing.newNode(of: node).flatMap({ after.figures[$0] }) == nil {
      groups.append(
        Group(node: comparison.old.store.node(node), before: before.figures[node] ?? nothing, after: nothing))
    }
    groups = [Group(node: nil, before: before.whole, after: after.whole)] + groups.filter { $0.before != $0.after }
  }

  /// The figures of every group on one side.
  private struct Side {
    let whole: [Double]
    var figures: [Int: [Double]] = [:]
    var order: [Int] = []

    init(_ statistics: Statistics, sum: FieldSum?) {
      // Rounded, so that the order of adding makes no difference.
      func values(of group: Int, counts: [Int], span: Double) -> [Double] {
        let amounts = sum.map { $0.sums.filled(in: group) + $0.sums.vacant(in: group) } ?? []
        return (counts.map(Double.init) + [span] + amounts).map { ($0 * 100).rounded() / 100 }
      }
      let subtrees = statistics.subtrees
      let arrangement = subtrees.arrangement
      let counts = [statistics.peopleCount, statistics.vacancyCount, statistics.peoplePerLayer.count]
      whole = values(of: subtrees.whole, counts: counts, span: statistics.span?.mean ?? 0)

      // A manager at the top of a group is among its managers.
      let byNode = arrangement.store.directReportCounts
      let reports = arrangement.forest.items.map { arrangement.store.isCounted(Int($0)) ? Double(byNode[Int($0)]) : 0 }
      let reportTotals = subtrees.sums(of: reports).map { $0.isNaN ? 0 : $0 }
      let managerCounts = subtrees.counts { reports[$0] > 0 }
      let layers = Self.layerCounts(in: arrangement)
      for group in statistics.groups {
        let row = group.row.index
        let managerCount = managerCounts[row] + (reports[row] > 0 ? 1 : 0)
        order.append(arrangement.node(row))
        figures[arrangement.node(row)] = values(
          of: row, counts: [group.row.headcount, group.vacancyCount, layers[row]],
          span: (reportTotals[row] + reports[row]) / Double(max(1, managerCount)))
      }
    }

    /// With no managers, the layers are those of the departments.
    private static func layerCounts(in arrangement: Arrangement) -> [Int] {
      let store = arrangement.store
      let tree = store.view(store.links.hasManagers ? .manager : .department).forest
      var depths = [Int](repeating: 0, count: store.count)
      for row in 0..<tree.count { depths[Int(tree.items[row])] = Int(tree.depths[row]) }
      let forest = arrangement.forest
      var ranges = [ClosedRange<Int>?](repeating: nil, count: forest.count)
      func widen(_ row: Int, by range: ClosedRange<Int>) {
        ranges[row] =
          ranges[row].map { min($0.lowerBound, range.lowerBound)...max($0.upperBound, range.upperBound) } ?? range
      }
      for row in (0..<forest.count).reversed() {
        let node = arrangement.node(row)
        if store.isCounted(node), arrangement.isChosen(row) { widen(row, by: depths[node]...depths[node]) }
        if let range = ranges[row], forest.parents[row] >= 0 { widen(Int(forest.parents[row]), by: range) }
      }
      return ranges.map { $0?.count ?? 0 }
    }
  }
}
