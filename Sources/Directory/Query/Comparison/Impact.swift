/// The shape and the cost of each group that differs between the two sides of a comparison.
package struct Impact {
  struct Figures {
    var people = 0
    var vacancies = 0
    /// The layers of management that its people are in, from the highest to the lowest.
    var layers = 0
    /// The mean number of direct reports of the managers in it, a manager at its top included.
    var span = 0.0
    var sums = UnitSums()
    var vacantSums = UnitSums()

    /// Every figure, with the sums in each of the units.
    func values(in units: UnitNames) -> [Double] {
      let amounts = units.figures(of: sums) + units.figures(of: vacantSums)
      // Rounded, so that the order of adding makes no difference.
      return ([people, vacancies, layers].map(Double.init) + [span] + amounts).map { ($0 * 100).rounded() / 100 }
    }

    func differs(from other: Figures, in units: UnitNames) -> Bool { values(in: units) != other.values(in: units) }
  }

  struct Group {
    /// There is none for the whole selection.
    let node: Node?
    let before: Figures
    let after: Figures
  }

  let field: String?
  /// The whole, and then the groups that changed.
  private(set) var groups: [Group] = []
  let sums: [FieldSum]
  /// Those of both sides.
  let units: UnitNames

  package init(of comparison: Comparison, summing field: String?) throws {
    self.field = field
    func side(_ organization: Organization, _ selection: Selection) throws -> Side {
      var own = selection
      own.hierarchy = selection.hierarchy ?? comparison.hierarchy
      return try Side(organization, selection: own, field: field)
    }
    let before = try side(comparison.old, comparison.selections.old)
    let after = try side(comparison.new, comparison.selections.new)
    sums = [before.sum, after.sum].compactMap { $0 }
    let units = UnitNames(sums.flatMap(\.sums.keys))
    self.units = units
    groups = [Group(node: nil, before: before.whole, after: after.whole)]
    let pairing = comparison.pairing
    for node in after.order {
      let old = pairing.oldNode(of: node).flatMap { before.figures[$0] } ?? Figures()
      guard let new = after.figures[node], old.differs(from: new, in: units) else { continue }
      groups.append(Group(node: comparison.new.store.node(node), before: old, after: new))
    }
    for node in before.order where pairing.newNode(of: node).flatMap({ after.figures[$0] }) == nil {
      guard let old = before.figures[node], old.differs(from: Figures(), in: units) else { continue }
      groups.append(Group(node: comparison.old.store.node(node), before: old, after: Figures()))
    }
  }

  /// The figures of every group on one side.
  private struct Side {
    var whole = Figures()
    var figures: [Int: Figures] = [:]
    var order: [Int] = []
    let sum: FieldSum?

    init(_ organization: Organization, selection: Selection, field: String?) throws {
      let statistics = try Statistics(ofAsShown: organization, selection: selection, summing: field)
      sum = statistics.sum
      whole = Figures(
        people: statistics.peopleCount, vacancies: statistics.vacancyCount, layers: statistics.peoplePerLayer.count,
        span: statistics.span?.mean ?? 0, sums: sum?.sums ?? [:], vacantSums: sum?.vacantSums ?? [:])
      guard let arrangement = statistics.groups.first?.row.listing.arrangement else { return }
      let reports = arrangement.store.directReportCounts
      func reportCount(_ node: Int) -> Int { arrangement.store.isCounted(node) ? Int(reports[node]) : 0 }
      let reportTotals = arrangement.totals(of: reportCount)
      let managerCounts = arrangement.counts { reportCount($0) > 0 }
      let layers = Self.layerCounts(in: arrangement)
      for group in statistics.groups {
        let row = group.row.index
        let node = arrangement.node(row)
        let managers = Int(managerCounts[row]) + min(1, reportCount(node))
        order.append(node)
        figures[node] = Figures(
          people: group.row.headcount, vacancies: group.vacancyCount, layers: layers[row],
          span: Double(reportTotals[row] + reportCount(node)) / Double(max(1, managers)),
          sums: group.sums, vacantSums: group.vacantSums)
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
