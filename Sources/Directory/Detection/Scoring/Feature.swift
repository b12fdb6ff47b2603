/// One thing to measure about a choice or a tree, from 0 to 1.
///
/// The number after its name is its weight, which Evaluation/fit.py rewrites. A difference of 1 makes a reading about three
/// times as likely.
struct Feature<Subject>: Sendable {
  let weight: Weight
  let measure: @Sendable (Subject) -> Double

  @inline(never)
  static func share(_ name: String, _ weight: Double, _ measure: @escaping @Sendable (Subject) -> Double) -> Feature {
    Feature(weight: Weight(name, weight), measure: measure)
  }

  @inline(never)
  static func flag(_ name: String, _ weight: Double, _ test: @escaping @Sendable (Subject) -> Bool) -> Feature {
    share(name, weight) { test($0) ? 1 : 0 }
  }
}

/// How much a feature counts.
package final class Weight: Sendable {
  package let name: String
  package let value: Double

  init(_ name: String, _ value: Double) {
    self.name = name
    self.value = value
  }
}

/// What was measured. Its score is the weighted sum.
package struct Evidence {
  package private(set) var terms: [(weight: Weight, value: Double)] = []
  package private(set) var score = 0.0

  init() {}

  @inline(never)
  init<Subject>(_ features: [Feature<Subject>], of subject: Subject) {
    for feature in features {
      let value = feature.measure(subject)
      guard value != 0 else { continue }
      terms.append((feature.weight, value))
      score += feature.weight.value * value
    }
  }

  /// That an idea applies, where there is no more to measure.
  init(_ weight: Weight) {
    terms = [(weight, 1)]
    score = weight.value
  }

  static func += (sum: inout Evidence, more: Evidence) {
    sum.terms += more.terms
    sum.score += more.score
  }

  static prefix func - (evidence: Evidence) -> Evidence {
    var opposite = Evidence()
    opposite.terms = evidence.terms.map { ($0.weight, -$0.value) }
    opposite.score = -evidence.score
    return opposite
  }

  static func + (one: Evidence, other: Evidence) -> Evidence {
    var sum = one
    sum += other
    return sum
  }
}
