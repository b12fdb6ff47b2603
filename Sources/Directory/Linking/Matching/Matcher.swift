import Platform

/// Pairs the records of two sides, key by key, in linear time. Comparing, reconciling, joining and trends all use it.
///
/// It never guesses: two records are a pair only if no other that is still free has their value.
package struct Matcher: Sendable {
  /// Records that have one value, and could not be told apart.
  package struct Rivals: Sendable {
    package var lefts: [Int] = []
    package var rights: [Int] = []

    package init(lefts: [Int] = [], rights: [Int] = []) {
      self.lefts = lefts
      self.rights = rights
    }
  }

  /// For each record of one side its partner, or -1.
  package private(set) var forward: [Int32]
  package private(set) var backward: [Int32]
  private var doubts: [Rivals] = []

  /// How many records are looked up at a time, so that their misses of the cache overlap.
  private static let blockSize = 256
  /// How many records ahead a slot is fetched while they are indexed.
  private static let lookahead = 32

  package init(leftCount: Int, rightCount: Int) {
    forward = Array(repeating: -1, largeCount: leftCount)
    backward = Array(repeating: -1, largeCount: rightCount)
  }

  /// A matcher in which some of the left side are out of the running.
  init(leftIsTaken: [Bool], rightCount: Int) {
    forward = leftIsTaken.map { $0 ? 0 : -1 }
    backward = Array(repeating: -1, largeCount: rightCount)
  }

  /// What is left in doubt, once all keys have been tried.
  package var rivals: [Rivals] {
    let open = doubts.map {
      Rivals(lefts: $0.lefts.filter { forward[$0] < 0 }, rights: $0.rights.filter { backward[$0] < 0 })
    }
    return open.filter { !$0.lefts.isEmpty && !$0.rights.isEmpty }
  }

  package mutating func pair(_ left: Int, _ right: Int) {
    forward[left] = Int32(right)
    backward[right] = Int32(left)
  }

  package mutating func doubt(_ rivals: Rivals) { doubts.append(rivals) }

  /// The free records of the two sides that have a value in common: the pairs that have theirs alone, and the rest.
  package func candidates(by left: MatchKey, _ right: MatchKey) -> (
    pairs: [(left: Int32, right: Int32)], rivals: [Rivals]
  ) {
    guard forward.contains(-1), backward.contains(-1) else { return ([], []) }
    let hashes = Self.hashes(of: left, partners: forward)
    let (index, sharers) = Self.index(of: hashes)
    let found = lookUp(right, in: index, hashes: hashes, left: left)

    // Up to 2, which stands for several.
    var claims = [UInt8](repeating: 0, count: left.count)
    for record in found where record >= 0 { claims[Int(record)] = min(2, claims[Int(record)] + 1) }
    for first in sharers.keys { claims[first] = 2 }
    var pairs: [(left: Int32, right: Int32)] = []
    pairs.reserveLarge(found.count { $0 >= 0 })
    var rivals: [Int: Rivals] = [:]
    for (record, partner) in found.enumerated() where partner >= 0 {
      if claims[Int(partner)] == 1 {
        pairs.append((partner, Int32(record)))
      } else {
        rivals[Int(partner), default: Rivals(lefts: sharers[Int(partner)] ?? [Int(partner)])].rights.append(record)
      }
    }
    return (pairs, rivals.sorted { $0.key < $1.key }.map(\.value))
  }

  /// A hash of each free record's value, or 0.
  private static func hashes(of key: MatchKey, partners: [Int32]) -> [UInt64] {
    fillInParallel(key.count, with: UInt64(0)) { hashes in
      let buffer = ByteBuffer()
      for record in hashes.indices where partners[record] < 0 {
        key.warm(after: record)
        let value = key.value(of: record, in: buffer)
        if !value.isEmpty { hashes[record] = value.wideHash() | 1 << 63 }
      }
    }.values
  }

  /// The first record with each hash, and for each hash that several have, all of them.
  private static func index(of hashes: [UInt64]) -> (HashIndex, sharers: [Int: [Int]]) {
    var index = HashIndex(capacity: hashes.count { $0 != 0 })
    var sharers: [Int: [Int]] = [:]
    for (record, hash) in hashes.enumerated() where hash != 0 {
      if record + lookahead < hashes.count { index.warm(UInt32(truncatingIfNeeded: hashes[record + lookahead])) }
      let first = index.insert(record, hash: UInt32(truncatingIfNeeded: hash)) { hashes[$0] == hash }
      if let first { sharers[first, default: [first]].append(record) }
    }
    return (index, sharers)
  }

  /// For each record of the right side, the first of the left with its value, or -1.
  private func lookUp(_ right: MatchKey, in index: HashIndex, hashes: [UInt64], left: MatchKey) -> [Int32] {
    let wanted = Self.hashes(of: right, partners: backward)
    return fillInParallel(right.count, with: Int32(-1)) { found in
      let buffers = (left: ByteBuffer(), right: ByteBuffer())
      for start in stride(from: found.indices.lowerBound, to: found.indices.upperBound, by: Self.blockSize) {
        let block = start..<min(start + Self.blockSize, found.indices.upperBound)
        guard wanted[block].contains(where: { $0 != 0 }) else { continue }
        let short = wanted[block].map(UInt32.init(truncatingIfNeeded:))
        for hash in short { index.warm(hash) }
        let likely = short.map { index.find($0) { _ in true } }
        left.text.warm(likely.map { $0.map { left.column[$0] } ?? .empty })
        for (record, first) in zip(block, likely) {
          func isSame(_ other: Int) -> Bool {
            if left.form != .exact, left.form == right.form, left[other].isSame(ignoringCase: right[record]) {
              return true
            }
            return left.value(of: other, in: buffers.left) == right.value(of: record, in: buffers.right)
          }
          guard wanted[record] != 0, let first else { continue }
          right.warm(after: record)
          let partner =
            isSame(first) ? first : index.find(short[record - start]) { hashes[$0] == wanted[record] && isSame($0) }
          found[record] = Int32(partner ?? -1)
        }
      }
    }.values
  }
}
