/// Decides which cells of a field a workbook holds as numbers or dates, so that they add up and sort. Ids, and whatever
/// else would lose something as a number, stay text.
struct WorkbookColumn: Sendable {
  private let values: TypedValues?
  private let slots: [Int32]
  /// The number format for dates, for percentages and for each currency's sign.
  private var formats: [String: Int] = [:]

  /// Excel shows a longer whole number in scientific notation, and keeps no more digits than this of any.
  private static let longestWholeNumber = 11
  private static let mostDigits = 15
  private static let percent = "%"
  private static let date = "date"

  init(_ field: NamedField, of arrangement: Arrangement, styles: inout WorkbookStyles) {
    let cells = FieldCells(field.path, named: field.heading, in: arrangement)
    slots = cells.slots(ofRowsIn: arrangement)
    values = Self.type(of: cells).map { TypedField($0, of: cells).values }
    guard let values else { return }
    guard values.type == .number else {
      formats[Self.date] = styles.add(numberFormat: WorkbookStyles.dateFormat)
      return
    }
    cells.forEach(in: 0..<cells.count) { slot, text in
      guard values[slot] != nil, let unit = Self.unit(of: text), formats[unit] == nil else { return }
      formats[unit] = styles.add(numberFormat: unit == Self.percent ? "0.0%" : "\"\(unit) \"#,##0.00")
    }
  }

  private static func type(of cells: FieldCells) -> CellType? {
    guard case .source(let person, let department) = cells.path.leaf else {
      if case .date(_, .whole) = cells.path.leaf { return .date }
      return cells.path.isNumber || cells.path.computed != nil ? cells.type : nil
    }
    let store = cells.store
    let dateColumns = Role.ofDates.flatMap { store.people.fieldsOfRoles[$0] ?? [] }
    if person.map(dateColumns.contains) == true { return .date }
    let isLabel =
      person.map(store.people.labelFields.contains) == true
      || department.map(store.departments.labelFields.contains) == true
    return isLabel ? nil : cells.type
  }

  private static func unit(of text: Bytes) -> String? {
    if text.allSatisfy({ $0.isDigit || "-.,".utf8.contains($0) }) { return nil }
    return text.contains { $0.is("%") } ? percent : Amount(text).currency
  }

  /// The characters that a number format may add to a cell's text.
  var extraWidth: Int { formats.isEmpty ? 0 : " ,,.00".count }

  /// The row's cell as a number with the index of its format, unless it stays text.
  func number(row: Int, text: Bytes) -> (number: String, format: Int?)? {
    guard let values, let value = values[Int(slots[row])], !text.contains(where: { $0.is(";") }) else { return nil }
    if values.type == .date {
      guard !Self.hasTimeOfDay(text), let serial = Day(value: value).serialNumber else { return nil }
      return (String(serial), formats[Self.date])
    }
    let isCode = text[0].is("+") || (text.count > 1 && text[0].is("0") && text[1].isDigit)
    // A number would lose the `/hr` of `18.25/hr`.
    if text.last?.isDigit == false, Amount(text).period != nil { return nil }
    let digitCount = text.count(where: \.isDigit)
    guard !isCode, digitCount <= (digitCount == text.count ? Self.longestWholeNumber : Self.mostDigits) else {
      return nil
    }
    return (value == value.rounded() ? value.plainText : String(value), Self.unit(of: text).flatMap { formats[$0] })
  }

  /// A date cell would drop the time, unless that is midnight.
  private static func hasTimeOfDay(_ text: Bytes) -> Bool {
    let colon = text.skip(to: UInt8(ascii: ":"))
    guard colon < text.count, colon >= 2 else { return false }
    return text.slice(colon - 2).head("00:00:00".count).contains { $0.isDigit && !$0.is("0") }
  }
}
