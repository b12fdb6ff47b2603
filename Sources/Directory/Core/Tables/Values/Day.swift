import Platform

/// A day of the Gregorian calendar, with no time of day and no time zone.
public struct Day: Hashable, Comparable, Sendable, LosslessStringConvertible {
  /// 20261231, which sorts as days do.
  @usableFromInline package let digits: Int32

  private static let years = 1...9999

  /// The year, from 1 to 9999.
  @inlinable public var year: Int { Int(digits) / 10_000 }
  /// The month, from 1.
  public var month: Int { Int(digits) / 100 % 100 }
  /// The day of the month, from 1.
  public var day: Int { Int(digits) % 100 }

  /// Today, in the local time zone.
  public static var today: Day { Day(CalendarDay.today) ?? .first }

  @inlinable package static var first: Day { Day(digits: 1_01_01) }
  @inlinable package static var last: Day { Day(digits: 9999_12_31) }

  @inlinable init(digits: Int32) { self.digits = digits }

  /// The day, unless there is none such.
  public init?(year: Int, month: Int, day: Int) {
    guard Self.years.contains(year), (1...12).contains(month) else { return nil }
    guard day >= 1, day <= Self.length(ofMonth: month, in: year) else { return nil }
    digits = Int32(year * 10_000 + month * 100 + day)
  }

  /// Reads `2026-12-31`, or any other spelling that has only one meaning.
  public init?(_ description: String) {
    guard case .plain(let value, _) = description.tidied.withBytes(TypedCell.init(date:)) else { return nil }
    self.init(value: value)
  }

  init?(_ day: CalendarDay) { self.init(year: day.year, month: day.month, day: day.day) }

  /// The day that a cell's value stands for.
  @inlinable package init(value: Double) { digits = Int32(value) }

  /// The day as the value of a cell.
  package var value: Double { Double(digits) }

  /// `2026-12-31`.
  public var description: String { String(writing: append(to:)) }

  /// Earlier days are less.
  @inlinable public static func < (left: Day, right: Day) -> Bool { left.digits < right.digits }

  package func append(to buffer: ByteBuffer) {
    var place: Int32 = 10_000_000
    while place > 0 {
      if place == 1000 || place == 10 { buffer.append(literal: "-") }
      buffer.append(UInt8(ascii: "0") + UInt8(digits / place % 10))
      place /= 10
    }
  }

  /// Whether it is how systems write that there is no date: `1900-01-01`, `4712-12-31`, `9999-12-31`.
  @inlinable package var isPlaceholder: Bool { year <= 1900 || year >= 2199 }

  package var daysSince1970: Int { CalendarDay.daysSince1970(year: year, month: month, day: day) }

  /// So many days later, or the first or last day that there is.
  package func adding(days: Int) -> Day {
    if let near = Day(year: year, month: month, day: day + days) { return near }
    return Day(CalendarDay(daysSince1970: daysSince1970 + days)) ?? (days < 0 ? .first : .last)
  }

  package var endOfMonth: Day { Day(digits: digits - Int32(day) + Int32(Self.length(ofMonth: month, in: year))) }

  /// The years up to a later day, which are a whole number on each anniversary.
  package func years(until end: Day) -> Double {
    let longestMonth = 31.0
    let months = Double((end.year - year) * 12 + end.month - month) + Double(end.day - day) / longestMonth
    return months / 12
  }

  private static func length(ofMonth month: Int, in year: Int) -> Int {
    switch month {
    case 2: year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
    case 4, 6, 9, 11: 30
    default: 31
    }
  }
}
