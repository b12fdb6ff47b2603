/// The ways of writing that settle what could be read in two ways.
package struct Habits: OptionSet, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  package static var decimalPoint: Habits { Habits(rawValue: 1) }
  package static var decimalComma: Habits { Habits(rawValue: 2) }
  package static var dayFirst: Habits { Habits(rawValue: 4) }
  package static var monthFirst: Habits { Habits(rawValue: 8) }
  /// What the other columns of the file show, which counts only where a cell's own column shows nothing.
  package static var dayFirstInFile: Habits { Habits(rawValue: 16) }
  package static var monthFirstInFile: Habits { Habits(rawValue: 32) }
  package static var ofFile: Habits { [.dayFirstInFile, .monthFirstInFile] }
}

/// A number or a date as someone typed it. A date's value is that of its ``Day``.
package enum TypedCell: Equatable {
  /// It has one reading, and may show its writer's habit: `0,5` or `12/31/2026`.
  case plain(Double, showing: Habits)
  /// `1,200` or `01/02/2026`.
  case ambiguous(Readings)
  /// It says that there is no value: `NULL` among dates.
  case blank
  case unreadable

  /// What a cell means under each of the two habits of its type.
  package struct Readings: Equatable {
    /// With a decimal point, or with the day first.
    package let first: Double
    package let second: Double
    /// Whether the first holds unless another cell speaks against it, as for `01.02.2026`.
    package var leansToFirst = false
  }
}

/// What a field's cells are read as.
package enum CellType: Sendable {
  case number, date

  /// The share of its values that makes a column one of a type.
  private static let typicalShare = 0.6

  /// The value of a whole number or an ISO date, as nearly all cells of a large file are.
  @inline(__always)
  func usualValue(_ text: Bytes) -> Double? {
    self == .number ? text.wholeNumber.map(Double.init) : TypedCell.isoDay(text)?.value
  }

  package func read(_ text: Bytes) -> TypedCell { read(text, sense: nil) }

  package func read(_ text: Bytes, sense: DateSense?) -> TypedCell {
    self == .number ? TypedCell(number: text) : TypedCell(date: text, sense: sense)
  }

  /// The reading that these habits choose, if they choose one.
  func value(of readings: TypedCell.Readings, under habits: Habits) -> Double? {
    let showsFirst = habits.contains(self == .number ? .decimalPoint : .dayFirst)
    let showsSecond = habits.contains(self == .number ? .decimalComma : .monthFirst)
    if showsFirst != showsSecond { return showsFirst ? readings.first : readings.second }
    guard self == .date, !showsSecond else { return nil }
    if readings.leansToFirst || habits.contains(.dayFirstInFile) { return readings.first }
    return habits.contains(.monthFirstInFile) ? readings.second : nil
  }

  /// The type that most of a column's values have, or nil for text. `20261231` counts as a number, unless the column
  /// is known to hold dates.
  package init?(ofMost values: [Bytes], sense: DateSense? = nil) {
    let telling = values.filter { $0.contains(where: \.isDigit) || !NearMiss.isMarker($0) }
    let others = telling.filter { TypedCell(number: $0) == .unreadable }
    let least = Double(telling.count) * Self.typicalShare
    if sense != nil, Double(telling.count { TypedCell(date: $0, sense: sense) != .unreadable }) > least {
      self = .date
    } else if Double(telling.count - others.count) > least {
      self = .number
    } else if Double(others.count { TypedCell(date: $0) != .unreadable }) > least {
      self = .date
    } else {
      return nil
    }
  }
}

extension CellType {
  /// Why a cell cannot be read.
  package func doubt(about readings: TypedCell.Readings, written text: String, in field: String) -> String {
    let both = [readings.first, readings.second].map { self == .date ? Day(value: $0).description : String($0) }
    return "in \(field), \(text) may be \(both[0]) or \(both[1]), and the other cells do not settle it"
  }

  package var remedyForDoubt: Phrase {
    self == .date
      ? "Pass \(map: "dates=dmy") if the day comes first, or \(map: "dates=mdy") if the month does."
      : "Pass \(map: "decimal=point") if 1,200 is twelve hundred, or \(map: "decimal=comma") if 1.200 is."
  }
}
