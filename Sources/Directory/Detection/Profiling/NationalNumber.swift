/// The national numbers whose look gives them away, whatever their heading.
enum NationalNumber {
  /// `#` is a digit, `M` and `D` the first digits of a month and a day, `A` a letter and `X` a letter or a digit.
  private static let patterns: [StaticString] = [
    "###-##-####",  // United States
    "AA######A", "AA ## ## ## A",  // United Kingdom
    "##M#D#####M8#",  // South Africa
    "######19##M#D####X", "######20##M#D####X",  // China
    "##M#D#-#######",  // South Korea
    "##M#D#-####", "19##M#D#-####", "D#M###-####",  // Sweden and Denmark
    "AAAAAA##A##A###A",  // Italy
    "AAAA##M#D#AAAAAAX#",  // Mexico
    "AAAAA####A",  // India
    "###.###.###-##",  // Brazil
    "###-###-### ##",  // Russia
    "###-###-##-##",  // Poland
    "756.####.####.##",  // Switzerland
    "# ## M# ## ### ### ##",  // France
  ]

  static func resembles(_ value: Bytes) -> Bool {
    patterns.contains { $0.utf8CodeUnitCount == value.count && zip(value, Bytes($0)).allSatisfy(fits) }
  }

  private static func fits(_ byte: UInt8, symbol: UInt8) -> Bool {
    switch symbol {
    case "#": byte.isDigit
    case "M": "01".utf8.contains(byte)
    case "D": "0123".utf8.contains(byte)
    case "A": byte.isLetter
    case "X": byte.isLetter || byte.isDigit
    default: byte == symbol
    }
  }
}
