extension Array where Element: BitwiseCopyable {
  /// Keeps, in place, the elements whose new row is not negative.
  @inlinable package mutating func select(_ newRows: [Int32]) {
    var kept = 0
    withUnsafeMutableBufferPointer { elements in
      for row in elements.indices where newRows[row] >= 0 {
        elements[kept] = elements[row]
        kept += 1
      }
    }
    removeLast(count - kept)
  }

  /// The elements whose new row is not negative.
  @inlinable package func selecting(_ newRows: [Int32]) -> Self { indices.filter { newRows[$0] >= 0 }.map { self[$0] } }
}
