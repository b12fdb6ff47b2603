import Platform

/// Which rows of an arrangement pass some conditions.
struct RowFilter {
  private(set) var passes: [Bool]
  /// The cells that could not be compared, in words.
  private(set) var notes: [String] = []

  init(_ conditions: [Condition], in arrangement: Arrangement) throws {
    passes = [Bool](repeating: true, count: arrangement.forest.count)
    let all = try conditions.map { try $0.reading(in: arrangement.store) }
    for formula in all.compactMap(\.formula) { try narrow(to: formula, in: arrangement) }
    let readings = all.filter { $0.formula == nil }
    for condition in readings { try Self.refuseFieldAsValue(in: condition, in: arrangement) }
    for clause in try TextClause.clauses(of: readings.filter { !$0.test.isComparison }, in: arrangement) {
      let slots = try clause.passingSlots()
      narrow(to: slots, of: clause.cells, in: arrangement)
      if let hint = clause.hintOnLists, !slots.contains(true) { add([hint]) }
    }
    // An unreadable cell matters only in a row that the other conditions keep.
    let candidates = passes
    for condition in readings where condition.test.isComparison {
      let cells = try FieldCells(named: condition.field, in: arrangement)
      let (passingSlots, field) = try condition.compare(cells)
      narrow(to: passingSlots, of: cells, in: arrangement)
      guard let field, !field.values.unreadable.isEmpty else { continue }
      let slots = Set(zip(cells.slots(ofRowsIn: arrangement), candidates).lazy.filter(\.1).map { Int($0.0) })
      add(field.notes(outcome: "not passing", where: slots.contains))
    }
  }

  /// `year=2026` keeps those who were paid in that year, and of their payments only that year's.
  static func payments(passing conditions: [Condition], in arrangement: Arrangement) throws -> [Int: [Double]] {
    let store = arrangement.store
    let resolver = FieldResolver(store: store)
    guard store.people.joins.contains(where: { !$0.addedFields.isEmpty }) else { return [:] }
    let own = try conditions.map { try $0.reading(in: store) }.filter { condition in
      try FormulaSurvey(of: Formula(text: condition.text, expression: condition.expression), by: resolver).paths
        .contains {
          let cells = FieldCells($0, named: condition.field, in: store)
          return cells.isOfPayments && !cells.addsUp
        }
    }
    // Several `=` on one field mean any of them.
    let groups = Dictionary(grouping: own) { $0.formula == nil && $0.test == .equals ? $0.field.matchKey : $0.text }
    let clauses = groups.values.map { alike in
      alike.dropFirst().reduce(alike[0].expression) { .call("or", [$0, $1.expression]) }
    }
    guard let first = clauses.first else { return [:] }
    let formula = Formula(
      text: own.map(\.text).joined(separator: " and "),
      expression: clauses.dropFirst().reduce(first) { .call("and", [$0, $1]) })
    return try Evaluator(formula: formula, subjects: NodeSubjects(of: arrangement)).whole.parts
  }

  /// `grade=manager.grade` and `manager.site!=site` look like comparisons of two fields. Unless a cell has that very
  /// text, they would pass nobody or everybody, and say nothing.
  private static func refuseFieldAsValue(in condition: Condition, in arrangement: Arrangement) throws {
    let parser = FieldResolver(store: arrangement.store)
    let name = condition.value.tidied
    guard let own = try parser.find(condition.field), name.contains(".") || !own.steps.isEmpty,
      let other = try? parser.find(name)
    else { return }
    let isLinked = other.steps.isEmpty ? !own.steps.isEmpty && own.leaf == other.leaf : name.contains(".")
    guard isLinked else { return }
    let same = try TextClause.clauses(of: [.field(condition.field, equals: name)], in: arrangement)
    guard try !same[0].passingSlots().contains(true) else { return }
    throw condition.refusal(
      "\(name) is a field, and a condition takes a value",
      "To compare two fields, write [\(condition.field)]\(condition.test.rawValue)[\(name)].")
  }

  private mutating func narrow(to formula: Formula, in arrangement: Arrangement) throws {
    let field = try NodeSubjects(of: arrangement).field(of: formula, named: formula.text)
    guard let flags = field.column.converted(to: .flag, flags: arrangement.store.conventions.flags) else {
      throw formula.mistake(at: 0, "this is not a condition", remedy: "Compare two values, as in [pay]>[manager.pay].")
    }
    for row in passes.indices where flags.values[arrangement.node(row)] != 1 { passes[row] = false }
    add(field.notes)
  }

  private mutating func narrow(to passingSlots: [Bool], of cells: FieldCells, in arrangement: Arrangement) {
    let slots = cells.slots(ofRowsIn: arrangement)
    passes = mapInParallel(passes.count) { [passes] row in passes[row] && passingSlots[Int(slots[row])] }
    add(cells.path.notes)
  }

  private mutating func add(_ lines: [String]) { notes += lines.filter { !notes.contains($0) } }
}
