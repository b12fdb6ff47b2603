extension UInt8 {
  @inlinable package static var tab: UInt8 { 9 }
  @inlinable package static var lineFeed: UInt8 { 10 }
  @inlinable package static var carriageReturn: UInt8 { 13 }
  @inlinable package static var space: UInt8 { 32 }
  @inlinable package static var quote: UInt8 { 34 }
  @inlinable package static var apostrophe: UInt8 { 39 }
  @inlinable package static var backslash: UInt8 { 92 }

  /// The bit that is set in a small letter and not in its capital.
  @inlinable static var smallLetterBit: UInt8 { 32 }

  // Subtracting wraps round, so one comparison tests both ends of a range.
  @inlinable package var isSpace: Bool { self <= .space && (self == .space || self &- .tab <= .carriageReturn - .tab) }
  @inlinable package var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  @inlinable package var isLetter: Bool { (self | .smallLetterBit) &- UInt8(ascii: "a") < 26 }
  @inlinable package var lowercased: UInt8 { self &- UInt8(ascii: "A") < 26 ? self | .smallLetterBit : self }

  /// The value of a hexadecimal digit.
  var hexValue: UInt8? {
    if isDigit { return self - UInt8(ascii: "0") }
    let letter = lowercased &- UInt8(ascii: "a")
    return letter < 6 ? letter + 10 : nil
  }

  /// Lets a byte be compared with, or matched against, an ASCII character.
  @inlinable @inline(__always)
  package static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool { character.value == UInt32(byte) }

  @inlinable @inline(__always)
  package func `is`(_ character: Unicode.Scalar) -> Bool { character ~= self }
}

extension Bytes {
  /// The number that `length` hexadecimal digits at `start` spell, if they are there.
  package func hexNumber(at start: Int, length: Int) -> UInt32? {
    guard start + length <= count else { return nil }
    var value: UInt32 = 0
    for byte in slice(start, start + length) {
      guard let digit = byte.hexValue else { return nil }
      value = value << 4 | UInt32(digit)
    }
    return value
  }

  /// The number that the bytes spell, if they are 1 to 18 decimal digits.
  @inlinable @inline(__always)
  package var wholeNumber: Int? {
    guard (1...18).contains(count) else { return nil }
    var number = 0
    for byte in raw {
      guard byte.isDigit else { return nil }
      number = number &* 10 &+ Int(byte &- UInt8(ascii: "0"))
    }
    return number
  }

  /// Whether this is `lowercase`, but for the case of ASCII letters.
  @inlinable package func equals(ignoringCase lowercase: StaticString) -> Bool {
    count == lowercase.utf8CodeUnitCount && indices.allSatisfy { self[$0].lowercased == lowercase.utf8Start[$0] }
  }

  /// The line, from 1, that `offset` is on.
  package func line(at offset: Int) -> Int { slice(0, offset).count { $0 == .lineFeed } + 1 }
}
