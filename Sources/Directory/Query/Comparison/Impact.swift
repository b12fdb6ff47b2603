import Platform

/// The shape and the cost of each group that differs between two directories.
package struct Impact {
  package struct Group {
    /// There is none for the whole selection.
    package let node: Node?
    package let before: GroupShapes.Figures
    package let after: GroupShapes.Figures
  }

  /// The field that is summed.
  package private(set) var field: String?
  /// The whole, and then the groups that changed.
  package private(set) var groups: [Group] = []
  /// Those of both sides.
  package private(set) var units = UnitNames([])
  /// The most cells that either side could not read.
  package private(set) var unreadableCount = 0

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
    self.init(
      from: GroupShapes(statistics[0], sum: sums[0]), to: GroupShapes(statistics[1], sum: sums[1]),
      pairing: comparison.pairing)
    self.field = field
    self.units = units
    unreadableCount = sums.compactMap { $0?.unreadable.count }.max() ?? 0
  }

  package init(from before: GroupShapes, to after: GroupShapes, pairing: Pairing) {
    groups = [Group(node: nil, before: before.whole, after: after.whole)]
    for node in after.order {
      let old = pairing.oldNode(of: node).flatMap(before.figures) ?? before.nothing
      guard let new = after.figures(of: node), new != old else { continue }
      groups.append(Group(node: after.store.node(node), before: old, after: new))
    }
    for node in before.order where pairing.newNode(of: node).map(after.isGroup) != true {
      guard let old = before.figures(of: node), old != after.nothing else { continue }
      groups.append(Group(node: before.store.node(node), before: old, after: after.nothing))
    }
  }
}
