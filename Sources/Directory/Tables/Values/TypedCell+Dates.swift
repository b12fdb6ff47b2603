import Platform

extension TypedCell {
  private static let longestDate = 64
  /// Windows counts tenths of a microsecond from 1601, which for our days takes this many digits.
  private static let windowsTimeLength = 18
  private static let windowsTicksPerDay = CalendarDay.seconds * 10_000_000
  private static let windowsDayOf1970 = 134_774

  /// Reads `2026-12-31`, `31.12.2026`, `12/31/2026`, `31-Dec-26`, `Dec 31, 2026`, `2026年12月31日`, `20261231`,
  /// `/Date(1798675200000)/` or one of LDAP's times. A time of day is passed over.
  @inline(__always)
  init(date text: Bytes) {
    if let day = Self.isoDay(text) {
      self = .plain(day.value, showing: [])
    } else {
      self = Self.date(spelled: text)
    }
  }

  init(_ day: Day?, showing habits: Habits = []) { self = day.map { .plain($0.value, showing: habits) } ?? .unreadable }

  @inline(__always)
  private static func isoDay(_ text: Bytes) -> Day? {
    guard text.count == 10, text[4].is("-"), text[7].is("-"), let year = text.head(4).wholeNumber,
      let month = text.slice(5, 7).wholeNumber, let day = text.slice(8).wholeNumber
    else { return nil }
    return Day(year: year, month: month, day: day)
  }

  private static func date(spelled text: Bytes) -> TypedCell {
    guard text.count <= longestDate else { return .unreadable }
    if saysNever(text) { return .blank }
    if let start = text.head(7).find(Bytes("Date(")) { return TypedCell(day(ofMilliseconds: text.slice(start + 5))) }
    let digits = text.head(text.prefix(while: \.isDigit).count)
    if digits.count == text.count, digits.count == windowsTimeLength, let ticks = digits.wholeNumber {
      return TypedCell(Day(CalendarDay(daysSince1970: ticks / windowsTicksPerDay - windowsDayOf1970)))
    }
    if [8, 12, 14].contains(digits.count), let number = digits.head(8).wholeNumber {
      let day = Day(year: number / 10_000, month: number / 100 % 100, day: number % 100)
      return TypedCell(day.flatMap { DateParts.years.contains($0.year) ? $0 : nil })
    }
    return DateParts(text)?.cell ?? .unreadable
  }

  /// `NULL`, SQL's `0000-00-00`, or Active Directory's largest number.
  private static func saysNever(_ text: Bytes) -> Bool {
    NearMiss.isMarker(text) || text == "9223372036854775807" || text.allSatisfy { "0-/.: ".utf8.contains($0) }
      || text.equals(ignoringCase: "nat")
  }

  /// `1798675200000)/` or `1798671600000+0100)/`.
  private static func day(ofMilliseconds text: Bytes) -> Day? {
    let longestNumber = 15
    let start = text.first?.is("-") == true ? 1 : 0
    let digits = text.slice(start, start + text.slice(start).prefix(while: \.isDigit).count)
    guard digits.count <= longestNumber, let milliseconds = digits.wholeNumber else { return nil }
    var seconds = milliseconds / 1000 * (start == 0 ? 1 : -1)
    let zone = text.slice(start + digits.count)
    if zone.count > 5, let offset = zone.slice(1, 5).wholeNumber {
      seconds += (offset / 100 * 3600 + offset % 100 * 60) * (zone[0].is("-") ? -1 : 1)
    }
    return Day(CalendarDay(daysSince1970: Int((Double(seconds) / Double(CalendarDay.seconds)).rounded(.down))))
  }
}
