extension Bytes {
  @inlinable @inline(__always)
  package func hasPrefix(_ text: StaticString) -> Bool { head(text.utf8CodeUnitCount) == Bytes(text) }

  /// Where `needle` first occurs, at or after `start`.
  package func find(_ needle: Bytes, from start: Int = 0) -> Int? {
    guard let first = needle.first else { return start <= count ? start : nil }
    var position = skip(from: start, to: first)
    while position + needle.count <= count {
      if slice(position).head(needle.count) == needle { return position }
      position = skip(from: position + 1, to: first)
    }
    return nil
  }

  /// The first position at or after `start` that holds one of four bytes, or `count`. It tests eight at a time.
  @inlinable @inline(__always)
  package func skip(from start: Int, to a: UInt8, _ b: UInt8, _ c: UInt8, _ d: UInt8) -> Int {
    precondition(start >= 0)
    var position = start
    while position <= count &- 8 {
      let word = UInt64(littleEndian: load(unchecked: position))
      let hits = (word.marking(a) | word.marking(b) | word.marking(c) | word.marking(d)) & .highBits
      if hits != 0 { return position &+ hits.trailingZeroBitCount >> 3 }
      position &+= 8
    }
    while position < count {
      let byte = self[unchecked: position]
      if byte == a || byte == b || byte == c || byte == d { break }
      position &+= 1
    }
    return position
  }

  /// The first position at or after `start` that holds the byte, or `count`.
  @inlinable package func skip(from start: Int = 0, to byte: UInt8) -> Int {
    skip(from: start, to: byte, byte, byte, byte)
  }

  /// The first line feed or carriage return at or after `start`, or `count`.
  @inlinable package func endOfLine(from start: Int = 0) -> Int {
    skip(from: start, to: .lineFeed, .carriageReturn, .lineFeed, .lineFeed)
  }

  /// Up to `limit` lines from the start, leaving out the blank ones.
  package func firstLines(_ limit: Int) -> [Bytes] {
    var lines: [Bytes] = []
    var start = 0
    while start < count, lines.count < limit {
      let line = slice(start, endOfLine(from: start))
      if !line.trimmed.isEmpty { lines.append(line) }
      start += line.count + 1
    }
    return lines
  }
}

/// Eight bytes at once.
extension UInt64 {
  @inlinable static var lowBits: UInt64 { 0x0101_0101_0101_0101 }
  @inlinable static var highBits: UInt64 { 0x8080_8080_8080_8080 }

  /// With each capital letter of ASCII made small.
  @inline(__always)
  var lowercased: UInt64 {
    let sevenBits = self & ~.highBits
    // Adding carries a byte into its high bit from that letter on.
    let isFromA = sevenBits &+ .lowBits &* UInt64(0x80 - UInt8(ascii: "A"))
    let isPastZ = sevenBits &+ .lowBits &* UInt64(0x7F - UInt8(ascii: "Z"))
    return self | (isFromA & ~isPastZ & ~self & .highBits) >> 2
  }

  /// Sets the high bit of the lowest byte that equals `byte`, and of none below it. Other bits mean nothing.
  @inlinable @inline(__always)
  func marking(_ byte: UInt8) -> UInt64 {
    let difference = self ^ (.lowBits &* UInt64(byte))
    return (difference &- .lowBits) & ~difference
  }
}
