/// What a heading says of the dates or the amounts under it.
extension HeadingCore {
  /// What its dates are of, if it is a heading of dates.
  var dateSense: DateSense? {
    if mentions(.birth) { return .birth }
    if [.hired, .start, .validFrom].contains(where: self.is) { return .start }
    if [.left, .end, .endDate, .validUntil].contains(where: self.is) { return .end }
    // `Pay to Date` is an amount.
    let ends = words.suffix(2) == ["to", "date"] ? [] : words.prefix(1) + words.suffix(1)
    return ends.contains { Vocabulary.has($0, as: .dated) } ? .other : nil
  }

  /// Whether it is of numbers that are no money, as `FTE` and `Salary Grade` are, and `FTE Salary` is not.
  var isOfQuantities: Bool {
    guard mentions(.money) else { return mentions(.quantity) }
    return words.contains { Vocabulary.has($0, as: .quantity) && !Vocabulary.has($0, as: .moneyBasis) }
  }
}
