import Platform

extension Bytes {
  /// The character at `position` and its length, or nil where the bytes are not UTF-8.
  @inline(__always)
  func validScalar(at position: Int) -> (value: UInt32, length: Int)? {
    let lead = UInt32(self[position])
    if lead < 0x80 { return (lead, 1) }
    let length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4
    guard lead >= 0xC2, lead <= 0xF4, position &+ length <= count else { return nil }
    var value = lead & (0x7F &>> UInt32(length))
    for offset in 1..<length {
      let byte = UInt32(self[position &+ offset])
      guard byte & 0xC0 == 0x80 else { return nil }
      value = value &<< 6 | byte & 0x3F
    }
    if length == 3, value < 0x800 || value & 0xF800 == 0xD800 { return nil }
    if length == 4, value < 0x10000 || value > 0x10FFFF { return nil }
    return (value, length)
  }

  /// The character at `position` and its length. A stray byte reads as U+FFFD.
  @inline(__always)
  func scalar(at position: Int) -> (value: UInt32, length: Int) { validScalar(at: position) ?? (0xFFFD, 1) }

  /// The first position at or after `start` that is not ASCII, or `count`.
  @inline(__always)
  func skipASCII(from start: Int = 0) -> Int {
    var position = start
    while position &+ 8 <= count {
      let high = UInt64(littleEndian: load(position)) & 0x8080_8080_8080_8080
      if high != 0 { return position &+ high.trailingZeroBitCount >> 3 }
      position &+= 8
    }
    while position < count, self[position] < 0x80 { position &+= 1 }
    return position
  }

  var isASCII: Bool { skipASCII() == count }

  /// True only if the text is ASCII and lacks this small letter or digit in either case. Under 4 bytes it is false.
  @inline(__always)
  func isASCII(lacking letter: UInt8) -> Bool {
    guard count >= 4 else { return false }
    let ones: UInt64 = 0x0101_0101_0101_0101
    func flags(_ word: UInt64) -> UInt64 {
      let difference = (word | ones << 5) ^ (ones &* UInt64(letter))
      return word | (difference &- ones) & ~difference
    }
    var (found, position) = (flags(lastWord), 0)
    while position &+ 8 < count { (found, position) = (found | flags(load(position)), position &+ 8) }
    return found & ones << 7 == 0
  }
}

extension Unicode.Scalar {
  /// The character with this value, or U+FFFD if there is none.
  init(lossy value: UInt32) { self = Unicode.Scalar(value) ?? "\u{FFFD}" }
}

/// What one pass over some bytes finds out about them as UTF-8.
struct UTF8Survey: Equatable {
  /// How many characters past ASCII are well formed.
  private(set) var valid = 0
  /// How many bytes are not UTF-8.
  private(set) var invalid = 0
  private(set) var firstInvalid: Int?
  /// Whether any character might compose with its neighbour, or be a space that only Unicode knows.
  private(set) var needsTidying = false

  init(_ bytes: Bytes) {
    var position = bytes.skipASCII()
    while position < bytes.count {
      if let (value, length) = bytes.validScalar(at: position) {
        valid &+= 1
        if !Self.isTidy(value) { needsTidying = true }
        position &+= length
      } else {
        invalid &+= 1
        firstInvalid = firstInvalid ?? position
        position &+= 1
      }
      position = bytes.skipASCII(from: position)
    }
  }

  /// Surveys a whole file, on all processors. Each part starts where a character does.
  init(large bytes: Bytes, threshold: Int = 1 << 22) {
    let parts = inParallel(over: bytes.count, threshold: threshold) { range in
      func boundary(_ position: Int) -> Int {
        position == 0 ? 0 : bytes.slice(position).prefix { $0 & 0xC0 == 0x80 }.count + position
      }
      let start = boundary(range.lowerBound)
      return (start: start, survey: UTF8Survey(bytes.slice(start, boundary(range.upperBound))))
    }
    for (start, part) in parts {
      (valid, invalid, needsTidying) = (valid + part.valid, invalid + part.invalid, needsTidying || part.needsTidying)
      firstInvalid = firstInvalid ?? part.firstInvalid.map { $0 + start }
    }
  }

  /// The common characters that composing and trimming are known to leave alone.
  @inline(__always)
  private static func isTidy(_ value: UInt32) -> Bool {
    switch value {
    case 0xA1...0x2FF, 0x4E00...0x9FFF, 0x388...0x482, 0x48A...0x52F, 0x1E00...0x1EFF, 0x2010...0x2027,
      0x3001...0x3029, 0x3041...0x3096, 0x30A0...0x30FF, 0xAC00...0xD7A3, 0xFF01...0xFFEF:
      true
    default: false
    }
  }
}

extension String {
  /// Composed (NFC), and without white space or invisible marks at either end: the form that values are kept in.
  package var tidied: String {
    func isBlank(_ scalar: Unicode.Scalar) -> Bool {
      scalar.properties.isWhitespace || [0x200B, 0x200E, 0x200F, 0xFEFF].contains(scalar.value)
    }
    var scalars = unicodeScalars.drop(while: isBlank)
    while let last = scalars.last, isBlank(last) { scalars.removeLast() }
    // Foundation's composer would double the time that the command takes to start.
    var composed: [UInt8] = []
    String(scalars)._withNFCCodeUnits { composed.append($0) }
    return String(decoding: composed, as: UTF8.self)
  }
}
