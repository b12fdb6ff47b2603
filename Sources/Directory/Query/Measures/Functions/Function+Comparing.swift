/// Comparisons, and `and`, `or` and `not`. What is empty is neither true nor false, as in SQL.
extension Function {
  static let and = Function(name: "and", usage: "A and B", arity: 2...2, isTest: true) { try join($0, decidedBy: 0) }
  static let or = Function(name: "or", usage: "A or B", arity: 2...2, isTest: true) { try join($0, decidedBy: 1) }
  static let not = Function(name: "not", usage: "not A", arity: 1...1, isTest: true) { call in
    try call.values(0, as: .flag).negated
  }

  static func comparing(_ test: Comparator) -> Function {
    Function(name: test.rawValue, usage: "A \(test.rawValue) B", arity: 2...2, isTest: true) { call in
      if let blank = call.arguments.firstIndex(of: .text("")), test == .equals || test == .differs {
        return ValueColumn(.flag, try call.values(1 - blank).values.map { $0.isNaN == (test == .equals) ? 1 : 0 })
      }
      let sides =
        test == .contains
        ? try [0, 1].map { try call.values($0, as: .text) } : try call.alike(0...1, mayBeText: !test.isComparison)
      guard sides[0].kind != .text else { return compare(sides[0], to: sides[1], asText: test) }
      var passes = compare(sides[0].asCompared, to: sides[1].asCompared, by: test) { $0.holds(order: $1.less($2)) }
      let periodsDiffer = call.periodsDiffer(among: sides)
      try passes.takeUnits(of: sides[0].units, and: sides[1].units) {
        $0.shared(with: $1, periodsDiffer: periodsDiffer).map { _ in AmountUnit() }
      }
      return passes
    }
  }

  /// One side with this value decides, whatever the other is.
  private static func join(_ call: Call, decidedBy decisive: Double) throws -> ValueColumn {
    let left = try call.values(0, as: .flag)
    let right = try call.values(1, as: .flag)
    var result = left.combined(with: right, to: .flag) { _, _ in 1 - decisive }
    for slot in 0..<result.count where left.values[slot] == decisive || right.values[slot] == decisive {
      result.values[slot] = decisive
    }
    result.combineParts(of: left, and: right) { $0 == decisive || $1 == decisive ? decisive : 1 - decisive }
    return result
  }

  /// Of someone's several values any may pass, and none may be equal where they are to differ.
  @inline(__always)
  private static func compare(
    _ left: ValueColumn, to right: ValueColumn, by test: Comparator,
    _ holds: @Sendable (Comparator, Double, Double) -> Bool
  ) -> ValueColumn {
    let own = test == .differs ? .equals : test
    var passes = left.combined(with: right, to: .flag) { holds(own, $0, $1) ? 1 : 0 }
    passes.combineParts(of: left, and: right) { holds(own, $0, $1) ? 1 : 0 }
    for (slot, parts) in passes.parts { passes.values[slot] = parts.contains(1) ? 1 : 0 }
    return test == .differs ? passes.negated : passes
  }

  /// Letter case does not matter, and the order is natural.
  private static func compare(_ left: ValueColumn, to right: ValueColumn, asText test: Comparator) -> ValueColumn {
    let lefts = left.labels.map(\.plainlyTyped)
    let rights = right.labels.map(\.plainlyTyped)
    var order = SortKeys()
    for label in lefts + rights where test.isComparison { label.withBytes { order.append($0) } }
    return compare(left, to: right, by: test) { [order] test, one, other in
      switch test {
      case .equals: lefts[Int(one)] == rights[Int(other)]
      case .contains: lefts[Int(one)].withBytes { text in rights[Int(other)].withBytes { text.find($0) != nil } }
      default: test.holds(order.order(Int(one), lefts.count + Int(other)), 0)
      }
    }
  }
}

extension ValueColumn {
  fileprivate var negated: ValueColumn {
    var result = map(to: .flag) { 1 - $0 }
    result.parts = parts.mapValues { $0.map { 1 - $0 } }
    return result
  }

  /// Someone's amounts are compared as their total.
  fileprivate var asCompared: ValueColumn {
    var column = self
    if !areLabels { column.parts = [:] }
    return column
  }
}

extension Comparator {
  /// `order` is the left side less the right.
  @inline(__always)
  fileprivate func holds(order: Double) -> Bool {
    self == .equals ? order == 0 : holds(order, 0)
  }
}
