import Platform

/// Where a value lies in the arena.
struct Extent: Equatable, Sendable {
  var offset: UInt32 = 0
  var length: UInt32 = 0

  static var empty: Extent { Extent() }
  var isEmpty: Bool { length == 0 }

  /// How far the text from `start` on has moved.
  struct Shift {
    let start: UInt32
    let distance: UInt32
  }

  func shifted(_ shift: Shift) -> Extent {
    Extent(offset: offset < shift.start || isEmpty ? offset : offset &+ shift.distance, length: length)
  }
}

/// All the text of a directory, in one block. Most values are never copied: they stay where they were in the file.
struct TextArena: Sendable {
  private let buffer = ByteBuffer()

  var bytes: Bytes { buffer.bytes }

  @inline(__always)
  subscript(extent: Extent) -> Bytes {
    let (start, end) = (Int(extent.offset), Int(extent.offset) &+ Int(extent.length))
    precondition(end <= buffer.count)
    return buffer.bytes.slice(start, end)
  }

  /// Brings values into the cache. A short loop that only reads lets the processor wait for many lines at once.
  func warm(_ values: [Extent]) {
    var sum: UInt64 = 0
    for value in values where !value.isEmpty { sum &+= UInt64(self[value][0]) }
    Memory.keep(sum)
  }

  /// The extent of bytes that were borrowed from this arena.
  @inline(__always)
  func extent(of bytes: Bytes) -> Extent {
    guard !bytes.isEmpty else { return .empty }
    return Extent(offset: UInt32(bytes.base - buffer.bytes.base), length: UInt32(bytes.count))
  }

  /// Moves the contents of `other` to the end, and returns them. Bytes borrowed before this are no longer valid.
  @discardableResult
  func absorb(_ other: ByteBuffer) throws -> Bytes {
    let start = buffer.count
    try Limit.textSize.check(start + other.count)
    if start == 0 {
      buffer.swap(with: other)
    } else {
      try buffer.reserve(other.count)
      buffer.append(other.bytes)
    }
    return bytes.slice(start)
  }

  /// Lets `work` make new values while it still borrows old ones. The new ones can be read once this returns.
  func adding<Result>(_ work: (NewText) throws -> Result) throws -> Result {
    let new = NewText(start: buffer.count)
    let result = try work(new)
    try absorb(new.buffer)
    return result
  }
}

/// Values on their way to the end of an arena.
struct NewText {
  let buffer = ByteBuffer()
  fileprivate let start: Int

  @inline(__always)
  func add(_ bytes: Bytes) throws -> Extent { try add { $0.append(bytes) } }

  func add(_ text: String) throws -> Extent { try add { $0.append(text) } }

  /// The value that `write` appends, trimmed.
  @inline(__always)
  func add(writing write: (ByteBuffer) throws -> Void) throws -> Extent {
    let before = buffer.count
    try write(buffer)
    try Limit.textSize.check(start &+ buffer.count)
    let value = buffer.bytes.slice(before).trimmed
    guard !value.isEmpty else { return .empty }
    return Extent(offset: UInt32(start &+ (value.base - buffer.bytes.base)), length: UInt32(value.count))
  }

  /// Another one for the same arena, to fill on another thread.
  func sibling() -> NewText { NewText(start: start) }

  /// Takes over a sibling's values, and returns how to translate its extents.
  func take(_ other: NewText) throws -> Extent.Shift {
    try Limit.textSize.check(start + buffer.count + other.buffer.count)
    let shift = Extent.Shift(start: UInt32(start), distance: UInt32(buffer.count))
    try buffer.reserve(other.buffer.count)
    buffer.append(other.buffer.bytes)
    return shift
  }

  /// A value from the arena or from here.
  func bytes(_ extent: Extent, orIn arena: TextArena) -> Bytes {
    let offset = Int(extent.offset) - start
    return offset < 0 ? arena[extent] : buffer.bytes.slice(offset, offset + Int(extent.length))
  }
}
