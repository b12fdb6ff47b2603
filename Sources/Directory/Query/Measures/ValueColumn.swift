import Platform

/// What an expression gives for every node, or for every group. Each of those is a slot.
struct ValueColumn: Sendable {
  enum Kind: String, Sendable {
    case number, date, text
    case flag = "condition"
  }

  var kind: Kind
  /// A number, the value of a ``Day``, an index into `labels`, or 1 or 0. NaN is empty, and see ``Swift/Double/mixed``.
  var values: [Double]
  var labels: [String] = []
  /// All the values of the slots that have several, as for two posts. Of numbers, `values` has their sum, and of a
  /// condition what holds for the person.
  var parts: [Int: [Double]] = [:]
  /// Whether that sum means nothing, as of two grades or years, so that a comparison takes each part.
  var areLabels = false
  var units = SlotUnits()

  init(_ kind: Kind, _ values: [Double]) {
    self.kind = kind
    self.values = values
  }

  init(_ kind: Kind, repeating value: Double, count: Int) {
    self.init(kind, Array(repeating: value, largeCount: count))
  }

  init(text: String, count: Int) {
    self.init(.text, repeating: text.isEmpty ? .nan : 0, count: count)
    labels = text.isEmpty ? [] : [text]
  }

  var count: Int { values.count }
  var isEmpty: Bool { values.allSatisfy(\.isNaN) }

  /// A column of `transform` of each value. What is empty or mixed stays so.
  @inline(__always)
  func map(to kind: Kind, _ transform: (Double) -> Double) -> ValueColumn {
    ValueColumn(kind, values.map { $0.isFinite ? transform($0).orEmpty : $0 })
  }

  /// The same of each pair of values.
  @inline(__always)
  func combined(with other: ValueColumn, to kind: Kind, _ transform: @Sendable (Double, Double) -> Double)
    -> ValueColumn
  {
    let results = mapInParallel(count) { [lefts = values, rights = other.values] slot -> Double in
      let left = lefts[slot]
      let right = rights[slot]
      if left.isFinite, right.isFinite { return transform(left, right).orEmpty }
      return left.isNaN || right.isNaN ? .nan : .mixed
    }
    return ValueColumn(kind, results)
  }

  /// Gives a result of two columns a part for each of theirs. A single value goes with each part of the other.
  mutating func combineParts(of left: ValueColumn, and right: ValueColumn, _ transform: (Double, Double) -> Double) {
    for slot in Set(left.parts.keys).union(right.parts.keys) {
      let count = max(left.parts[slot]?.count ?? 0, right.parts[slot]?.count ?? 0)
      let sides = [left, right].map { $0.parts[slot] ?? Array(repeating: $0.values[slot], count: count) }
      if sides[0].count == sides[1].count, sides.joined().allSatisfy(\.isFinite) {
        parts[slot] = zip(sides[0], sides[1]).map(transform)
      }
    }
  }

  /// For each new slot, the value in one of these, or none where that is negative.
  func rearranged(_ slots: [Int32]) -> ValueColumn {
    var result = self
    result.values = slots.map { $0 < 0 ? .nan : values[Int($0)] }
    result.units = SlotUnits(units.all, indices: units.areOne ? [] : slots.map { Int16(units[Int(max($0, 0))]) })
    guard !parts.isEmpty else { return result }
    result.parts = [:]
    for (slot, old) in slots.enumerated() { result.parts[slot] = parts[Int(old)] }
    return result
  }

  /// One of its values, as it is written.
  func text(of value: Double) -> String {
    switch kind {
    case .number: value.plainText
    case .date: Day(value: value).description
    case .text: labels[Int(value)]
    case .flag: value == 1 ? "true" : "false"
    }
  }
}

extension Double {
  /// What stands in a column for a figure that would mix unlike amounts. It is written as empty, but spoils every sum
  /// that it is in.
  static var mixed: Double { .infinity }

  /// What is divided by zero, or too large, is empty.
  @inline(__always) fileprivate var orEmpty: Double { isFinite ? self : .nan }

  /// The difference, without the error of binary fractions: `100 * 1.1 - 110` is 0.
  @inline(__always)
  func less(_ other: Double) -> Double {
    let relativeError = 1e-15
    return abs(self - other) <= relativeError * abs(self) ? 0 : self - other
  }
}
