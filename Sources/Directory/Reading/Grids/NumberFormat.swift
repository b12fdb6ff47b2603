import Platform

/// How a spreadsheet's number becomes text: dates in ISO 8601, ids as Excel displays them, the rest to Excel's 15
/// digits, with their units.
package enum NumberFormat {
  case general, date, time, percent
  /// An amount with its currency before it, and perhaps a period after it: `USD 18.25/hr`.
  case amount(currency: String, period: String)
  /// A whole number with zeros in front and fixed text among its digits, as `"E"00000` and `00-000` give.
  /// These are the texts before each digit, and then the one after the last.
  case digits(between: [String])

  private static let digitCounts = 2...40
  private static let longestFixedText = 160
  /// The days from 1 January 1900 to 31 December 9999, as Excel numbers them.
  private static let serialDates = 1.0..<2_958_466
  /// Larger numbers stay as they are stored, since they might not fit an `Int`.
  private static let largest = 1e18

  /// The format that a code such as `yyyy-mm-dd` or `00\-000` stands for.
  init(code: String) {
    var symbols = ""
    var texts = [""]
    var currency: String?
    // The letters in `#,##0 USD` are no parts of a date.
    let isGrouped = code.contains("#,#")
    var rest = code.prefix { $0 != ";" }
    while let character = rest.popFirst() {
      switch character {
      case "\"":
        let quoted = rest.prefix { $0 != "\"" }
        texts[texts.count - 1] += quoted
        rest = rest.dropFirst(quoted.count + 1)
      case "\\": texts[texts.count - 1] += rest.popFirst().map(String.init) ?? ""
      case "-", " ", "(", ")", "+": texts[texts.count - 1].append(character)
      // A currency, a colour or a condition.
      case "[":
        if rest.first == "$" { currency = FormatCurrency.name(of: rest.dropFirst().prefix { $0 != "]" }) }
        rest = rest.drop { $0 != "]" }.dropFirst()
      case _ where character.isCurrencySymbol || character.isLetter && isGrouped:
        texts[texts.count - 1].append(character)
      // Padding.
      case "_", "*": rest = rest.dropFirst()
      default:
        symbols += character.lowercased()
        texts.append("")
      }
    }
    let isAllZeros = Self.digitCounts.contains(symbols.count) && symbols.allSatisfy { $0 == "0" }
    if symbols.contains("y") || symbols.contains("d") {
      self = .date
    } else if symbols.contains("h") || symbols.contains("s") {
      self = .time
    } else if isAllZeros, currency == nil, texts.joined().utf8.count < Self.longestFixedText {
      self = .digits(between: texts)
    } else if let amount = Self.amount(currency: currency, around: texts.joined()) {
      self = amount
    } else if symbols.contains("%") {
      self = .percent
    } else {
      self = .general
    }
  }

  /// The format of an amount, if it has a currency or if its fixed text names a unit: `"$"0.00"/hr"`.
  static func amount(currency: String?, around text: String) -> NumberFormat? {
    let unit = ("1 " + text.filter { !"-+()".contains($0) }).withBytes(Amount.init)
    let name = currency ?? unit.currency ?? FormatCurrency.code(ofSign: text.filter { $0.isLetter || $0 == "/" }) ?? ""
    guard !name.isEmpty || unit.period != nil, name.utf8.count < longestFixedText else { return nil }
    return .amount(
      currency: name.last?.isLetter == true ? name + " " : name, period: unit.period.map { "/\($0.rawValue)" } ?? "")
  }

  /// Appends a number, which is stored as decimal text.
  func display(_ stored: Bytes, countsFrom1904: Bool = false, into buffer: ByteBuffer) {
    if case .general = self, stored.allSatisfy(\.isDigit) { return buffer.append(stored) }
    guard let value = Double(stored.string), abs(value) < Self.largest else { return buffer.append(stored) }
    switch self {
    case .date where Self.serialDates.contains(value): buffer.append(Self.date(value, countsFrom1904: countsFrom1904))
    case .time where (0..<1).contains(value): buffer.append(Self.time(seconds: Self.seconds(inDays: value)))
    case .digits(let texts) where value >= 0 && value == value.rounded():
      buffer.append(Self.digits(of: Int(value), between: texts))
    case .percent where abs(value * 100) < Self.largest:
      Self.append(general: value * 100, to: buffer)
      buffer.append(literal: "%")
    case .amount(let currency, let period):
      buffer.append(currency)
      Self.append(general: value, to: buffer)
      buffer.append(period)
    default: Self.append(general: value, to: buffer)
    }
  }

  /// Digits that the format has no room for go with its first: 123456 in `00-000` is 123-456.
  private static func digits(of number: Int, between texts: [String]) -> String {
    let places = texts.count - 1
    let digits = padded(number, places)
    let surplus = digits.count - places
    let rest = zip(digits.dropFirst(surplus), texts.dropFirst()).map { "\($0)\($1)" }
    return texts[0] + digits.prefix(surplus) + rest.joined()
  }

  /// To Excel's 15 digits, with no zeros after them.
  private static func append(general value: Double, to buffer: ByteBuffer) {
    if value == value.rounded() { return buffer.append(number: Int(value)) }
    let leastWithFifteenDigits = 1e14
    let largestExactPowerOfTen = 1e22
    var scale = 1.0
    var decimals = 0
    while abs(value) * scale < leastWithFifteenDigits, scale < largestExactPowerOfTen {
      scale *= 10
      decimals += 1
    }
    let scaled = (value * scale).rounded()
    var digits = Int(abs(scaled))
    while decimals > 0, digits.isMultiple(of: 10) {
      digits /= 10
      decimals -= 1
    }
    // Three decimals may look like thousands.
    guard decimals > 0, decimals != 3 else { return buffer.append((scaled / scale).unmistakableText) }
    if value < 0 { buffer.append(literal: "-") }
    padded(digits, decimals + 1).withBytes { text in
      buffer.append(text.head(text.count - decimals))
      buffer.append(literal: ".")
      buffer.append(text.slice(text.count - decimals))
    }
  }

  private static func date(_ serial: Double, countsFrom1904: Bool) -> String {
    let (days, seconds) = seconds(inDays: serial).quotientAndRemainder(dividingBy: CalendarDay.seconds)
    // Excel believes in 29 February 1900, its day 60, so the days before that are one off.
    let serialOf1970 = countsFrom1904 ? 24_107 : days < 60 ? 25_568 : 25_569
    let day = CalendarDay(daysSince1970: days - serialOf1970)
    let text = "\(day.year)-\(padded(day.month, 2))-\(padded(day.day, 2))"
    return seconds == 0 ? text : "\(text) \(time(seconds: seconds))"
  }

  /// A date that is stored as `2024-01-31T09:30:00.000`, as other dates are written: with no time if it is midnight.
  static func date(iso stored: Bytes) -> String {
    let day = stored.head(stored.skip(to: UInt8(ascii: "T")))
    let time = stored.slice(day.count).head("T00:00:00".count).string.dropFirst()
    // Excel 2003 stores a time of day on the day before its first.
    if day == "1899-12-31" { return String(time) }
    return time.isEmpty || time == "00:00:00" ? day.string : "\(day.string) \(time)"
  }

  private static func seconds(inDays days: Double) -> Int { Int((days * Double(CalendarDay.seconds)).rounded()) }

  private static func time(seconds: Int) -> String {
    [seconds / 3600, seconds / 60 % 60, seconds % 60].map { padded($0, 2) }.joined(separator: ":")
  }

  private static func padded(_ number: Int, _ digits: Int) -> String {
    let text = String(number)
    return text.utf8.count >= digits ? text : String(repeating: "0", count: digits - text.utf8.count) + text
  }
}
