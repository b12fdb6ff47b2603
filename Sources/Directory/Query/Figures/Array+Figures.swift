extension [Double] {
  /// The sum, with the error of each addition carried on to the next (Neumaier's method), so that a million amounts
  /// still add up to the cent.
  var exactSum: Double {
    var sum = 0.0
    var error = 0.0
    for value in self {
      let next = sum + value
      error += abs(sum) >= abs(value) ? (sum - next) + value : (value - next) + sum
      sum = next
    }
    return sum + error
  }

  /// The middle value, or the mean of the middle two, in O(n) (Hoare's selection). It must not be empty.
  var median: Double {
    var values = self
    let middle = count / 2
    var range = 0..<count
    while range.count > 1 {
      let pivot = values[Int.random(in: range)]
      let lessEnd = values[range].partition { $0 >= pivot }
      let equalEnd = values[lessEnd..<range.upperBound].partition { $0 > pivot }
      if (lessEnd..<equalEnd).contains(middle) { break }
      range = middle < lessEnd ? range.lowerBound..<lessEnd : equalEnd..<range.upperBound
    }
    guard count.isMultiple(of: 2), let lower = values[..<middle].max() else { return values[middle] }
    return (lower + values[middle]) / 2
  }
}
