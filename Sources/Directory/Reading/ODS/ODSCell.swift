/// A cell of an OpenDocument spreadsheet, which has both a typed value and the text that is shown for it.
struct ODSCell {
  private enum Stored {
    case text
    case number(String)
    /// A date or a truth value, in the form that every workbook gives it.
    case fixed(String)
  }

  private var stored = Stored.text
  private var currency: String?
  private var isPercentage = false
  private(set) var isError = false
  /// How many columns it is repeated across.
  let repeats: Int
  /// How many rows it is merged down, its own included.
  let rowSpan: Int

  init(_ element: XMLElement) {
    repeats = element.count("number-columns-repeated") ?? 1
    rowSpan = element.count("number-rows-spanned") ?? 1
    for index in 0..<element.attributeCount {
      let (name, _, value) = element.attribute(index)
      if name == "value" {
        stored = .number(value.string)
      } else if name == "date-value" {
        stored = .fixed(NumberFormat.date(iso: value))
      } else if name == "boolean-value" {
        stored = .fixed(value == "true" ? "TRUE" : "FALSE")
      } else if name == "currency" {
        currency = value.isEmpty ? nil : value.string
      } else if name == "value-type" {
        if value == "error" { isError = true }
        if value == "percentage" { isPercentage = true }
      }
    }
  }

  func write(shown: Bytes, to buffer: ByteBuffer) {
    switch stored {
    case .text: buffer.append(shown)
    case .fixed(let text): buffer.append(text)
    case .number(let number):
      number.withBytes { number in
        if isPercentage { return NumberFormat.percent.display(number, into: buffer) }
        if currency == nil, Self.isCode(shown, for: number) { return buffer.append(shown) }
        if currency != nil || Amount.mayHaveUnit(shown),
          let format = NumberFormat.amount(currency: currency, around: Self.label(in: shown))
        {
          return format.display(number, into: buffer)
        }
        NumberFormat.general.display(number, into: buffer)
      }
    }
  }

  /// `$/hr` for `$18.25/hr`.
  private static func label(in shown: Bytes) -> String { shown.string.filter { !$0.isNumber && !".,'’".contains($0) } }

  /// Whether a whole number is shown as an id is, like `01-042` for 1042, and not as an amount, like `1,042`.
  private static func isCode(_ shown: Bytes, for number: Bytes) -> Bool {
    let digits = shown.filter(\.isDigit)
    let isPadded = digits.first?.is("0") == true
    let isPlain = shown.allSatisfy { $0.isDigit || $0.isLetter || $0.is("-") }
    return (isPadded || isPlain) && !shown.contains { $0.is(".") || $0.is(",") }
      && digits.drop { $0.is("0") }.elementsEqual(number)
  }
}
