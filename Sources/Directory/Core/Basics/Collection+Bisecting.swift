extension RandomAccessCollection where Index == Int {
  /// The first index whose element passes, given that all later ones pass too, in O(log n).
  @inlinable package func partitionPoint(where passes: (Element) -> Bool) -> Int {
    var low = startIndex
    var high = endIndex
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
