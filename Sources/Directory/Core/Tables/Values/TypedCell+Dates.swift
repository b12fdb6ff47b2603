import Platform

extension TypedCell {
  /// Windows counts tenths of a microsecond from 1601, which for our days takes this many digits.
  private static let windowsTimeLength = 18
  private static let windowsTicksPerSecond = 10_000_000
  private static let windowsSecondsAt1970 = 11_644_473_600
  /// A spreadsheet's numbers for the days from 1927 to 2099, for the last day of 9999, and for 1 January 1970.
  private static let serialDays = 10_000...73_050
  private static let lastSerialDay = 2_958_465
  private static let serialDayOf1970 = 25_569
  /// The numbers of digits that a Unix time has in seconds, and in milliseconds.
  private static let secondsLengths = 8...10
  private static let millisecondsLengths = 11...15
  /// The last day of 9999, in seconds.
  private static let endOfUnixTime = 253_402_214_400...253_402_300_799
  /// Digits that start with such a year, a month and a day are no Unix time.
  private static let compactYears = 1900...2199

  /// What is typed where an end has not come. The last is how Excel shows a date of 0.
  private static let openEnds = Set(
    """
    present current currently ongoing permanent active open openended indefinite indefinitely tbd tbc stillworking \
    stillemployed tilldate todate now never unbefristet heute offen cdi encours actualidad indefinido vigente atual 至今 \
    在职 現在 현재 понв понастоящеевремя бессрочно 1/0/1900 00/01/1900
    """.split(separator: " ").map { String($0).matchKey })

  /// Reads `2026-12-31`, `31.12.2026`, `12/31/2026`, `31-Dec-26`, `Dec 31, 2026`, `2026年12月31日`, `20261231`,
  /// `/Date(1798675200000)/` or one of LDAP's times. A time of day is passed over.
  package init(date text: Bytes) { self.init(date: text, sense: nil) }

  /// In a column that is known to hold dates, it also reads a spreadsheet's serial number and a Unix time.
  package init(date text: Bytes, sense: DateSense?) {
    self = Self.isoDay(text).map { TypedCell($0) } ?? Self.date(spelled: text, sense: sense)
  }

  init(_ day: Day?, showing habits: Habits = []) { self = day.map { .plain($0.value, showing: habits) } ?? .unreadable }

  @inline(__always)
  static func isoDay(_ text: Bytes) -> Day? {
    guard text.count == 10, text[4].is("-"), text[7].is("-"), let year = text.slice(0, 4).wholeNumber,
      let month = text.slice(5, 7).wholeNumber, let day = text.slice(8, 10).wholeNumber
    else { return nil }
    return Day(year: year, month: month, day: day)
  }

  private static func date(spelled text: Bytes, sense: DateSense?) -> TypedCell {
    guard text.count <= DateParts.longestDate else { return .unreadable }
    if saysNever(text) { return .blank }
    if let start = text.head(7).find(Bytes("Date(")) { return TypedCell(day(ofMilliseconds: text.slice(start + 5))) }
    let digits = text.head(text.prefix(while: \.isDigit).count)
    if digits.count == text.count, digits.count == windowsTimeLength, let ticks = digits.wholeNumber {
      return TypedCell(day(ofInstant: ticks / windowsTicksPerSecond - windowsSecondsAt1970))
    }
    if sense != nil, let day = day(counted: text) { return TypedCell(day) }
    if let day = day(compact: digits) { return TypedCell(day) }
    guard let sense else { return DateParts(text)?.cell ?? .unreadable }
    // R writes `NA`, which in other columns may be a region.
    if text == "NA" { return .blank }
    if sense == .end, openEnds.contains(text.string.matchKey) { return .blank }
    if digits.count == text.count, digits.count == "31122026".count {
      return "\(digits.head(2).string)/\(digits.slice(2, 4).string)/\(digits.slice(4).string)".withBytes {
        DateParts($0)?.cell ?? .unreadable
      }
    }
    return DateParts(text, sense: sense)?.cell ?? .unreadable
  }

  /// `20261231`, perhaps with a time straight after it.
  private static func day(compact digits: Bytes) -> Day? {
    guard [8, 12, 14].contains(digits.count), let number = digits.head(8).wholeNumber else { return nil }
    let day = Day(year: number / 10_000, month: number / 100 % 100, day: number % 100)
    return day.flatMap { DateParts.years.contains($0.year) ? $0 : nil }
  }

  /// `46387.5`, `1798675200` or `1798675200000`. A Unix time before 1970 is negative.
  private static func day(counted text: Bytes) -> Day? {
    let isNegative = text.first?.is("-") == true
    let body = text.slice(isNegative ? 1 : 0)
    let digits = body.head(body.prefix(while: \.isDigit).count)
    let fraction = body.slice(digits.count)
    let isNumber = fraction.isEmpty || ".,".utf8.contains(fraction[0]) && fraction.slice(1).allSatisfy(\.isDigit)
    guard isNumber, let size = digits.wholeNumber else { return nil }
    let number = isNegative ? -size : size
    if number == lastSerialDay || endOfUnixTime.contains(number) { return .last }
    if serialDays.contains(number) { return Day(CalendarDay(daysSince1970: number - serialDayOf1970)) }
    // Eight digits are a date, if only a mistyped one.
    guard isNegative || digits.count != "20261231".count else { return nil }
    if !isNegative, let day = day(compact: digits), compactYears.contains(day.year) || day == .last { return nil }
    if secondsLengths.contains(digits.count) { return day(ofInstant: number) }
    return millisecondsLengths.contains(digits.count) ? day(ofInstant: number / 1000) : nil
  }

  /// Systems store a day as its local midnight, so `16:00:00` in Greenwich is the start of the next day in Beijing.
  private static func day(ofInstant seconds: Int) -> Day? {
    let halfHour = 1800
    let halfDay = CalendarDay.seconds / 2
    return day(ofSeconds: seconds.isMultiple(of: halfHour) ? seconds + halfDay - 1 : seconds)
  }

  private static func day(ofSeconds seconds: Int) -> Day? {
    Day(CalendarDay(daysSince1970: Int((Double(seconds) / Double(CalendarDay.seconds)).rounded(.down))))
  }

  /// `NULL`, SQL's `0000-00-00`, or Active Directory's largest number.
  private static func saysNever(_ text: Bytes) -> Bool {
    NearMiss.isMarker(text) || text == "9223372036854775807" || text.allSatisfy { "0-/.: ".utf8.contains($0) }
      || text.equals(ignoringCase: "nat")
  }

  /// `1798675200000)/` or `1798671600000+0100)/`.
  private static func day(ofMilliseconds text: Bytes) -> Day? {
    let start = text.first?.is("-") == true ? 1 : 0
    let digits = text.slice(start, start + text.slice(start).prefix(while: \.isDigit).count)
    guard digits.count <= millisecondsLengths.upperBound, let milliseconds = digits.wholeNumber else { return nil }
    let seconds = milliseconds / 1000 * (start == 0 ? 1 : -1)
    let zone = text.slice(start + digits.count)
    guard zone.count > 5, let offset = zone.slice(1, 5).wholeNumber else { return day(ofInstant: seconds) }
    return day(ofSeconds: seconds + (offset / 100 * 3600 + offset % 100 * 60) * (zone[0].is("-") ? -1 : 1))
  }
}
