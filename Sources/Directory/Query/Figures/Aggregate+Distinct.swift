extension Aggregate {
  /// The number of different values. Letter case does not matter.
  static let distinct = Aggregate(name: "distinct", method: .own(countDistinct), picksValue: true)

  private static func countDistinct(in aggregation: Aggregation) throws -> ValueColumn {
    let column = try aggregation.call.values(0)
    let arrangement = aggregation.arrangement
    let isMember = aggregation.isMember
    let lowered = column.labels.map { $0.lowercased() }
    let firsts = Dictionary(zip(lowered, lowered.indices)) { first, _ in first }
    let keys = lowered.map { Double(firsts[$0] ?? 0) }
    func hasValue(_ row: Int) -> Bool { column.values[arrangement.node(row)].isFinite }
    aggregation.noteLeftOut("\(aggregation.call.arguments[0].spelling) is missing") { !hasValue($0) }

    var seen = [Set<Double>](repeating: [], count: aggregation.groups.count)
    func counts(_ row: Int) -> Bool { isMember[row] && hasValue(row) }
    aggregation.groups.forEachMember(where: counts) { group, row in
      let node = arrangement.node(row)
      guard column.kind == .text else {
        _ = seen[group].insert(column.values[node])
        return
      }
      for value in column.parts[node] ?? [column.values[node]] { seen[group].insert(keys[Int(value)]) }
    }
    return ValueColumn(.number, seen.map { Double($0.count) })
  }
}
