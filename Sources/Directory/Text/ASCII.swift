extension UInt8 {
  static var tab: UInt8 { 9 }
  static var lineFeed: UInt8 { 10 }
  static var carriageReturn: UInt8 { 13 }
  static var space: UInt8 { 32 }
  static var quote: UInt8 { 34 }
  static var backslash: UInt8 { 92 }

  var isSpace: Bool { self <= 32 && (self == 32 || self &- 9 < 5) }
  var isDigit: Bool { self &- 48 < 10 }
  var isLetter: Bool { (self | 32) &- 97 < 26 }
  var lowercased: UInt8 { self &- 65 < 26 ? self | 32 : self }

  /// The value of a hexadecimal digit.
  var hexValue: UInt8? { isDigit ? self - 48 : (self | 32) &- 97 < 6 ? (self | 32) - 87 : nil }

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
    guard (1...18).contains(count), allSatisfy(\.isDigit) else { return nil }
    return reduce(0) { $0 * 10 + Int($1 - 48) }
  }

  /// Whether this is `lowercase`, but for the case of ASCII letters.
  func equals(ignoringCase lowercase: StaticString) -> Bool {
    count == lowercase.utf8CodeUnitCount && indices.allSatisfy { self[$0].lowercased == lowercase.utf8Start[$0] }
  }

  /// The line, from 1, that `offset` is on.
  func line(at offset: Int) -> Int { slice(0, offset).count { $0 == .lineFeed } + 1 }
}
