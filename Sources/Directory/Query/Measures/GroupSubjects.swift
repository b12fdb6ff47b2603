/// Works measures out for some groups, such as the cells and totals of a pivot table. A total is of its people, not its cells.
final class GroupSubjects: Subjects {
  var notes: [String] {
    get { nodes.notes }
    set { nodes.notes = newValue }
  }
  /// What went into the figures so far.
  private(set) var aggregations: [Aggregation] = []
  let nodes: NodeSubjects
  let groups: any Groups
  let isMember: [Bool]
  /// Whether a field with no values at all is an answer, as it is on some day of a trend.
  private let mayBeEmpty: Bool
  private var defined: [Formula: ValueColumn] = [:]

  init(of groups: any Groups, isMember: [Bool], mayBeEmpty: Bool) {
    self.groups = groups
    self.mayBeEmpty = mayBeEmpty
    nodes = NodeSubjects(of: groups.arrangement)
    self.isMember = isMember
  }

  var store: Store { nodes.store }
  var count: Int { groups.count }

  /// What a bare name stands for in a measure, as in `sum(pay)/fte`.
  static func figure(named name: String) -> Expression? {
    switch name.lowercased() {
    case "people": .call(Aggregate.count.name, [])
    case "vacancies": .call(Aggregate.vacancies.name, [])
    case FullTime.name: .call(Aggregate.sum.name, [.field(FullTime.name)])
    default: nil
    }
  }

  func values(named name: String, as wanted: ValueColumn.Kind?, at place: Int, in evaluator: Evaluator) throws
    -> ValueColumn
  {
    if let figure = Self.figure(named: name) { return try evaluator.values(of: figure) }
    let resolver = FieldResolver(store: store)
    let path = try resolver.path(named: name, at: place, in: evaluator.formula)
    guard path.steps.isEmpty, case .formula(let formula) = path.leaf,
      try !FormulaSurvey(of: formula, by: resolver).aggregates.isEmpty
    else {
      throw evaluator.formula.mistake(
        at: place, "\(name) is a field of each person, and this is a figure of a group",
        remedy: "Put it in an aggregate, such as sum(X), mean(X) or median(X).")
    }
    let column = try defined[formula] ?? Evaluator(formula: formula, subjects: self).whole
    defined[formula] = column
    return column
  }

  func figures(of aggregate: Aggregate, in call: Call) throws -> ValueColumn {
    let aggregation = try Aggregation(
      of: aggregate, in: call, over: groups, isMember: isMember, nodes: nodes, mayBeEmpty: mayBeEmpty)
    aggregations.append(aggregation)
    return try aggregation.figures()
  }
}
