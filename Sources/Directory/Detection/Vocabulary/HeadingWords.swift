/// A heading as the match keys of its words: `mgrFirst_name` is `mgr`, `first` and `name`.
struct HeadingWords {
  /// The words of each part of a dotted path.
  let segments: [[String]]

  init(_ heading: String) {
    let parts = Self.withoutNamespace(heading).split { $0 == "." || $0 == "/" }
    segments = parts.map(Self.words(in:)).filter { !$0.isEmpty }
  }

  var words: [String] { Array(segments.joined()) }

  /// Whether any of its words is of a class that is looked up whole.
  func has(word wordClass: WordClass) -> Bool { words.contains { Vocabulary.has($0, as: wordClass) } }

  /// The heading without a namespace such as `wd:` or SCIM's `urn:…:User`.
  private static func withoutNamespace(_ heading: String) -> Substring {
    guard !heading.contains(" "), let colon = heading.dropLast().lastIndex(of: ":") else { return heading[...] }
    let rest = heading[colon...].dropFirst()
    if heading.contains("urn:") { return rest.firstIndex(of: ".").map { rest[$0...] } ?? rest }
    // In Odoo's `parent_id:id`, what comes first is no namespace.
    return heading[..<colon].contains("_") ? heading[...] : rest
  }

  private enum Sort { case gap, digit, capital, small, unspaced }

  private static func sort(of character: Character) -> Sort {
    if character.isASCII, character.isNumber { return .digit }
    if character.isUppercase { return .capital }
    if character.isLowercase { return .small }
    return character.isLetter || character.isNumber ? .unspaced : .gap
  }

  private static func words(in part: Substring) -> [String] {
    let characters = Array(part)
    let sorts = characters.map(sort(of:))
    var words = [""]
    for (index, character) in characters.enumerated() {
      // `Employee #` is a number.
      if character == "№" || (character == "#" && index == characters.count - 1) { words += ["no", ""] }
      if sorts[index] == .gap || startsWord(at: index, in: sorts) { words.append("") }
      if sorts[index] != .gap { words[words.count - 1].append(character) }
    }
    // A few letters, such as the modifier ʹ, have no match key.
    return words.map(\.matchKey).filter { !$0.isEmpty }
  }

  private static func startsWord(at index: Int, in sorts: [Sort]) -> Bool {
    guard index > 0 else { return false }
    switch (sorts[index - 1], sorts[index]) {
    case (.capital, .small): return false
    // The `P` of `HRPartner`, but not the `D` of `IDs`.
    case (.capital, .capital): return sorts.dropFirst(index + 1).starts(with: [.small, .small])
    case (let before, let here): return before != here
    }
  }
}
