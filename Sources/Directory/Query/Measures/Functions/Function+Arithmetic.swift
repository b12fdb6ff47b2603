/// `+ - * /`. An amount keeps its unit, and unlike amounts give a mixed one.
extension Function {
  static let plus = Function(name: "+", usage: "A + B", arity: 2...2) { try add($0, sign: 1) }

  static let minus = Function(name: "-", usage: "A - B", arity: 1...2) { call in
    guard call.arguments.count == 1 else { return try add(call, sign: -1) }
    var column = try call.values(0, as: .number)
    column.convert { (-1, $0) }
    return column
  }

  static let times = Function(name: "*", usage: "A * B", arity: 2...2) { call in
    let left = try call.values(0, as: .number)
    let right = try call.values(1, as: .number)
    var product = left.combined(with: right, to: .number) { $0 * $1 }
    try product.takeUnits(of: left.unitsToScale, and: right.unitsToScale) { $0.shared(with: $1, periodsDiffer: false) }
    // Each post's pay goes with that post's share of full time.
    for slot in Set(left.parts.keys).union(right.parts.keys) {
      guard let lefts = left.parts[slot], let rights = right.parts[slot] else {
        let factor = left.parts[slot] == nil ? left.values[slot] : right.values[slot]
        product.divide(slot, into: (left.parts[slot] ?? right.parts[slot] ?? []).map { $0 * factor })
        continue
      }
      if lefts.count == rights.count { product.divide(slot, into: zip(lefts, rights).map(*)) }
    }
    return product
  }

  static let dividedBy = Function(name: "/", usage: "A / B", arity: 2...2) { call in
    let left = try call.values(0, as: .number)
    let right = try call.values(1, as: .number)
    var quotient = left.combined(with: right, to: .number) { $0 / $1 }
    try quotient.takeUnits(of: left.unitsToScale, and: right.unitsToScale) { top, bottom in
      guard let unit = top.shared(with: bottom, periodsDiffer: false) else { return nil }
      // Euros for each euro are a plain number.
      return AmountUnit(
        currency: top.currency == bottom.currency ? nil : unit.currency,
        period: top.period == bottom.period ? nil : unit.period)
    }
    for (slot, parts) in left.parts where right.parts[slot] == nil {
      quotient.divide(slot, into: parts.map { $0 / right.values[slot] })
    }
    return quotient
  }

  private static func add(_ call: Call, sign: Double) throws -> ValueColumn {
    let operands = try [0, 1].map { try call.numbersOrDates($0) }
    let left = operands[0]
    let right = operands[1]
    if left.kind == .date || right.kind == .date { return try addDays(left, right, sign: sign, in: call) }
    var sum = left.combined(with: right, to: .number) { $0.less(-sign * $1) }
    let periodsDiffer = call.periodsDiffer(among: operands)
    try sum.takeUnits(of: left.units, and: right.units) { $0.shared(with: $1, periodsDiffer: periodsDiffer) }
    for (slot, lefts) in left.parts where right.parts[slot]?.count == lefts.count {
      sum.divide(slot, into: zip(lefts, right.parts[slot] ?? []).map { $0 + sign * $1 })
    }
    // What someone has only once, such as a bonus, goes with their first post.
    for (own, other, ownSign) in [(left, right, 1), (right, left, sign)] where !own.areLabels {
      for (slot, amounts) in own.parts where other.parts[slot] == nil {
        let further = amounts.dropFirst().map { ownSign * $0 }
        sum.divide(slot, into: [sum.values[slot] - further.exactSum] + further)
      }
    }
    return sum
  }

  /// A date and some days give a date, and one date less another gives days.
  private static func addDays(_ left: ValueColumn, _ right: ValueColumn, sign: Double, in call: Call) throws
    -> ValueColumn
  {
    let mostDays = 4e6
    if left.kind == .date, right.kind == .number {
      return left.combined(with: right, to: .date) { day, days in
        Swift.abs(days) > mostDays ? .nan : Day(value: day).adding(days: Int(sign * days.rounded())).value
      }
    }
    guard left.kind == .date, sign < 0 else {
      throw call.mistake("only days can be added to a date", remedy: "Write DATE + DAYS, DATE - DAYS or DATE - DATE.")
    }
    return left.combined(with: right, to: .number) {
      Double(Day(value: $0).daysSince1970 - Day(value: $1).daysSince1970)
    }
  }
}

extension Call {
  func numbersOrDates(_ index: Int) throws -> ValueColumn {
    let column = try values(index)
    if column.kind == .number || column.kind == .date { return column }
    if case .text = arguments[index], let dates = column.converted(to: .date, flags: [:]) { return dates }
    guard case .field = arguments[index] else { return try convert(column, ofArgument: index, to: .number) }
    return try values(index, as: .number)
  }

  /// Whether some of these amounts are by the hour and others by the year. A plain number goes with either.
  func periodsDiffer(among operands: [ValueColumn]) -> Bool {
    operands.contains(where: \.units.havePeriods) && !arguments.contains(where: \.isConstant)
  }
}

extension ValueColumn {
  /// Twelve times the monthly pay is no longer by the month. But where periods differ, scaling leaves them unlike.
  fileprivate var unitsToScale: SlotUnits {
    units.havePeriods ? units : units.map { AmountUnit(currency: $0.currency) }
  }

  /// Gives a slot its amount for each post.
  fileprivate mutating func divide(_ slot: Int, into amounts: [Double]) {
    guard values[slot].isFinite, amounts.exactSum.isFinite else { return }
    parts[slot] = amounts
    values[slot] = amounts.exactSum
  }
}
