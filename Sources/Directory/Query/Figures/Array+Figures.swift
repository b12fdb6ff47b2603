/// A sum with the error of each addition carried on to the next (Knuth's TwoSum), so that a million amounts still
/// add up to the cent.
struct ExactSum: AdditiveArithmetic {
  private var sum = 0.0
  private var error = 0.0
  /// How many amounts are in it.
  private var count = 0

  static let zero = ExactSum()

  private init() {}

  init(_ amount: Double) {
    sum = amount
    count = 1
  }

  /// NaN, if there is nothing in it.
  var value: Double { count == 0 ? .nan : sum + error }

  @inline(__always)
  static func + (left: ExactSum, right: ExactSum) -> ExactSum {
    var total = ExactSum(left.sum + right.sum)
    let rightAsAdded = total.sum - left.sum
    let lost = (left.sum - (total.sum - rightAsAdded)) + (right.sum - rightAsAdded)
    total.error = left.error + right.error + lost
    total.count = left.count + right.count
    return total
  }

  static func - (left: ExactSum, right: ExactSum) -> ExactSum {
    var opposite = ExactSum(-right.sum)
    opposite.error = -right.error
    opposite.count = -right.count
    return left + opposite
  }
}

extension [Double] {
  var exactSum: Double { reduce(ExactSum(0)) { $0 + ExactSum($1) }.value }

  /// The middle value, or the mean of the middle two. It must not be empty.
  var median: Double { quantile(0.5) }

  /// The value that a share of the others are below, in O(n) (Hoare's selection). It must not be empty.
  func quantile(_ share: Double) -> Double {
    var values = self
    let position = share * Double(count - 1)
    let upper = Int(position.rounded(.up))
    var range = 0..<count
    // Each draw is a call to the system.
    let draw = Int.random(in: 0 ... .max)
    while range.count > 1 {
      let pivot = values[range.lowerBound + draw % range.count]
      let lessEnd = values[range].partition { $0 >= pivot }
      let equalEnd = values[lessEnd..<range.upperBound].partition { $0 > pivot }
      if (lessEnd..<equalEnd).contains(upper) { break }
      range = upper < lessEnd ? range.lowerBound..<lessEnd : equalEnd..<range.upperBound
    }
    let lowerShare = Double(upper) - position
    guard lowerShare > 0, let lower = values[..<upper].max() else { return values[upper] }
    return lower * lowerShare + values[upper] * (1 - lowerShare)
  }
}
