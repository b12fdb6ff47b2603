import Libc

/// A day of the Gregorian calendar.
package struct CalendarDay {
  package let year: Int
  /// From 1.
  package let month: Int
  package let day: Int

  package static let seconds = 86_400
  private static let firstYear = 1900

  package init(daysSince1970 days: Int) {
    var instant = time_t(days * Self.seconds)
    var parts = tm()
    gmtime_r(&instant, &parts)
    self.init(parts)
  }

  private init(_ parts: tm) {
    year = Int(parts.tm_year) + Self.firstYear
    month = Int(parts.tm_mon) + 1
    day = Int(parts.tm_mday)
  }

  /// In the local time zone.
  package static var today: CalendarDay {
    var instant = time(nil)
    var parts = tm()
    localtime_r(&instant, &parts)
    return CalendarDay(parts)
  }

  package static func daysSince1970(year: Int, month: Int, day: Int) -> Int {
    var parts = tm()
    parts.tm_year = Int32(year - Self.firstYear)
    parts.tm_mon = Int32(month - 1)
    parts.tm_mday = Int32(day)
    return timegm(&parts) / Self.seconds
  }
}
