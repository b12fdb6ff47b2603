/// Small pieces of English that messages and writers share.
package enum Wording {
  /// `1,234,567`.
  package static func number(_ value: Int) -> String {
    var text = String(value)
    for position in stride(from: text.count - 3, to: value < 0 ? 1 : 0, by: -3) {
      text.insert(",", at: text.index(text.startIndex, offsetBy: position))
    }
    return text
  }

  /// `1 row`, `2 rows`.
  package static func count(_ value: Int, _ one: String, _ many: String? = nil) -> String {
    "\(number(value)) \(value == 1 ? one : many ?? one + "s")"
  }

  /// `1 person`, `2 people`.
  package static func people(_ value: Int) -> String { count(value, "person", "people") }

  /// `a, b, c and 4 more`. `total` is for when `items` holds only the first few.
  package static func list(_ items: [String], most: Int = 40, of total: Int? = nil) -> String {
    let left = (total ?? items.count) - min(most, items.count)
    return items.prefix(most).joined(separator: ", ") + (left > 0 ? " and \(number(left)) more" : "")
  }

  /// A user's value in quotes, cut short if it is long.
  package static func quoted(_ text: String) -> String {
    let start = text.unicodeScalars.prefix(120)
    return "\"\(Substring(start))\(start.endIndex < text.endIndex ? "…" : "")\""
  }

  /// `Did you mean X? ` for the candidate that `typed` is likeliest a slip for, or nothing.
  package static func suggestion(for typed: String, among candidates: some Sequence<String>) -> String {
    let wanted = Array(typed.lowercased().unicodeScalars.prefix(80))
    var best: (text: String, distance: Int) = ("", min(3, max(1, wanted.count / 3)) + 1)
    var measure = EditDistance()
    for candidate in candidates {
      let letters = Array(candidate.lowercased().unicodeScalars.prefix(80))
      let isStart = wanted.count >= 4 && letters.starts(with: wanted) && letters != wanted
      let distance = isStart ? 1 : measure.between(wanted, and: letters, most: 3)
      if distance < best.distance { best = (candidate, distance) }
    }
    return best.text.isEmpty ? "" : "Did you mean \(best.text)? "
  }
}
