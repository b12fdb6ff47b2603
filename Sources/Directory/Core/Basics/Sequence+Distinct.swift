extension Sequence where Element: Hashable {
  /// The elements in order, each only once.
  @inlinable package func distinct() -> [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
