extension UInt8 {
  static var tab: UInt8 { 9 }
  static var lineFeed: UInt8 { 10 }
  static var carriageReturn: UInt8 { 13 }
  static var space: UInt8 { 32 }
  static var quote: UInt8 { 34 }
  static var apostrophe: UInt8 { 39 }
  static var backslash: UInt8 { 92 }

  /// The bit that is set in a small letter and not in its capital.
  private static var smallLetterBit: UInt8 { 32 }

  // Subtracting wraps round, so one comparison tests both ends of a range.
  var isSpace: Bool { self <= .space && (self == .space || self &- .tab <= .carriageReturn - .tab) }
  var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  var isLetter: Bool { (self | .smallLetterBit) &- UInt8(ascii: "a") < 26 }
  var lowercased: UInt8 { self &- UInt8(ascii: "A") < 26 ? self | .smallLetterBit : self }

  /// The value of a hexadecimal digit.
  var hexValue: UInt8? {
    if isDigit { return self - UInt8(ascii: "0") }
    let letter = lowercased &- UInt8(ascii: "a")
    return letter < 6 ? letter + 10 : nil
  }

  /// Lets a byte be compared with, or matched against, an ASCII character.
  @inline(__always)
  static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool { character.value == UInt32(byte) }

  @inline(__always)
  func `is`(_ character: Unicode.Scalar) -> Bool { character ~= self }
}

extension Bytes {
  /// The number that `length` hexadecimal digits at `start` spell, if they are there.
  func hexNumber(at start: Int, length: Int) -> UInt32? {
    guard start + length <= count else { return nil }
    var value: UInt32 = 0
    for byte in slice(start, start + length) {
      guard let digit = byte.hexValue else { return nil }
      value = value << 4 | UInt32(digit)
    }
    return value
  }

  /// The number that the bytes spell, if they are 1 to 18 decimal digits.
  var wholeNumber: Int? {
    guard (1...18).contains(count) else { return nil }
    var number = 0
    for byte in raw {
      guard byte.isDigit else { return nil }
      number = number &* 10 &+ Int(byte &- UInt8(ascii: "0"))
    }
    return number
  }

  /// Whether this is `lowercase`, but for the case of ASCII letters.
  func equals(ignoringCase lowercase: StaticString) -> Bool {
    count == lowercase.utf8CodeUnitCount && indices.allSatisfy { self[$0].lowercased == lowercase.utf8Start[$0] }
  }

  /// The line, from 1, that `offset` is on.
  func line(at offset: Int) -> Int { slice(0, offset).count { $0 == .lineFeed } + 1 }
}
