extension Day {
  /// The last day of the period that a snapshot's cell names: `2026-01`, `Q1 2026`, `Sep-26`, `FY26`.
  package init?(endOfPeriod text: Bytes) {
    guard case .plain(let value, _) = TypedCell(date: text, sense: .end) else {
      self.init(inName: text.string.replacing(#/^(?i)FY ?(\d\d)\b/#) { "20" + $0.output.1 })
      return
    }
    self.init(value: value)
  }

  /// The day that a file's name gives: `staff-2026-01-15.csv`, or the end of a month, quarter or year, as in `2026-01`,
  /// `Jan 2026`, `2026-Q1` and `2026`.
  package init?(inName name: String) {
    var words: [String] = []
    for character in Self.withoutCopyNumber(name) {
      guard character.isLetter || character.isNumber else {
        words.append("")
        continue
      }
      if words.isEmpty || words[words.count - 1].last?.isNumber == !character.isNumber { words.append("") }
      words[words.count - 1].append(character)
    }
    words = words.filter { !["", "年", "月"].contains($0) }.map(\.matchKey)
    guard let day = words.indices.lazy.compactMap({ Self.day(at: $0, among: words) }).first else { return nil }
    self = day
  }

  private static let yearsOfNames = 1950...2100

  /// A second download is `staff 2024-01 (2).csv`, and a Mac's copy is `staff 2024-01 2.csv`.
  private static func withoutCopyNumber(_ name: String) -> String {
    name.replacing(#/[(（\[]\d{1,2}[)）\]]/#, with: " ").replacing(#/(\d{4}-\d\d)[ _]\d\b/#) { $0.output.1 }
  }

  /// The day around a word that starts with a year.
  private static func day(at position: Int, among words: [String]) -> Day? {
    let word = words[position]
    guard let year = Int(word.prefix(4)), yearsOfNames.contains(year), [4, 6, 8, 12, 14].contains(word.count) else {
      return nil
    }
    func near(_ offset: Int) -> String { words.indices.contains(position + offset) ? words[position + offset] : "" }
    func number(_ word: String) -> Int? { word.count <= 2 ? Int(word) : nil }
    func month(_ word: String) -> Int? { number(word) ?? MonthNames.month(named: word) }
    func end(ofMonth month: Int?) -> Day? { month.flatMap { Day(year: year, month: $0, day: 1)?.endOfMonth } }

    if word.count == 6 { return end(ofMonth: Int(word.suffix(2))) }
    if word.count > 6 { return Day(word) }
    if near(1) == "q" || near(-2) == "q" { return end(ofMonth: number(near(near(1) == "q" ? 2 : -1)).map { $0 * 3 }) }
    // In `Feb 2024 1`, the month has been named.
    if MonthNames.month(named: near(-1)) == nil || number(near(2)) != nil, let month = month(near(1)) {
      return number(near(2)).map { Day(year: year, month: month, day: $0) } ?? end(ofMonth: month)
    }
    guard month(near(-1)) != nil else { return end(ofMonth: 12) }
    // `31.01.2026`. One that could be read in two ways has no date.
    return month(near(-2)) == nil ? end(ofMonth: month(near(-1))) : Day("\(near(-2))/\(near(-1))/\(year)")
  }
}
