import CPrefetch

/// All the text of a directory, in blocks that never move or grow. Most values stay where they were in the file.
///
/// The ``Bytes`` that it lends are valid for as long as any copy of it lives, whatever is appended meanwhile.
@usableFromInline package struct FrozenText: Sendable {
  /// A file, or the values of one builder.
  @usableFromInline package struct Block: Sendable {
    @usableFromInline package let bytes: Bytes
    /// The offset of its first byte in the whole text.
    @usableFromInline let start: Int
    /// Keeps the memory. Nothing else refers to it, so nothing can write to it.
    let owner = ByteBuffer()

    fileprivate init(taking buffer: ByteBuffer, start: Int) {
      owner.swap(with: buffer)
      bytes = owner.bytes
      self.start = start
    }

    /// A value that lies in this block.
    package subscript(value: Extent) -> Bytes {
      value.isEmpty ? .empty : bytes.slice(Int(value.offset) - start).head(Int(value.length))
    }

    /// The extent of a slice of `bytes`.
    @inlinable @inline(__always)
    package func extent(of part: Bytes) -> Extent {
      guard !part.isEmpty else { return .empty }
      let offset = start &+ bytes.offset(of: part)
      return Extent(offset: UInt32(truncatingIfNeeded: offset), length: UInt32(truncatingIfNeeded: part.count))
    }
  }

  /// How many values ahead a pass fetches. Fewer arrive too late, and more gain nothing.
  @inlinable static var lookahead: Int { 32 }

  /// The first block, which holds nearly every value of a directory that is one file.
  @usableFromInline var first = Bytes.empty
  @usableFromInline var blocks: [Block] = []

  package init() {}

  /// The offset that the next block will start at.
  var end: Int { blocks.last.map { $0.start + $0.bytes.count } ?? 0 }

  /// It is the same for copies of one text, to which neither has added.
  var lastOwner: ByteBuffer? { blocks.last?.owner }

  @inlinable @inline(__always)
  package subscript(extent: Extent) -> Bytes {
    let start = Int(extent.offset)
    let end = start &+ Int(extent.length)
    return end <= first.count ? first.slice(start, end) : laterBytes(start, end)
  }

  @inlinable @inline(never)
  func laterBytes(_ start: Int, _ end: Int) -> Bytes {
    let index = blocks.partitionPoint { $0.start > start } - 1
    let offset = blocks[index].start
    return blocks[index].bytes.slice(start &- offset, end &- offset)
  }

  /// Starts to bring values into the cache, so that the processor waits for many of them at once.
  @inlinable package func warm(_ values: [Extent]) {
    for value in values { warm(value) }
  }

  /// A value may cross from one line of the cache to the next.
  @inlinable @inline(__always)
  func warm(_ value: Extent) {
    let bytes = self[value]
    prefetch(bytes.base)
    prefetch(bytes.base + bytes.count)
  }

  /// For a pass over values in order, which would otherwise wait for each: starts to fetch one that will soon be due.
  @inlinable @inline(__always)
  package func warm(_ values: [Extent], after position: Int) {
    let later = position &+ Self.lookahead
    if later < values.count { warm(values[later]) }
  }

  /// The extent of `part`, which is a slice of `self[value]`.
  @inlinable package func extent(of part: Bytes, in value: Extent) -> Extent {
    guard !part.isEmpty else { return .empty }
    return Extent(offset: value.offset + UInt32(self[value].offset(of: part)), length: UInt32(part.count))
  }

  /// Makes a builder's values readable. The builder must have been started after exactly this text.
  @discardableResult
  package mutating func append(_ builder: consuming TextBuilder) -> Block {
    precondition(builder.follows === lastOwner, "the builder was started after another text")
    return appendBlock(taking: builder.buffer)
  }

  /// Takes a file's contents as a block, without copying them, and leaves `buffer` empty.
  package mutating func append(taking buffer: ByteBuffer) throws -> Block {
    try Limit.textSize.check(end + buffer.count)
    return appendBlock(taking: buffer)
  }

  private mutating func appendBlock(taking buffer: ByteBuffer) -> Block {
    let block = Block(taking: buffer, start: end)
    guard !block.bytes.isEmpty else { return block }
    if blocks.isEmpty { first = block.bytes }
    blocks.append(block)
    return block
  }
}
