/// The three parts of a written date, in the order that they came.
struct DateParts {
  private struct Number {
    var value = 0
    var length = 0
  }

  /// `0001-01-01` is how some systems write that there is no date, and is read by the ISO rule alone.
  static let years = 1000...9999

  /// The latest year that two digits may stand for.
  private let latestYear: Int
  private var first = Number()
  private var second = Number()
  private var third = Number()
  private var numberCount = 0
  private var namedMonth: Int?
  private var hasPoints = false

  private var isComplete: Bool { numberCount + (namedMonth == nil ? 0 : 1) == 3 }

  /// Whether no part has four digits, so that the century is a guess.
  var lacksCentury: Bool { max(first.length, second.length, third.length) < 4 }

  init?(_ text: Bytes, latestYear: Int = DateSense.usualLatestYear) {
    self.latestYear = latestYear
    var position = 0
    while position < text.count, !isComplete {
      let rest = text.slice(position)
      if rest[0].isDigit {
        let digits = rest.head(rest.prefix(while: \.isDigit).count)
        guard digits.count <= 4, let value = digits.wholeNumber else { return nil }
        add(Number(value: value, length: digits.count))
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
    guard isComplete, Self.isTimeOrNothing(text.slice(position)) else { return nil }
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
    return key.isEmpty || MonthNames.isFiller(key)
  }

  /// What follows a date must not be a second one, nor more of a phone number.
  private static func isTimeOrNothing(_ rest: Bytes) -> Bool {
    guard rest.contains(where: \.isDigit) else { return rest.count <= "日".utf8.count + 1 }
    let start = rest.slice(rest.prefix { !$0.isDigit }.count)
    let hour = start.prefix(while: \.isDigit).count
    return hour < start.count && hour <= 2 && start[hour].is(":") || rest[0].is("T")
  }

  var cell: TypedCell {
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
    case 2: Day(year: latestYear - (latestYear - year.value) % 100, month: month, day: day)
    case 4: Day(year: year.value, month: month, day: day)
    default: nil
    }
  }
}
