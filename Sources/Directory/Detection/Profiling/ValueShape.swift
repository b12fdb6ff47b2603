/// What one value looks like, in any language.
enum ValueShape: Int, CaseIterable, Sendable {
  /// `true`, `no`.
  case flag
  /// `1042`, `1042.0`.
  case integer
  /// `0,8`, `€ 1,200.50`, `USD 90`.
  case amount
  /// A phone number, or digits and punctuation of any other sort.
  case figure
  /// `2026-12-31`, `31-Dec-26`.
  case date
  case email, url, distinguishedName
  /// One word with digits in it: `K-104`, `n0f32`.
  case code
  case text

  private static let longestFlag = 6
  /// A date has at most a month's name and a `T` and a `Z` for letters.
  private static let mostDateLetters = 5
  private static let fewestDateDigits = 4

  init(_ value: Bytes) {
    let letterCount = value.count { $0.isLetter || $0 >= 0x80 }
    let digitCount = value.count(where: \.isDigit)
    let hasSpace = value.contains(.space)
    if NearMiss.withoutZeroFraction(value).allSatisfy(\.isDigit) {
      self = .integer
    } else if Self.isDate(value, digitCount: digitCount, letterCount: letterCount) {
      self = .date
    } else if digitCount > 0, hasSpace || !value.contains(where: \.isLetter), TypedCell(number: value) != .unreadable {
      self = .amount
    } else if letterCount == 0 {
      self = .figure
    } else if value.hasPrefix("http") && value.find(Bytes("://")) != nil || value.hasPrefix("www.") {
      self = .url
    } else if !hasSpace, value.dropFirst().contains(UInt8(ascii: "@")) {
      self = .email
    } else if DistinguishedName.resembles(value), value.contains(UInt8(ascii: ",")) {
      self = .distinguishedName
    } else if digitCount > 0, !hasSpace, value.isASCII {
      self = .code
    } else {
      self = Self.isFlag(value) ? .flag : .text
    }
  }

  private static func isFlag(_ value: Bytes) -> Bool {
    // One letter is as often an initial or a grade.
    guard (2...longestFlag).contains(value.count), value.allSatisfy({ $0.isLetter || $0 >= 0x80 }) else {
      return false
    }
    let word = value.string.matchKey
    return Vocabulary.has(word, as: .yes) || Vocabulary.has(word, as: .no)
  }

  /// Three groups with one sort of mark between them, the first or the last of which could be a year.
  private static func isDate(_ value: Bytes, digitCount: Int, letterCount: Int) -> Bool {
    guard value.first?.isDigit == true, digitCount >= fewestDateDigits, letterCount <= mostDateLetters else {
      return false
    }
    let day = value.prefix { $0 != .space && !$0.is("T") }
    return "-/.".utf8.contains { mark in
      let lengths = day.split(separator: mark).map(\.count)
      guard lengths.count == 3, lengths[1] <= 3 else { return false }
      let isYearFirst = lengths[0] == 4 && lengths[1] <= 2 && lengths[2] <= 2
      return isYearFirst || (lengths[0] <= 2 && (lengths[2] == 4 || (lengths[2] == 2 && !mark.is("."))))
    }
  }
}

extension Bytes {
  private static let acronymLengths = 2...6

  /// `HMRC`.
  var isAcronym: Bool { Self.acronymLengths.contains(count) && allSatisfy { $0.isLetter && $0 != $0.lowercased } }
}
