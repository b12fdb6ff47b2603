/// Makes a plan's text into a value for a cell of numbers or dates, so that sums over its column still hold.
struct CellTyping {
  let formats: CellFormats
  let style: Int

  private static let daysFrom1900To1904 = 1462
  private static let mostDigits = 15

  /// What is no number or date stays text, and is never a formula.
  ///
  /// - Returns: Nil if it is a number or a date, but which one is not certain.
  func value(of text: String) -> SheetCell.Value? {
    let digits = text.filter { $0.isASCII && ($0.isNumber || $0 == ".") }
    switch formats.format(of: style) {
    case .date: return date(in: text)
    case .digits: return Self.isDecimal(digits) && shown(digits) == text ? .number(digits) : .text(text)
    case let format: return number(in: text, format: format)
    }
  }

  /// How orgdir reads a number in this style.
  func shown(_ number: String) -> String {
    String(writing: { buffer in number.withBytes { formats.display($0, style: style, into: buffer) } })
  }

  private func date(in text: String) -> SheetCell.Value? {
    switch text.withBytes(CellType.date.read) {
    case .plain(let value, _):
      let serial = Day(value: value).serialNumber.map { $0 - (formats.countsFrom1904 ? Self.daysFrom1900To1904 : 0) }
      return serial.map { $0 < 1 || text.contains(":") ? .text(text) : .number(String($0)) } ?? .text(text)
    case .ambiguous: return nil
    case .blank, .unreadable: return .text(text)
    }
  }

  private func number(in text: String, format: NumberFormat) -> SheetCell.Value? {
    let isPercentage = text.hasSuffix("%")
    let bare = isPercentage ? String(text.dropLast()) : text
    let plain = Self.isDecimal(bare) ? Double(bare) : nil
    let reading = plain.map { .plain($0, showing: []) } ?? bare.withBytes(CellType.number.read)
    let isCode = text.hasPrefix("+") || (text.hasPrefix("0") && text.dropFirst().first?.isNumber == true)
    guard !isCode, text.count(where: \.isNumber) <= Self.mostDigits else { return .text(text) }
    if case .general = format, !text.allSatisfy({ $0.isNumber || "-., ".contains($0) }) { return .text(text) }
    if case .ambiguous = reading { return nil }
    guard case .plain(let number, _) = reading else { return .text(text) }
    switch format {
    case .percent where isPercentage: return .number(String(number / 100))
    case .percent: return abs(number) <= 1 ? .number(Self.spelled(number)) : nil
    case .general, .amount:
      let (typed, own) = (Self.unit(of: text), Self.unit(of: shown("1")))
      return isPercentage || (typed != [nil, nil] && typed != own) ? nil : .number(Self.spelled(number))
    default: return .text(text)
    }
  }

  private static func spelled(_ number: Double) -> String { Int(exactly: number).map { String($0) } ?? String(number) }

  private static func unit(of text: String) -> [String?] {
    text.withBytes { [Amount($0).currency, Amount($0).period.map { "\($0)" }] }
  }

  private static func isDecimal(_ text: String) -> Bool {
    Double(text) != nil && text.utf8.allSatisfy { $0.isDigit || "-.".utf8.contains($0) }
      && text.utf8.count(where: \.isDigit) <= mostDigits
  }
}
