/// Works expressions out for every node. An aggregate among them covers a node and all below it.
final class NodeSubjects: Subjects {
  let arrangement: Arrangement
  var notes: [String] = []
  private let resolver: FieldResolver
  /// The fields that were read, which an expression may name many times.
  private var known: [String: [ValueColumn.Kind?: ValueColumn]] = [:]

  init(of arrangement: Arrangement) {
    self.arrangement = arrangement
    resolver = FieldResolver(store: arrangement.store)
  }

  var store: Store { arrangement.store }
  var count: Int { store.count }

  /// Each node's first row, or -1.
  private lazy var firstRows: [Int32] = {
    var rows = [Int32](repeating: -1, count: count)
    for row in (0..<arrangement.forest.count).reversed() { rows[arrangement.node(row)] = Int32(row) }
    return rows
  }()

  /// The field that a formula makes. It is empty for a kind of node that has none of the fields in it.
  func field(of formula: Formula, named name: String) throws -> ComputedField {
    if let field = arrangement.computedFields[formula] { return field }
    let survey = try FormulaSurvey(of: formula, by: resolver)
    let own = NodeSubjects(of: arrangement)
    var column = try Evaluator(formula: formula, subjects: own).whole
    let applies = ByKind(survey.applies)
    for kind in Node.Kind.both where !applies[kind] {
      for node in store.nodes(of: kind) { column.values[node] = .nan }
    }
    let mixedCount = (0..<count).count { column.values[$0] == .mixed && !store.isAbsent($0) }
    if mixedCount > 0 {
      own.notes.append(
        "\(name) is left empty in \(Wording.count(mixedCount, "record")), where it would mix currencies or periods")
    }
    let field = ComputedField(formula, column: column, notes: own.notes.distinct(), applies: applies)
    arrangement.computedFields.add(field)
    return field
  }

  func values(named name: String, as wanted: ValueColumn.Kind?, at place: Int, in evaluator: Evaluator) throws
    -> ValueColumn
  {
    if let column = known[name]?[wanted] { return column }
    let path = try resolver.path(named: name, at: place, in: evaluator.formula)
    var column = try values(of: path, named: name, as: name == FullTime.name ? .number : wanted)
    if name == FullTime.name, case .source = path.leaf { column = FullTime.fractions(of: column) }
    known[name, default: [:]][wanted] = column
    // Numbers are numbers, whether or not they were asked for as such.
    if wanted == nil || wanted == column.kind { known[name]?[column.kind] = column }
    return column
  }

  func values(of path: FieldPath, named name: String, as wanted: ValueColumn.Kind? = nil) throws -> ValueColumn {
    guard case .formula(let formula) = path.leaf else {
      let cells = FieldCells(path, named: name, in: arrangement).byNodeWherePossible
      let column = try ValueColumn(reading: cells, as: wanted, notes: &notes)
      return cells.isByRow ? column.rearranged(firstRows) : column
    }
    let field = try field(of: formula, named: name)
    notes += field.notes
    return path.steps.isEmpty ? field.column : field.column.rearranged(ends(of: path))
  }

  /// For each node, the first that a path's steps lead to and that it may read, or -1.
  func ends(of path: FieldPath) -> [Int32] {
    let values = FieldValues(arrangement)
    return (0..<count).map { node in
      let row = path.isOfRow && firstRows[node] >= 0 ? Int(firstRows[node]) : nil
      return Int32(values.ends(of: path.steps, from: node, row: row).first { values.mayRead(path.leaf, of: $0) } ?? -1)
    }
  }

  func figures(of aggregate: Aggregate, in call: Call) throws -> ValueColumn {
    let groups = Subtrees(rollingUp: arrangement)
    if !aggregate.rollsUp { try Limit.rollUp.check(arrangement.forest.depths.reduce(0) { $0 + Int($1) }) }
    let isMember = (0..<groups.whole).map { row in
      let node = arrangement.node(row)
      return store.isCounted(node) || store.kind(node) == .department
    }
    let aggregation = try Aggregation(of: aggregate, in: call, over: groups, isMember: isMember, nodes: self)
    return try aggregation.figures().rearranged(firstRows)
  }
}

/// `fte`: each person's share of full time, as a fraction.
enum FullTime {
  static let name = "fte"
  static let formula = Formula(text: name, expression: .field(name))

  /// Nobody works more than two full posts, but one record may stand for a few.
  private static let mostOfOnePerson = 2.0
  private static let mostOfPooledPosts = 15.0

  /// A column of `100` and `80` holds percentages.
  static func fractions(of column: ValueColumn) -> ValueColumn {
    let shares = column.values.filter { $0 > 0 && $0.isFinite }
    let arePercentages = shares.count { $0 > mostOfOnePerson }.isHalfOrMore(of: shares.count)
    let most = arePercentages ? mostOfOnePerson : mostOfPooledPosts
    func fraction(_ share: Double) -> Double { share > most ? share / 100 : share }
    var result = column.map(to: .number, fraction)
    result.parts = column.parts.mapValues { $0.map(fraction) }
    for (slot, parts) in result.parts { result.values[slot] = parts.exactSum }
    return result
  }
}
