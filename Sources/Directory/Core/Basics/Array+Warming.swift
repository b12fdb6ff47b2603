import CPrefetch

extension Array {
  /// Starts to bring an element into the cache, and does not wait for it.
  @inlinable @inline(__always)
  func warm(_ index: Int) {
    withUnsafeBufferPointer { elements in
      if let first = elements.baseAddress { prefetch(first + index) }
    }
  }
}
