/// Comparisons, and `and`, `or` and `not`. What is empty is neither true nor false, as in SQL.
extension Function {
  static let and = Function(name: "and", usage: "A and B", arity: 2...2, isTest: true) { try join($0, decidedBy: 0) }
  static let or = Function(name: "or", usage: "A or B", arity: 2...2, isTest: true) { try join($0, decidedBy: 1) }
  static let not = Function(name: "not", usage: "not A", arity: 1...1, isTest: true) { call in
    try call.values(0, as: .flag).map(to: .flag) { 1 - $0 }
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
      var passes = sides[0].combined(with: sides[1], to: .flag) { test.holds(order: $0.less($1)) ? 1 : 0 }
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
    return result
  }

  /// Letter case does not matter, and the order is natural. Of several values, any may pass, and none may be equal.
  private static func compare(_ left: ValueColumn, to right: ValueColumn, asText test: Comparator) -> ValueColumn {
    let lefts = left.labels.map(\.plainlyTyped)
    let rights = right.labels.map(\.plainlyTyped)
    var order = SortKeys()
    for label in lefts + rights where test.isComparison { label.withBytes { order.append($0) } }
    func holds(_ one: Double, _ other: Double) -> Bool {
      switch test {
      case .equals, .differs: lefts[Int(one)] == rights[Int(other)]
      case .contains: lefts[Int(one)].withBytes { text in rights[Int(other)].withBytes { text.find($0) != nil } }
      default: test.holds(order.order(Int(one), lefts.count + Int(other)), 0)
      }
    }
    var passes = left.combined(with: right, to: .flag) { holds($0, $1) ? 1 : 0 }
    for slot in Set(left.parts.keys).union(right.parts.keys) where passes.values[slot] == 0 {
      let others = right.parts[slot] ?? [right.values[slot]]
      let ones = left.parts[slot] ?? [left.values[slot]]
      if ones.contains(where: { one in others.contains { holds(one, $0) } }) { passes.values[slot] = 1 }
    }
    return test == .differs ? passes.map(to: .flag) { 1 - $0 } : passes
  }
}

extension Comparator {
  /// `order` is the left side less the right.
  @inline(__always)
  fileprivate func holds(order: Double) -> Bool {
    switch self {
    case .equals: order == 0
    case .differs: order != 0
    default: holds(order, 0)
    }
  }
}
