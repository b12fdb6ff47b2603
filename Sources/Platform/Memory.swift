#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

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
  package static func preferHugePages(_ block: UnsafeRawPointer, size: Int) {
    #if canImport(Glibc)
      guard size >= 2 << 20 else { return }
      // Whole pages, or the kernel splits the mapping and `realloc` has to copy it.
      let start = Int(bitPattern: block) & -pageSize
      madvise(UnsafeMutableRawPointer(bitPattern: start), Int(bitPattern: block) + size - start, MADV_HUGEPAGE)
    #endif
  }

  /// Gives back the whole pages inside bytes that will not be read again.
  package static func discard(_ block: UnsafeRawPointer, size: Int) {
    let start = (Int(bitPattern: block) + pageSize - 1) & -pageSize
    let end = (Int(bitPattern: block) + size) & -pageSize
    if start < end { madvise(UnsafeMutableRawPointer(bitPattern: start), end - start, MADV_DONTNEED) }
  }

  /// Keeps the optimiser from dropping reads that were made only to bring memory into the cache.
  @inline(never)
  package static func keep(_ sum: UInt64) { if sum == 0x5EED_0FCA_C4E5_1234 { _ = getpagesize() } }

  private static let pageSize = Int(getpagesize())
}

extension Array {
  /// Reserves room for what may be millions of elements.
  @inlinable
  package mutating func reserveLarge(_ count: Int) {
    reserveCapacity(count)
    withUnsafeBytes { [capacity] in adviseLarge($0.baseAddress, size: capacity * MemoryLayout<Element>.stride) }
  }

  /// Like `init(repeating:count:)`, for what may be millions of elements.
  @inlinable
  package init(repeating value: Element, largeCount count: Int) {
    self.init(unsafeUninitializedCapacity: count) { buffer, made in
      adviseLarge(buffer.baseAddress, size: count * MemoryLayout<Element>.stride)
      buffer.initialize(repeating: value)
      made = count
    }
  }
}

@usableFromInline
func adviseLarge(_ block: UnsafeRawPointer?, size: Int) {
  if let block { Memory.preferHugePages(block, size: size) }
}
