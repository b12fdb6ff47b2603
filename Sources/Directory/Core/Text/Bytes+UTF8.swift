extension Bytes {
  /// The character at `position` and its length, or nil where the bytes are not UTF-8.
  @inlinable @inline(__always)
  func validScalar(at position: Int) -> (value: UInt32, length: Int)? {
    let lead = UInt32(self[position])
    if lead < 0x80 { return (lead, 1) }
    let length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4
    guard lead >= 0xC2, lead <= 0xF4, position &+ length <= count else { return nil }
    var value = lead & (0x7F &>> UInt32(length))
    for offset in 1..<length {
      let byte = UInt32(self[unchecked: position &+ offset])
      guard byte & 0xC0 == 0x80 else { return nil }
      value = value &<< 6 | byte & 0x3F
    }
    if length == 3, value < 0x800 || value & 0xF800 == 0xD800 { return nil }
    if length == 4, value < 0x10000 || value > 0x10FFFF { return nil }
    return (value, length)
  }

  /// The character at `position` and its length. A stray byte reads as U+FFFD.
  @inlinable @inline(__always)
  package func scalar(at position: Int) -> (value: UInt32, length: Int) { validScalar(at: position) ?? (0xFFFD, 1) }

  /// The first position at or after `start` that is not ASCII, or `count`.
  @inlinable @inline(__always)
  package func skipASCII(from start: Int = 0) -> Int {
    precondition(start >= 0)
    var position = start
    while position <= count &- 8 {
      let high = UInt64(littleEndian: load(unchecked: position)) & .highBits
      if high != 0 { return position &+ high.trailingZeroBitCount >> 3 }
      position &+= 8
    }
    while position < count, self[unchecked: position] < 0x80 { position &+= 1 }
    return position
  }

  @inlinable package var withoutByteOrderMark: Bytes { hasPrefix("\u{FEFF}") ? slice(3) : self }

  @inlinable @inline(__always)
  package var isASCII: Bool {
    var position = 0
    while position &+ 8 < count {
      if load(unchecked: position, as: UInt64.self) & .highBits != 0 { return false }
      position &+= 8
    }
    return lastWord & .highBits == 0
  }

  /// True only if the text is ASCII and lacks this small letter or digit in either case. Under 4 bytes it is false.
  @inlinable @inline(__always)
  package func isASCII(lacking letter: UInt8) -> Bool {
    guard count >= 4 else { return false }
    /// Sets the high bit of a byte that is past ASCII, or is the letter once the bit for lower case is set.
    func flags(_ word: UInt64) -> UInt64 { word | (word | .lowBits << 5).marking(letter) }
    var found = flags(lastWord)
    var position = 0
    while position &+ 8 < count {
      found |= flags(load(unchecked: position))
      position &+= 8
    }
    return found & .highBits == 0
  }
}

extension Unicode.Scalar {
  /// The character with this value, or U+FFFD if there is none.
  @inlinable package init(lossy value: UInt32) { self = Unicode.Scalar(value) ?? "\u{FFFD}" }
}
