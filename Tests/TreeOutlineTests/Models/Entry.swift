import TreeOutline

/// An item for tests, whose value can change while its id stays.
struct Entry: Identifiable, Hashable {
  let id: Int
  var value = 0
}

/// An item whose id spells its place: "ab" is a child of "a".
struct Word: Identifiable, Hashable, ExpressibleByStringLiteral {
  let id: String

  init(stringLiteral id: String) { self.id = id }
  var parent: String? { id.count > 1 ? String(id.dropLast()) : nil }
}

extension Outline<Word> {
  static func sample(level: Int) throws -> Self {
    try Outline(["a", "aa", "aaa", "aab", "ab", "b", "ba", "c"], parent: \.parent, expandLevel: level)
  }

  /// The rows on one line, with "+" after a closed group and "-" after an open one.
  var drawing: String { rows.map { $0.id + ($0.isExpanded ? "-" : $0.isGroup ? "+" : "") }.joined(separator: " ") }
}
