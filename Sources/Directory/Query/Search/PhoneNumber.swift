/// A phone number in a query, which matches however it is spaced, and with or without its country code.
struct PhoneNumber: Sendable {
  private let digits: [UInt8]

  /// A number with fewer digits than this is an extension, or no phone number at all.
  private static let fewestDigits = 7
  private static let longest = 40

  init?(_ text: String) {
    guard text.utf8.count <= Self.longest, text.utf8.allSatisfy({ $0.isDigit || "+()-./ ".utf8.contains($0) }) else {
      return nil
    }
    digits = text.withBytes(Self.digits(of:))
    if digits.isEmpty { return nil }
  }

  /// Whether it is the number in a cell, or its last seven digits or more.
  func isSame(as cell: Bytes) -> Bool {
    guard digits.count >= Self.fewestDigits, cell.count >= Self.fewestDigits else { return false }
    let other = Self.digits(of: cell)
    let shorter = min(digits.count, other.count)
    return shorter >= Self.fewestDigits && digits.suffix(shorter) == other.suffix(shorter)
  }

  /// Whether its digits are anywhere in a cell's.
  func isPart(of cell: Bytes) -> Bool { Self.digits(of: cell).contains(digits) || isSame(as: cell) }

  /// The digits without the zeros that dial out, the `(0)` after a country code, or an extension.
  static func digits(of text: Bytes) -> [UInt8] {
    var digits: [UInt8] = []
    for position in text.head(longest).indices {
      let byte = text[position]
      if byte.isLetter, digits.count >= fewestDigits { break }
      let isTrunkZero = byte.is("0") && (digits.isEmpty || text.slice(position - 1).hasPrefix("(0)"))
      if byte.isDigit, !isTrunkZero { digits.append(byte) }
    }
    return digits
  }
}
