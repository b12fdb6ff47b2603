/// What a formula rests on, through all the fields that it names, found without working anything out.
struct FormulaSurvey {
  /// The fields that are no formulas.
  private(set) var paths: [FieldPath] = []
  private(set) var aggregates: [Aggregate] = []
  /// Whether an aggregate is inside another, or is in a field that another reads.
  private(set) var hasInnerAggregate = false
  private(set) var conditions: [InnerCondition] = []

  /// A condition inside an aggregate.
  struct InnerCondition {
    let expression: Expression
    /// The formula that it is a part of.
    let formula: Formula
    /// Whether the aggregate's figures can be taken from each other, as sums and counts can and medians cannot.
    let isInSum: Bool
  }

  private let resolver: FieldResolver
  private var surveyed: Set<Visit> = []
  /// The formulas on the way to the one in hand.
  private var open: [Formula] = []

  private struct Visit: Hashable {
    let formula: Formula
    let context: Context
  }

  private struct Context: Hashable {
    /// Whether the names here are those of groups' figures, as at the top of a measure.
    var isOfGroups = false
    var isInAggregate = false
    var isInSum = false
    var isInCondition = false
  }

  /// - Throws: If a name is unknown, or a field is defined by itself.
  init(of formula: Formula, by resolver: FieldResolver, isMeasure: Bool = false) throws {
    self.resolver = resolver
    try visit(formula, context: Context(isOfGroups: isMeasure), depth: 0)
  }

  /// Whether it depends on where in the tree a node stands. A measure's own aggregates do not.
  func needsTree(isMeasure: Bool = false) -> Bool {
    paths.contains(where: \.isOfRow) || (isMeasure ? hasInnerAggregate : !aggregates.isEmpty)
  }

  func applies(to kind: Node.Kind) -> Bool {
    paths.isEmpty || !aggregates.isEmpty || paths.contains { $0.applies(to: kind, in: resolver.store) }
  }

  private mutating func visit(_ formula: Formula, context: Context, depth: Int) throws {
    guard surveyed.insert(Visit(formula: formula, context: context)).inserted else { return }
    open.append(formula)
    try visit(formula.expression, context: context, depth: depth)
    open.removeLast()
  }

  private mutating func visit(_ expression: Expression, context: Context, depth: Int) throws {
    try Limit.expressionDepth.check(depth)
    switch expression {
    case .call(let name, let arguments, _): try visit(name, arguments, as: expression, context: context, depth: depth)
    case .field(let name, let place) where !expression.isKeyword:
      if context.isOfGroups, let figure = GroupSubjects.figure(named: name) {
        return try visit(figure, context: context, depth: depth + 1)
      }
      try visit(try resolver.path(named: name, at: place, in: formula), named: name, at: place, context, depth: depth)
    case .amounts(let text):
      for name in try resolver.names(ofAmounts: text) {
        try visit(try resolver.require(name), named: name, at: 0, context, depth: depth)
      }
    default: break
    }
  }

  private var formula: Formula { open[open.count - 1] }

  private mutating func visit(
    _ name: String, _ arguments: [Expression], as expression: Expression, context: Context, depth: Int
  ) throws {
    var inner = context
    let aggregate = Aggregate.all.first { $0.name == name }
    if let aggregate {
      aggregates.append(aggregate)
      if context.isInAggregate { hasInnerAggregate = true }
      inner = Context(isInAggregate: true, isInSum: !aggregate.picksValue)
    } else if Function.isTest(name), context.isInAggregate, !context.isInCondition {
      conditions.append(InnerCondition(expression: expression, formula: formula, isInSum: inner.isInSum))
      inner.isInCondition = true
    }
    for (index, argument) in arguments.enumerated() {
      var own = inner
      // A bare field of yes and no is a condition too.
      if index == aggregate?.arity || (name == "if" && index == 0), inner.isInAggregate, !inner.isInCondition {
        conditions.append(InnerCondition(expression: argument, formula: formula, isInSum: inner.isInSum))
        own.isInCondition = true
      }
      try visit(argument, context: own, depth: depth + 1)
    }
  }

  private mutating func visit(_ path: FieldPath, named name: String, at place: Int, _ context: Context, depth: Int)
    throws
  {
    guard case .formula(let inner) = path.leaf else { return paths.append(path) }
    guard !open.contains(inner) else {
      throw formula.mistake(
        at: place, "\(name) is defined by itself",
        remedy: "Give the new field another name, or write source.\(name) for a column of that name.")
    }
    if !path.steps.isEmpty { paths.append(FieldPath(steps: path.steps, leaf: .derived(.id))) }
    try visit(inner, context: context, depth: depth + 1)
  }
}
