/// One use of a function or an aggregate, which works its arguments out as they are asked for.
struct Call {
  typealias Kind = ValueColumn.Kind

  let name: String
  let arguments: [Expression]
  let place: Int
  let evaluator: Evaluator

  var count: Int { evaluator.subjects.count }

  var result: ValueColumn {
    get throws {
      if let function = Function.all.first(where: { $0.name == name }) {
        try requireArguments(function.arity, as: function.usage)
        return try function.apply(self)
      }
      guard let aggregate = Aggregate.all.first(where: { $0.name == name }) else { throw unknownName }
      try requireArguments(aggregate.arity...aggregate.arity + 1, as: aggregate.usage)
      return try evaluator.subjects.figures(of: aggregate, in: self)
    }
  }

  /// The same call with its arguments worked out for other subjects, as an aggregate's are for the nodes.
  func evaluated(for subjects: any Subjects) -> Call {
    Call(
      name: name, arguments: arguments, place: place,
      evaluator: Evaluator(formula: evaluator.formula, subjects: subjects))
  }

  /// An argument, of whatever kind it is.
  func values(_ index: Int) throws -> ValueColumn { try evaluator.values(of: arguments[index]) }

  func values(_ index: Int, as kind: Kind) throws -> ValueColumn {
    try convert(try evaluator.values(of: arguments[index], as: kind), ofArgument: index, to: kind)
  }

  /// An argument that is the same number for all.
  func constant(_ index: Int) throws -> Double {
    switch arguments[index] {
    case .number(let value): return value
    case .call("-", let operands, _) where operands.count == 1:
      if case .number(let value) = operands[0] { return -value }
    default: break
    }
    throw mistake("\(name) takes a plain number here", inArgument: index, remedy: "Give one, such as 2.")
  }

  /// Some arguments as one kind. Text that reads as the others' kind becomes that. Otherwise all become text, if they
  /// `mayBeText`.
  func alike(_ indices: some Sequence<Int>, mayBeText: Bool = true) throws -> [ValueColumn] {
    let columns = try indices.map { (index: $0, column: try values($0)) }
    let kinds = columns.filter { !$0.column.isEmpty }.map(\.column.kind)
    let kind = [Kind.date, .number, .flag].first(where: kinds.contains) ?? kinds.first ?? columns[0].column.kind
    let converted = columns.compactMap { $0.column.converted(to: kind, flags: flags) }
    if converted.count == columns.count { return converted }
    let wanted = mayBeText && kinds.contains(.text) ? .text : kind
    return try columns.map { index, column in
      // A field's cells are read again, so that each keeps its own spelling.
      guard case .field = arguments[index] else { return try convert(column, ofArgument: index, to: wanted) }
      return try values(index, as: wanted)
    }
  }

  func mistake(_ cause: String, inArgument index: Int? = nil, remedy: Phrase) -> DirectoryError {
    evaluator.formula.mistake(at: index.flatMap { arguments[$0].place } ?? place, cause, remedy: remedy)
  }

  private var flags: [String: Bool] { evaluator.subjects.store.conventions.flags }

  func convert(_ column: ValueColumn, ofArgument index: Int, to kind: Kind) throws -> ValueColumn {
    // `max(pay, 0)` is not the greatest pay of those who pass 0.
    let isPlainNumber = column.kind == .number && arguments[index].isConstant
    if let converted = column.converted(to: kind, flags: flags), kind != .flag || !isPlainNumber { return converted }
    let remedy: Phrase =
      switch kind {
      case .flag: "Compare two values, as in pay>0 or site!=\"\". To choose between two, use if(A>B, A, B)."
      case .date: "Write a date as in 2026-06-30, or name a field of dates."
      default: "Write a number as in 1200.5. For the time between two dates, use years(FROM, TO)."
      }
    throw mistake("\(arguments[index].spelling) is not a \(kind.rawValue)", inArgument: index, remedy: remedy)
  }

  private func requireArguments(_ counts: ClosedRange<Int>, as usage: String) throws {
    guard !counts.contains(arguments.count) else { return }
    let amount = arguments.count < counts.lowerBound ? "few" : "many"
    throw mistake("\(name) has too \(amount) arguments", remedy: "Write it as \(usage).")
  }

  private var unknownName: DirectoryError {
    let functions = Function.all.filter { $0.usage.hasPrefix($0.name + "(") }.map(\.name)
    let aggregates = Aggregate.all.map(\.name)
    let elsewhere = ["avg": "mean", "average": "mean", "countif": "count", "sumif": "sum", "ifnull": "coalesce"]
    let suggestion = Wording.suggestion(for: elsewhere[name] ?? name, among: functions + aggregates)
    return mistake(
      "there is no function \(Wording.quoted(name))",
      remedy: """
        \(suggestion)A heading with brackets goes in square ones: [Pay (USD)].
        The functions are: \(Wording.list(functions)). The aggregates are: \(Wording.list(aggregates))
        """)
  }
}
