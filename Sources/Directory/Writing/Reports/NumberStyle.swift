/// How the numbers of a column are shown to people.
struct NumberStyle: Equatable {
  /// Without it, each has as many as it needs.
  var decimals: Int?
  /// Whether they are percentages already: 5 is `5%`.
  var isPercentage = false

  static let whole = NumberStyle(decimals: 0)

  func text(_ value: Double) -> String {
    (decimals.map(value.grouped) ?? value.readableText) + (isPercentage ? "%" : "")
  }

  func rounded(_ value: Double) -> Double { Double(text(value).filter { $0 != "," && $0 != "%" }) ?? value }

  /// The same as a spreadsheet's number format.
  var code: String? {
    decimals.map { "#,##0" + ($0 == 0 ? "" : "." + String(repeating: "0", count: $0)) + (isPercentage ? "\"%\"" : "") }
  }
}
