extension Array where Element: BitwiseCopyable {
  /// Keeps, in place, the elements whose new row is not negative.
  @inlinable package mutating func select(_ newRows: [Int32]) {
    var kept = 0
    withUnsafeMutableBufferPointer { elements in
      var start = 0
      while start < elements.count {
        let end = newRows[start..<elements.count].firstIndex { $0 < 0 } ?? elements.count
        // A run of rows moves at once. It may overlap its new place.
        if let base = elements.baseAddress { (base + kept).update(from: base + start, count: end - start) }
        kept += end - start
        start = end + 1
      }
    }
    removeLast(count - kept)
  }

  /// The elements whose new row is not negative.
  @inlinable package func selecting(_ newRows: [Int32]) -> Self { indices.filter { newRows[$0] >= 0 }.map { self[$0] } }
}
