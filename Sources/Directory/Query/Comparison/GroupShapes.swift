/// The figures of every group on one side of an ``Impact``.
package struct GroupShapes: Sendable {
  package struct Figures: Equatable, Sendable {
    /// Its people, vacancies, layers and span.
    package var shape = SIMD4<Double>.zero
    /// Its sum in each unit, and then its vacancies'.
    package var sums: [Double] = []
    /// Its value of each measure.
    package var values: [PivotTable.Value] = []
  }

  let store: Store
  /// The nodes that are groups, in the order of the tree.
  private(set) var order: [Int] = []
  private(set) var whole = Figures()
  /// Those of a group that this side does not have.
  private(set) var nothing = Figures()
  private var groups: [Figures] = []
  /// For each node, its index in `groups`, or -1.
  private var places: [Int32]

  package init(of organization: Organization, selection: Selection, measures: [PivotTable.Measure]) throws {
    let statistics = try Statistics(of: organization, selection: selection)
    let arrangement = statistics.arrangement
    let isMember = arrangement.forest.items.map { arrangement.store.isCounted(Int($0)) }
    let subjects = GroupSubjects(of: statistics.subtrees, isMember: isMember, mayBeEmpty: false)
    self.init(statistics, columns: try measures.map { try Evaluator(formula: $0.formula, subjects: subjects).whole })
  }

  init(_ statistics: Statistics, sum: FieldSum? = nil, columns: [ValueColumn] = []) {
    func figures(of group: Int, counts: SIMD3<Int>, span: Double) -> Figures {
      // Rounded, so that the order of adding makes no difference.
      func rounded(_ value: Double) -> Double { (value * 100).rounded() / 100 }
      return Figures(
        shape: SIMD4(SIMD3<Double>(counts), rounded(span)),
        sums: sum.map { ($0.sums.filled(in: group) + $0.sums.vacant(in: group)).map(rounded) } ?? [],
        values: columns.map { PivotTable.Value(group, of: $0) })
    }
    let subtrees = statistics.subtrees
    let arrangement = subtrees.arrangement
    store = arrangement.store
    places = Array(repeating: -1, count: store.count)
    let counts = SIMD3(statistics.peopleCount, statistics.vacancyCount, statistics.peoplePerLayer.count)
    whole = figures(of: subtrees.whole, counts: counts, span: statistics.span?.mean ?? 0)
    nothing = Figures(sums: whole.sums.map { _ in 0 }, values: columns.map { _ in PivotTable.Value() })

    // A manager at the top of a group is among its managers.
    let byNode = store.directReportCounts(among: arrangement.chosenNodes)
    let reports = arrangement.forest.items.map { arrangement.store.isCounted(Int($0)) ? Int(byNode[Int($0)]) : 0 }
    let reportTotals: [Int] = arrangement.view.totals { arrangement.isChosen($0) ? reports[$0] : nil }
    let managerCounts: [Int] = arrangement.view.totals { arrangement.isChosen($0) && reports[$0] > 0 ? 1 : nil }
    let layers = Self.layerCounts(in: arrangement)
    for group in statistics.groups {
      let row = group.row.index
      let managerCount = managerCounts[row] + (reports[row] > 0 ? 1 : 0)
      let span = Double(reportTotals[row] + reports[row]) / Double(max(1, managerCount))
      places[arrangement.node(row)] = Int32(order.count)
      order.append(arrangement.node(row))
      groups.append(figures(of: row, counts: SIMD3(group.row.headcount, group.vacancyCount, layers[row]), span: span))
    }
  }

  func isGroup(_ node: Int) -> Bool { places[node] >= 0 }

  func figures(of node: Int) -> Figures? { isGroup(node) ? groups[Int(places[node])] : nil }

  /// With no managers, the layers are those of the departments.
  private static func layerCounts(in arrangement: Arrangement) -> [Int] {
    let store = arrangement.store
    let tree = store.view(store.links.hasManagers ? .manager : .department).forest
    var depths = [Int32](repeating: 0, count: store.count)
    for row in 0..<tree.count { depths[Int(tree.items[row])] = tree.depths[row] }
    let forest = arrangement.forest
    var highest = [Int32](repeating: .max, count: forest.count)
    var lowest = [Int32](repeating: -1, count: forest.count)
    for row in (0..<forest.count).reversed() {
      let node = arrangement.node(row)
      if store.isCounted(node), arrangement.isChosen(row) {
        highest[row] = min(highest[row], depths[node])
        lowest[row] = max(lowest[row], depths[node])
      }
      let parent = Int(forest.parents[row])
      guard parent >= 0 else { continue }
      highest[parent] = min(highest[parent], highest[row])
      lowest[parent] = max(lowest[parent], lowest[row])
    }
    return zip(highest, lowest).map { $1 < 0 ? 0 : Int($1 - $0) + 1 }
  }
}
