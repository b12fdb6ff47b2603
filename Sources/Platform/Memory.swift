import Libc

/// Raw allocation that can fail, and hints that make large buffers cheap.
package enum Memory {
  /// Grows or makes a block, keeping its contents. Returns nil if there is no memory for it.
  package static func resize(_ block: UnsafeMutableRawPointer?, to size: Int) -> UnsafeMutableRawPointer? {
    guard let block = realloc(block, size) else { return nil }
    preferHugePages(block, size: size)
    return block
  }

  package static func release(_ block: UnsafeMutableRawPointer) { free(block) }

  /// Asks for 2 MiB pages under a large block, which saves most of the cost of first touching it.
  static func preferHugePages(_ block: UnsafeRawPointer, size: Int) {
    #if canImport(Glibc)
      guard size >= hugePageSize else { return }
      // Whole pages, or the kernel splits the mapping and `realloc` has to copy it.
      let start = Int(bitPattern: block) & -pageSize
      madvise(UnsafeMutableRawPointer(bitPattern: start), Int(bitPattern: block) + size - start, MADV_HUGEPAGE)
    #endif
  }

  /// Maps the small pages at the ends of the first `size` bytes of a block in one call each, not one fault each.
  static func prefault(_ block: UnsafeRawPointer, size: Int) {
    #if canImport(Glibc)
      guard size >= leastPrefaultSize else { return }
      let populateWrite: Int32 = 23  // MADV_POPULATE_WRITE. A kernel before 5.14 refuses it, which does no harm.
      let start = Int(bitPattern: block) & -pageSize
      let end = Int(bitPattern: block) + size
      let head = min(end, (start + hugePageSize) & -hugePageSize)
      for part in [start..<head, max(head, end & -hugePageSize)..<end] where !part.isEmpty {
        madvise(UnsafeMutableRawPointer(bitPattern: part.lowerBound), part.count, populateWrite)
      }
    #endif
  }

  /// Gives back the whole pages inside bytes that will not be read again.
  package static func discard(_ block: UnsafeRawPointer, size: Int) {
    let start = (Int(bitPattern: block) + pageSize - 1) & -pageSize
    let end = (Int(bitPattern: block) + size) & -pageSize
    if start < end { madvise(UnsafeMutableRawPointer(bitPattern: start), end - start, MADV_DONTNEED) }
  }

  private static let pageSize = Int(getpagesize())
  private static let hugePageSize = 2 << 20
  /// Below this, the call costs more than the faults that it saves.
  private static let leastPrefaultSize = 64 << 10
}
