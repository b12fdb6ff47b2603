/// A borrowed run of bytes, usually UTF-8. It is valid until the buffer that it came from grows or goes.
///
/// Every access checks its bounds, in release builds too. The exceptions are named `unchecked`.
@usableFromInline package struct Bytes: RandomAccessCollection, @unchecked Sendable {
  @usableFromInline package let base: UnsafePointer<UInt8>
  @usableFromInline package let count: Int

  @inlinable package static var empty: Bytes { Bytes("") }

  @inlinable package init(base: UnsafePointer<UInt8>, count: Int) {
    self.base = base
    self.count = count
  }

  @inlinable package init(_ text: StaticString) { self.init(base: text.utf8Start, count: text.utf8CodeUnitCount) }

  @inlinable package init(_ raw: UnsafeRawBufferPointer) {
    self = raw.baseAddress.map { Bytes(base: $0.assumingMemoryBound(to: UInt8.self), count: raw.count) } ?? .empty
  }

  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { count }
  @inlinable package var isEmpty: Bool { count == 0 }
  @inlinable package var raw: UnsafeRawBufferPointer { UnsafeRawBufferPointer(start: base, count: count) }
  @inline(never)
  package var string: String { String(decoding: raw, as: UTF8.self) }

  @inlinable @inline(__always)
  package subscript(index: Int) -> UInt8 {
    // As an unsigned number, a negative index is past the end too.
    precondition(UInt(bitPattern: index) < UInt(bitPattern: count), "index out of range")
    return base[index]
  }

  /// For the inner loops of scanning, hashing and comparing, whose own conditions keep them in bounds. Checking
  /// there too adds 6% to the instructions of a search in a JSON file.
  @inlinable @inline(__always)
  package subscript(unchecked index: Int) -> UInt8 {
    assert(index >= 0 && index < count)
    return base[index]
  }

  /// The value stored at `offset`, which need not be aligned. It is unchecked for the same loops and the same reason.
  @inlinable @inline(__always)
  func load<Value: BitwiseCopyable>(unchecked offset: Int, as type: Value.Type = Value.self) -> Value {
    assert(offset >= 0 && offset + MemoryLayout<Value>.size <= count)
    return UnsafeRawPointer(base).loadUnaligned(fromByteOffset: offset, as: type)
  }

  @inlinable @inline(__always)
  package func slice(_ start: Int, _ end: Int? = nil) -> Bytes {
    let end = end ?? count
    precondition(UInt(bitPattern: end) <= UInt(bitPattern: count), "slice out of range")
    precondition(UInt(bitPattern: start) <= UInt(bitPattern: end), "slice out of range")
    return Bytes(base: base + start, count: end &- start)
  }

  /// Where `part`, which is a slice of these bytes, starts.
  @inlinable @inline(__always)
  package func offset(of part: Bytes) -> Int {
    let offset = part.base - base
    precondition(offset >= 0 && offset &+ part.count <= count, "not a slice of these bytes")
    return offset
  }

  /// Up to `length` bytes from the start.
  @inlinable package func head(_ length: Int) -> Bytes { slice(0, Swift.min(length, count)) }

  /// Without ASCII white space at either end.
  @inlinable @inline(__always)
  package var trimmed: Bytes {
    var start = 0
    var end = count
    while start < end, self[unchecked: start].isSpace { start &+= 1 }
    while end > start, self[unchecked: end &- 1].isSpace { end &-= 1 }
    return Bytes(base: base + start, count: end &- start)
  }
}

extension String {
  /// The text that `write` appends to an empty buffer.
  @inline(never)
  package init(writing write: (ByteBuffer) -> Void) {
    let buffer = ByteBuffer()
    write(buffer)
    self = buffer.bytes.string
  }

  /// Lends the text's UTF-8.
  @inlinable package func withBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    var copy = self
    return try copy.withUTF8 { try body(Bytes(UnsafeRawBufferPointer($0))) }
  }
}
