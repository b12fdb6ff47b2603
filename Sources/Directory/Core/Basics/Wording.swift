/// Small pieces of English that messages and writers share.
package enum Wording {
  /// `1,234,567`.
  @inline(never)
  package static func number(_ value: Int) -> String { String(writing: { $0.append(number: value, grouped: true) }) }

  /// `1 row`, `2 rows`.
  @inline(never)
  package static func count(_ value: Int, _ one: String, _ many: String? = nil) -> String {
    "\(number(value)) \(value == 1 ? one : many ?? one + "s")"
  }

  /// `1 person`, `2 people`.
  @inline(never)
  package static func people(_ value: Int) -> String { count(value, "person", "people") }

  /// `a, b, c and 4 more`. `total` is for when `items` holds only the first few.
  @inline(never)
  package static func list(_ items: [String], most: Int = 40, of total: Int? = nil) -> String {
    let left = (total ?? items.count) - min(most, items.count)
    return items.prefix(most).joined(separator: ", ") + (left > 0 ? " and \(number(left)) more" : "")
  }

  /// A user's value in quotes, cut short if it is long.
  @inline(never)
  package static func quoted(_ text: String) -> String {
    let start = text.unicodeScalars.prefix(longestQuoted)
    return "\"\(Substring(start))\(start.endIndex < text.endIndex ? "…" : "")\""
  }

  /// `Did you mean X? ` for the candidate that `typed` is likeliest a slip for, or nothing.
  package static func suggestion(for typed: String, among candidates: some Sequence<String>) -> String {
    func letters(of text: String) -> [Unicode.Scalar] {
      Array(text.lowercased().unicodeScalars.prefix(longestCompared))
    }
    let wanted = letters(of: typed)
    let allowed = min(mostTypos, max(1, wanted.count / lettersPerTypo))
    var best: String?
    var leastDistance = allowed + 1
    var measure = EditDistance()
    for candidate in candidates {
      let spelled = letters(of: candidate)
      let isStart = wanted.count >= shortestStart && spelled.starts(with: wanted) && spelled != wanted
      let distance = isStart ? 1 : measure.between(wanted, and: spelled, most: mostTypos)
      guard distance < leastDistance else { continue }
      best = candidate
      leastDistance = distance
    }
    guard let best, !best.isEmpty else { return "" }
    return "Did you mean \(best)? "
  }

  private static let longestQuoted = 120
  private static let longestCompared = 80
  private static let mostTypos = 3
  private static let lettersPerTypo = 3
  /// From this length, the start of a word counts as one typo: `depa` for `department`.
  private static let shortestStart = 4

  /// A spreadsheet's name for a column: `A` for 0, `Z` for 25, and `AA` for 26.
  package static func letters(ofColumn column: Int) -> String {
    let (earlier, last) = column.quotientAndRemainder(dividingBy: 26)
    let lastLetter = String(Unicode.Scalar(UInt8(ascii: "A") + UInt8(last)))
    return earlier == 0 ? lastLetter : letters(ofColumn: earlier - 1) + lastLetter
  }
}
