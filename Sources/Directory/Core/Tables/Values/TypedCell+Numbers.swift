extension TypedCell {
  private static let longestNumber = 60

  /// Reads `0,8`, `1,200.50`, `1 200,50 €`, `USD 90`, `80%` or `(300)`.
  package init(number text: Bytes) {
    self = text.wholeNumber.map { .plain(Double($0), showing: []) } ?? Self.number(spelled: text)
  }

  private static func number(spelled text: Bytes) -> TypedCell {
    guard text.count <= longestNumber, text.contains(where: \.isDigit) else { return .unreadable }
    if text.allSatisfy({ $0.isDigit || ".,-".utf8.contains($0) }) { return number(bare: text, isMoney: false) }
    if text.find(Bytes("E+")) != nil, let value = Double(text.string) {
      return value.isFinite ? .plain(value, showing: []) : .unreadable
    }
    // `Team 12` has more letters than any currency.
    if text.last?.isDigit == true, text.count(where: \.isLetter) > Amount.longestSign { return .unreadable }
    let amount = Amount(text)
    // `1.200,-` has no cents.
    let figure = amount.figure.hasSuffix(",-") ? String(amount.figure.dropLast()) + "00" : amount.figure
    return figure.withBytes { number(bare: $0, isMoney: amount.currency != nil) }
  }

  /// The text has no spaces and no currency.
  private static func number(bare text: Bytes, isMoney: Bool) -> TypedCell {
    var body = text
    var divisor = 1.0
    if body.count > 1, body[0].is("("), body[body.count - 1].is(")") {
      body = body.slice(1, body.count - 1)
      divisor = -1
    }
    if body.last?.is("%") == true {
      body = body.head(body.count - 1)
      divisor *= 100
    }
    if let sign = body.first, sign.is("-") || sign.is("+") {
      body = body.slice(1)
      if sign.is("-") { divisor = -divisor }
    }
    return DigitGroups(body)?.cell(dividedBy: divisor, isMoney: isMoney) ?? .unreadable
  }
}

/// Digits with points and commas among them.
private struct DigitGroups {
  /// All the digits as one number.
  private var whole = 0.0
  private var pointCount = 0
  private var commaCount = 0
  private var endsAfterPoint = false
  private var lastLength = 0
  private var lengthBeforeLast = 0
  /// Whether the groups before the last could be thousands: of three digits, or in India of two.
  private var startsAsThousands: Bool

  init?(_ text: Bytes) {
    guard text.contains(where: \.isDigit) else { return nil }
    startsAsThousands = !text[0].is("0")
    for byte in text {
      if byte.isDigit {
        whole = whole * 10 + Double(byte - UInt8(ascii: "0"))
        lastLength += 1
        continue
      }
      guard byte.is(".") || byte.is(",") else { return nil }
      let lengths = pointCount + commaCount == 0 ? 1...3 : 2...3
      if !lengths.contains(lastLength) { startsAsThousands = false }
      endsAfterPoint = byte.is(".")
      if endsAfterPoint { pointCount += 1 } else { commaCount += 1 }
      lengthBeforeLast = lastLength
      lastLength = 0
    }
  }

  func cell(dividedBy divisor: Double, isMoney: Bool) -> TypedCell {
    let asWhole = whole / divisor
    guard pointCount + commaCount > 0 else { return .plain(asWhole, showing: []) }
    let asDecimal = whole / (0..<lastLength).reduce(divisor) { power, _ in power * 10 }
    let decimal = TypedCell.plain(asDecimal, showing: endsAfterPoint ? .decimalPoint : .decimalComma)
    let thousands = TypedCell.plain(asWhole, showing: endsAfterPoint ? .decimalComma : .decimalPoint)
    let isAllThousands = startsAsThousands && lastLength == 3

    if pointCount > 0, commaCount > 0 {
      let hasOneDecimalMark = (endsAfterPoint ? pointCount : commaCount) == 1
      return hasOneDecimalMark && startsAsThousands && lengthBeforeLast == 3 ? decimal : .unreadable
    }
    if pointCount + commaCount > 1 { return isAllThousands ? thousands : .unreadable }
    guard isAllThousands else { return decimal }
    // `$48,000` has no decimals, but an hourly rate of `$48.125` may.
    if isMoney, !endsAfterPoint { return .plain(asWhole, showing: []) }
    let readings = TypedCell.Readings(
      first: endsAfterPoint ? asDecimal : asWhole, second: endsAfterPoint ? asWhole : asDecimal)
    return .ambiguous(readings)
  }
}
