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

  /// `Site` and `Work Location` say best where people work, and `Country` or `Region` will do. `Home City` does not.
  var rankAsSite: Int? {
    let core = words.filter { !Vocabulary.has($0, as: .ofWork) && $0 != "name" }.joined(
      separator: " ")
    // `Location Address - Country`.
    if words.count > 1, words.contains("location"), let last = words.last, HeadingCore(last).is(.area) { return .max }
    let heading = HeadingCore(core.isEmpty ? words.joined(separator: " ") : core)
    if heading.is(.area) { return .max }
    let meaning = Lexicon.meaning(ofAll: heading.words)
    return meaning?.tier == .place && meaning?.isPartial == false && meaning?.givesName == true ? meaning?.rank : nil
  }

  var isOfPay: Bool { (mentions(.money) || mentions(.rate)) && !isOfQuantities }

  var addsUp: Bool { isOfPay || mentions(.payment) }
}
