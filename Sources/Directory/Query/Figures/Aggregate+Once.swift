extension Aggregate {
  /// Adds each row of a looked-up sheet once, however many people share it. A department's field is such a row for the
  /// people in it, and for those below it who have no nearer one.
  static let once = Aggregate(name: "once", method: .own(addEachOnce))

  private static func addEachOnce(in aggregation: Aggregation) throws -> ValueColumn {
    let store = aggregation.store
    let arrangement = aggregation.arrangement
    let name = aggregation.call.arguments[0].spelling
    var column = try aggregation.call.values(0, as: .number)
    // Someone with several posts stands for the row of the first.
    let hasPayments = store.people.joins.contains { !$0.addedFields.isEmpty }
    for (node, parts) in column.parts where node < store.people.count && !hasPayments { column.values[node] = parts[0] }
    let owners = try owners(in: aggregation)
    let holders = (0..<arrangement.forest.count).map { row -> Int? in
      guard aggregation.isMember[row] else { return nil }
      let node = arrangement.node(row)
      let isPlaced = arrangement.hierarchy == .department && arrangement.view.repeatedPeople.contains(Int32(node))
      let start = isPlaced && column.values[node].isNaN ? arrangement.parentNode(row) ?? node : node
      return sequence(first: start) { store.parent($0, in: .department) }.first { !column.values[$0].isNaN }
    }
    aggregation.noteLeftOut("\(name) is missing") { holders[$0] == nil }

    var taken = [[Int32: Int]](repeating: [:], count: aggregation.groups.count)
    func hasHolder(_ row: Int) -> Bool { holders[row] != nil }
    aggregation.groups.forEachMember(where: hasHolder) { group, row in
      if let holder = holders[row] { taken[group][owners[holder]] = holder }
    }
    var sums = ValueColumn(
      .number, taken.map { $0.isEmpty ? .nan : $0.values.sorted().map { column.values[$0] }.exactSum })
    sums.units = SlotUnits(column.units.all)
    for (group, holders) in taken.enumerated() {
      let units = Set(holders.values.map { column.units[$0] })
      if units.count > 1 || holders.values.contains(where: { column.values[$0] == .mixed }) {
        sums.values[group] = .mixed
      }
      sums.units.set(group, to: units.first ?? 0, of: sums.count)
    }
    sums.units = sums.units.compacted(for: sums.values)
    return sums
  }

  /// For each node, a number for the row that its value is from.
  private static func owners(in aggregation: Aggregation) throws -> [Int32] {
    let store = aggregation.store
    let argument = aggregation.call.arguments[0]
    let survey = try FormulaSurvey(
      of: Formula(text: aggregation.call.evaluator.formula.text, expression: argument), by: FieldResolver(store: store))
    for path in survey.paths {
      let column = if case .source(let person?, _) = path.leaf { person } else { Int?.none }
      let join = column.flatMap(store.people.join(holding:))
      guard join != nil || !path.steps.isEmpty || !path.applies(to: .person, in: store) else { continue }
      return aggregation.nodes.ends(of: path).map { end in
        guard let join, store.nodes(of: .person).contains(Int(end)) else { return end }
        return Int32(store.count) + join.rows[Int(end)]
      }
    }
    throw aggregation.call.mistake(
      "\(argument.spelling) is each person's own, and not from a sheet or a department", inArgument: 0,
      remedy: "Add it up with sum. If a group's figure is only repeated on its people's rows, take it with max.")
  }
}
