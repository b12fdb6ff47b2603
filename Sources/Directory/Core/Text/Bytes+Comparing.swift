extension Bytes: Equatable {
  @inlinable @inline(__always)
  package static func == (left: Bytes, right: Bytes) -> Bool {
    guard left.count == right.count else { return false }
    var position = 0
    while position &+ 8 < left.count {
      let word: UInt64 = left.load(unchecked: position)
      if word != right.load(unchecked: position, as: UInt64.self) { return false }
      position &+= 8
    }
    return left.lastWord == right.lastWord
  }

  @inlinable @inline(__always)
  package static func == (left: Bytes, right: StaticString) -> Bool {
    let literal = Bytes(right)
    guard left.count == literal.count else { return false }
    return literal.count == 1 ? left[unchecked: 0] == literal[unchecked: 0] : left.isSame(as: literal)
  }

  /// Whether two runs differ by no more than the case of ASCII letters.
  package func isSame(ignoringCase other: Bytes) -> Bool {
    guard count == other.count else { return false }
    var position = 0
    while position &+ 8 < count {
      let word: UInt64 = load(unchecked: position)
      if word.lowercased != other.load(unchecked: position, as: UInt64.self).lowercased { return false }
      position &+= 8
    }
    return lastWord.lowercased == other.lastWord.lowercased
  }

  /// The rest of a comparison with a literal, of which there are too many to copy it into each.
  @usableFromInline @inline(never)
  func isSame(as other: Bytes) -> Bool { self == other }

  /// A hash for tables in memory. It may differ between versions.
  @inlinable @inline(__always)
  package func hash(seed: Int = 0) -> UInt32 { UInt32(truncatingIfNeeded: wideHash(seed: seed)) }

  @inlinable @inline(__always)
  package func wideHash(seed: Int = 0) -> UInt64 {
    func mix(_ state: UInt64, _ word: UInt64) -> UInt64 {
      let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
      return product.high ^ product.low
    }
    var state = UInt64(truncatingIfNeeded: seed &* 0x2545_F491_4F6C_DD1D &+ count &* 0x5851_F42D_4C95_7F2D)
    var position = 0
    while position &+ 8 < count {
      state = mix(state, load(unchecked: position))
      position &+= 8
    }
    return mix(mix(state, lastWord), 0x5555)
  }

  /// The last eight bytes, or for a shorter run a number that tells it from any other of its length.
  @inlinable @inline(__always)
  var lastWord: UInt64 {
    if count >= 8 { return load(unchecked: count &- 8) }
    if count >= 4 {
      let first: UInt32 = load(unchecked: 0)
      let last: UInt32 = load(unchecked: count &- 4)
      return UInt64(first) << 32 | UInt64(last)
    }
    guard count > 0 else { return 0 }
    let first = UInt64(self[unchecked: 0])
    let middle = UInt64(self[unchecked: count >> 1])
    return first << 16 | middle << 8 | UInt64(self[unchecked: count &- 1])
  }
}
