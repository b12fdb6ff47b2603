/// The three parts of a written date, in the order that they came.
package struct DateParts {
  private struct Number {
    var value = 0
    var length = 0
  }

  /// `0001-01-01` is how some systems write that there is no date, and is read by the ISO rule alone.
  static let years = 1000...9999

  static let longestDate = 64
  /// The years before the first of each Japanese era.
  private static let eras = ["令和": 2018, "r": 2018, "平成": 1988, "h": 1988, "昭和": 1925, "s": 1925]

  private let sense: DateSense
  private var era: Int?
  private var first = Number()
  private var second = Number()
  private var third = Number()
  private var numberCount = 0
  private var namedMonth: Int?
  private var hasPoints = false

  private var isComplete: Bool { numberCount + (namedMonth == nil ? 0 : 1) == 3 }

  /// Whether no part has four digits, so that the century is a guess.
  var lacksCentury: Bool { max(first.length, second.length, third.length) < 4 }

  package init?(_ text: Bytes, sense: DateSense = .other) {
    guard text.count <= Self.longestDate else { return nil }
    self.sense = sense
    var position = 0
    while position < text.count, !isComplete {
      let rest = text.slice(position)
      if namedMonth != nil, rest.count > "00:".count, rest[2].is(":") {
        // `Wed Mar 31 00:00:00 UTC 2021` has its year last.
        position += (rest.lastIndex(of: .space) ?? rest.count - 1) + 1
      } else if rest[0].isDigit {
        let digits = rest.head(rest.prefix(while: \.isDigit).count)
        guard digits.count <= 4, let value = digits.wholeNumber else { return nil }
        add(era.take().map { Number(value: $0 + value, length: 4) } ?? Number(value: value, length: digits.count))
        position += digits.count
      } else if rest[0].isLetter || rest[0] >= 0x80 {
        let word = rest.head(rest.prefix { $0.isLetter || $0 >= 0x80 }.count)
        guard take(word: word) else { return nil }
        position += word.count
      } else {
        guard "-/., '".utf8.contains(rest[0]) else { return nil }
        if rest[0].is("."), numberCount == 1 { hasPoints = true }
        position += 1
      }
    }
    guard isComplete || period != nil, Self.isTimeOrNothing(text.slice(position)) else { return nil }
  }

  private mutating func add(_ number: Number) {
    switch numberCount {
    case 0: first = number
    case 1: second = number
    default: third = number
    }
    numberCount += 1
  }

  /// Returns whether the word can be a part of a date.
  private mutating func take(word: Bytes) -> Bool {
    let key = word.string.matchKey
    if namedMonth == nil, let month = MonthNames.month(named: key) {
      namedMonth = month
      return true
    }
    if numberCount == 0, namedMonth == nil, let start = Self.eras[word.string.lowercased()] {
      era = start
      return true
    }
    return key.isEmpty || MonthNames.isFiller(key)
  }

  /// What follows a date must not be a second one, nor more of a phone number.
  private static func isTimeOrNothing(_ rest: Bytes) -> Bool {
    guard rest.contains(where: \.isDigit) else { return rest.count <= "日".utf8.count + 1 }
    let start = rest.slice(rest.prefix { !$0.isDigit }.count)
    let hour = start.prefix(while: \.isDigit).count
    return hour < start.count && hour <= 2 && (start[hour].is(":") || rest[0] == .space && start[hour].is("."))
      || rest[0].is("T")
  }

  /// A start or an end may be only a month or a year, `03/2021` or `Mar-21`, and is then its first or its last day.
  private var period: Day? {
    guard sense == .start || sense == .end, numberCount > 0, !isComplete else { return nil }
    let isYearFirst = first.length == 4 || namedMonth != nil
    let year = isYearFirst ? first : second
    let month = namedMonth ?? (numberCount == 1 ? (sense == .start ? 1 : 12) : (isYearFirst ? second : first).value)
    guard year.length == 4 || namedMonth != nil, let start = day(year: year, month, 1), !start.isPlaceholder else {
      return nil
    }
    return sense == .start ? start : start.endOfMonth
  }

  var cell: TypedCell {
    if let period { return TypedCell(period) }
    if let namedMonth {
      let isYearFirst = first.length == 4
      return TypedCell(day(year: isYearFirst ? first : second, namedMonth, (isYearFirst ? second : first).value))
    }
    if first.length == 4 { return TypedCell(Day(year: first.value, month: second.value, day: third.value)) }

    let dayFirst = day(year: third, second.value, first.value)
    let monthFirst = day(year: third, first.value, second.value)
    guard let dayFirst else { return TypedCell(monthFirst, showing: .monthFirst) }
    guard let monthFirst else { return TypedCell(dayFirst, showing: .dayFirst) }
    if dayFirst == monthFirst { return TypedCell(dayFirst) }
    return .ambiguous(TypedCell.Readings(first: dayFirst.value, second: monthFirst.value, leansToFirst: hasPoints))
  }

  private func day(year: Number, _ month: Int, _ day: Int) -> Day? {
    switch year.length {
    case 2: Day(year: sense.latestYear - (sense.latestYear - year.value) % 100, month: month, day: day)
    case 4: Day(year: year.value, month: month, day: day)
    default: nil
    }
  }
}
