extension Sequence {
  /// The elements with the lowest cost first, and equals in their own order. Each cost is worked out once.
  func ranked(by cost: (Element) -> Double) -> [Element] {
    let elements = Array(self)
    return order(of: elements.map(cost)).map { elements[$0] }
  }
}

/// Every call of `sorted(by:)` compiles a sort of its own, and this one serves them all.
@inline(never)
private func order(of costs: [Double]) -> [Int] { costs.indices.sorted { costs[$0] < costs[$1] } }
