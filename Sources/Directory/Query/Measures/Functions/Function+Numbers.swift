extension Function {
  /// A half goes away from zero, as in a spreadsheet, though 2.675 is a little less in binary.
  static let round = Function(name: "round", usage: "round(X) or round(X, DIGITS)", arity: 1...2) { call in
    let mostDigits = 12
    guard let digits = Int(exactly: call.arguments.count == 2 ? try call.constant(1) : 0),
      digits.magnitude <= mostDigits
    else { throw call.mistake("round takes a whole number of digits", remedy: "Give one from -12 to 12.") }
    let power = (0..<digits.magnitude).reduce(1.0) { power, _ in power * 10 }
    let column = try call.values(0, as: .number)
    var rounded = column.map(to: .number) { value in
      let scaled = digits < 0 ? value / power : value * power
      let half = scaled.rounded(.down) + 0.5
      let whole = (scaled != scaled.rounded() && scaled.less(half) == 0 ? half : scaled).rounded()
      return digits < 0 ? whole * power : whole / power
    }
    rounded.takeUnitsAndParts(of: column)
    return rounded
  }

  static let abs = Function(name: "abs", usage: "abs(X)", arity: 1...1) { call in
    let column = try call.values(0, as: .number)
    var sizes = column.map(to: .number, \.magnitude)
    sizes.takeUnitsAndParts(of: column)
    return sizes
  }

  static let years = Function(name: "years", usage: "years(FROM, TO)", arity: 2...2) { call in
    try call.values(0, as: .date).combined(with: try call.values(1, as: .date), to: .number) {
      Day(value: $0).years(until: Day(value: $1))
    }
  }

  /// Pay by the year, whatever it was by. Pay by the hour needs the hours of a year.
  static let annual = Function(name: "annual", usage: "annual(PAY) or annual(PAY, HOURS)", arity: 1...2) { call in
    let perYear: [PayPeriod: Double] = [
      .hour: 1, .day: 260, .week: 52, .fortnight: 26, .halfMonth: 24, .month: 12, .quarter: 4, .year: 1,
    ]
    var pay = try call.values(0, as: .number)
    let isHourly = pay.units.all.map { $0.period == PayPeriod.hour.rawValue }
    if isHourly.contains(true) {
      guard call.arguments.count == 2 else {
        throw call.mistake(
          "some of this pay is by the hour", remedy: "Give the hours of a year: annual(pay, 2080*fte).")
      }
      let yearly = pay.combined(with: try call.values(1, as: .number), to: .number) { $0 * $1 }
      for slot in 0..<pay.count where isHourly[pay.units[slot]] {
        pay.values[slot] = yearly.values[slot]
        pay.parts[slot] = nil
      }
    }
    pay.convert { unit in
      let factor = PayPeriod(rawValue: unit.period ?? PayPeriod.year.rawValue).flatMap { perYear[$0] }
      return factor.map { ($0, AmountUnit(currency: unit.currency)) }
    }
    return pay
  }
}

extension ValueColumn {
  /// Each post keeps its share of an amount that was made from another.
  fileprivate mutating func takeUnitsAndParts(of original: ValueColumn) {
    units = original.units
    guard !original.areLabels else { return }
    for (slot, amounts) in original.parts where (values[slot] / original.values[slot]).isFinite {
      parts[slot] = amounts.map { $0 * (values[slot] / original.values[slot]) }
    }
  }
}
