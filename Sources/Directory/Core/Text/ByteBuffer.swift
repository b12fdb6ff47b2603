import Platform

/// A growable block of bytes that owns its memory. One thread writes it; once it is finished, any may read it.
@usableFromInline package final class ByteBuffer: @unchecked Sendable {
  // The runtime's exclusivity check would cost more than most of the appends that it guards.
  @usableFromInline @exclusivity(unchecked) var base: UnsafeMutablePointer<UInt8>
  @usableFromInline @exclusivity(unchecked) var capacity = 64
  @usableFromInline @exclusivity(unchecked) var used = 0

  /// The buffer doubles until one step would add more than this.
  private static var largestGrowth: Int { 256 << 20 }

  @inline(never)
  package init() {
    guard let block = Memory.resize(nil, to: capacity) else { fatalError("out of memory") }
    base = block.assumingMemoryBound(to: UInt8.self)
  }

  deinit { Memory.release(base) }

  /// It is not the stored property, which other targets would read through the exclusivity check.
  @inlinable package var count: Int { used }
  @inlinable package var bytes: Bytes { Bytes(base: base, count: used) }

  /// Makes room for `extra` more bytes. Use it before an append whose size the input decides.
  package func reserve(_ extra: Int) throws {
    guard used + extra > capacity else { return }
    let wanted = max(used + extra, capacity + min(capacity, Self.largestGrowth))
    guard let block = Memory.resize(base, to: wanted) else {
      throw DirectoryError(
        .limit, "the input is past the limit of the memory available",
        remedy: "Free some memory, or export a part of the directory.")
    }
    base = block.assumingMemoryBound(to: UInt8.self)
    capacity = wanted
  }

  @usableFromInline @inline(never)
  func grow(_ extra: Int) {
    do { try reserve(extra) } catch { fatalError("out of memory") }
  }

  @inlinable @inline(__always)
  package func append(_ byte: UInt8) {
    if used == capacity { grow(1) }
    base[used] = byte
    used &+= 1
  }

  /// Appends bytes that lie outside this buffer.
  @inlinable @inline(__always)
  package func append(_ bytes: Bytes) {
    if used &+ bytes.count > capacity { grow(bytes.count) }
    (base + used).initialize(from: bytes.base, count: bytes.count)
    used &+= bytes.count
  }

  /// Appends bytes that lie outside this buffer, with their ASCII letters in lower case.
  func append(lowercasingASCII bytes: Bytes) {
    if used &+ bytes.count > capacity { grow(bytes.count) }
    let end = base + used
    if bytes.count < 8 {
      for position in 0..<bytes.count { end[position] = bytes[unchecked: position].lowercased }
    } else {
      // The last word may overlap the one before.
      for start in stride(from: 0, to: bytes.count, by: 8).lazy.map({ min($0, bytes.count &- 8) }) {
        let word = bytes.load(unchecked: start, as: UInt64.self).lowercased
        UnsafeMutableRawPointer(end).storeBytes(of: word, toByteOffset: start, as: UInt64.self)
      }
    }
    used &+= bytes.count
  }

  @inlinable @inline(__always)
  package func append(literal: StaticString) { append(Bytes(literal)) }

  @usableFromInline @inline(never)
  package func append(_ text: String) { text.withBytes { append($0) } }

  @inline(never)
  package func append(scalar: UInt32) {
    UTF8.encode(Unicode.Scalar(lossy: scalar)) { append($0) }
  }

  /// Appends a number's decimal digits, with commas between thousands if `grouped`.
  package func append(number: Int, grouped: Bool = false) {
    if number < 0 { append(UInt8(ascii: "-")) }
    var rest = number.magnitude
    var digits = 0
    let start = used
    repeat {
      if grouped, digits > 0, digits % 3 == 0 { append(UInt8(ascii: ",")) }
      append(UInt8(ascii: "0") &+ UInt8(truncatingIfNeeded: rest % 10))
      rest = rest / 10
      digits = digits + 1
    } while rest > 0
    var written = UnsafeMutableBufferPointer(start: base + start, count: used - start)
    written.reverse()
  }

  /// Lets `fill` write into the spare room, of at least `minimum` bytes, and keeps as many as it returns.
  @discardableResult
  package func appendFilling(atLeast minimum: Int, _ fill: (UnsafeMutablePointer<UInt8>, Int) throws -> Int) throws
    -> Int
  {
    try reserve(minimum)
    let added = try fill(base + used, capacity - used)
    precondition(added >= 0 && added <= capacity - used)
    used += added
    return added
  }

  /// Replaces bytes that are there already with others that lie outside this buffer.
  @inlinable package func overwrite(at position: Int, with bytes: Bytes) {
    precondition(position >= 0 && position + bytes.count <= used)
    (base + position).update(from: bytes.base, count: bytes.count)
  }

  /// Keeps the first `length` bytes.
  @inlinable package func truncate(to length: Int = 0) {
    precondition(length >= 0 && length <= used)
    used = length
  }

  /// Returns the memory under bytes that will not be read again.
  package func discard(_ range: Range<Int>) {
    Memory.discard(bytes.slice(range.lowerBound, range.upperBound).base, size: range.count)
  }

  /// Trades contents with another buffer, without copying.
  func swap(with other: ByteBuffer) {
    Swift.swap(&base, &other.base)
    Swift.swap(&capacity, &other.capacity)
    Swift.swap(&used, &other.used)
  }
}
