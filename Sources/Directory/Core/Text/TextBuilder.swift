/// New values on their way to the end of a ``FrozenText``. They can be read once it has appended them.
///
///     var builder = TextBuilder(after: text)
///     let name = try builder.add("Ana Li")
///     text.append(builder)
///     print(text[name].string)
@usableFromInline package struct TextBuilder: ~Copyable {
  /// What keeps the last block of that text. A copy of the text itself would make it copy its blocks to add one.
  let follows: ByteBuffer?
  /// The offset that its first byte will have.
  @usableFromInline let start: Int
  @usableFromInline let buffer = ByteBuffer()

  package init(after text: FrozenText) {
    self.init(follows: text.lastOwner, start: text.end)
  }

  private init(follows: ByteBuffer?, start: Int) {
    self.follows = follows
    self.start = start
  }

  @inlinable @inline(__always)
  package mutating func add(_ bytes: Bytes) throws -> Extent { try add { $0.append(bytes) } }

  package mutating func add(_ text: String) throws -> Extent { try add { $0.append(text) } }

  /// The value that `write` appends, trimmed.
  @inlinable @inline(__always)
  package mutating func add(writing write: (ByteBuffer) throws -> Void) throws -> Extent {
    let before = buffer.count
    try write(buffer)
    try Limit.textSize.check(start &+ buffer.count)
    let value = buffer.bytes.slice(before).trimmed
    guard !value.isEmpty else { return .empty }
    return Extent(offset: UInt32(start &+ buffer.bytes.offset(of: value)), length: UInt32(value.count))
  }

  /// A value of its own, or nil for one of the text before it. It is valid until the next is added.
  package subscript(value: Extent) -> Bytes? {
    let offset = Int(value.offset) - start
    return value.isEmpty || offset < 0 ? nil : buffer.bytes.slice(offset, offset + Int(value.length))
  }

  /// Makes room for `count` more bytes in one step.
  package mutating func reserve(_ count: Int) throws { try buffer.reserve(count) }

  /// An empty builder after the same text, to fill on another thread.
  package func sibling() -> TextBuilder { TextBuilder(follows: follows, start: start) }

  /// Takes over a sibling's values, and returns how to translate its extents.
  package mutating func take(_ other: consuming TextBuilder) throws -> Extent.Shift {
    precondition(other.follows === follows, "the builders were started after different texts")
    try Limit.textSize.check(start + buffer.count + other.buffer.count)
    let shift = Extent.Shift(start: UInt32(start), distance: UInt32(buffer.count))
    try buffer.reserve(other.buffer.count)
    buffer.append(other.buffer.bytes)
    return shift
  }
}
