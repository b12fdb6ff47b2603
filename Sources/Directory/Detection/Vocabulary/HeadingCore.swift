/// What is left of a heading without the words around it: `hire` for `Employee Hire Date`, `date_of_hire` and
/// `HIREDATE`.
struct HeadingCore {
  let words: [String]
  /// The whole heading, and it with ever more taken away.
  private let forms: [String]

  private static let longestHeading = 100
  private static let affixes = Vocabulary.words(.dateWord).filter { $0.utf8.count >= shortestAffix }
  private static let shortestAffix = 3

  init(_ heading: String) {
    let all = heading.utf8.count > Self.longestHeading ? [] : HeadingWords(heading).words
    let inner = all.drop { Vocabulary.has($0, as: .wrapper) }
    let undated = all.filter { !Vocabulary.has($0, as: .dateWord) && !Vocabulary.has($0, as: .dateHint) }
    let bare = undated.filter { !Self.addsNothing($0) }.joined()
    // Some languages write a heading as one word: `Eintrittsdatum`, `入职日期`.
    let stems = Self.affixes.compactMap { affix -> String? in
      if bare.hasSuffix(affix) { return String(bare.dropLast(affix.count)) }
      return bare.hasPrefix(affix) ? String(bare.dropFirst(affix.count)) : nil
    }
    words = all
    forms = [all.joined(), inner.joined(), undated.joined(), bare] + stems
  }

  /// The parts of `Job Information.Termination Date`, `Austrittsdatum / Leaving date` or `Hire Effective Date`, unless it
  /// is about another matter, as `Termination Date (previous job)` is.
  static func parts(of heading: String) -> [HeadingCore] {
    let words = HeadingCore(heading).words
    guard words.count > 2 || !heading.allSatisfy(\.isASCII),
      !words.contains(where: { $0.withBytes(Vocabulary.statusClass) == .otherMatter })
    else { return [] }
    let pieces = heading.split { "./(|".contains($0) }.map(String.init)
    let scripts = [true, false].map { isASCII in heading.filter { $0.isASCII == isASCII } }
    let telling = words.filter { !["effective", "latest", "actual", "final"].contains($0) }.joined(separator: " ")
    return (pieces + scripts + [telling]).filter { $0 != heading }.map(HeadingCore.init)
  }

  private static func addsNothing(_ word: String) -> Bool {
    let wordClass = word.withBytes(Vocabulary.entry(for:))?.wordClass
    return wordClass == .filler || wordClass == .person || wordClass == .id || Vocabulary.has(word, as: .wrapper)
  }

  /// Whether the heading is a word of this class, and no more.
  func `is`(_ wordClass: WordClass) -> Bool { forms.contains { Vocabulary.has($0, as: wordClass) } }

  /// Whether any of its words is of this class.
  func mentions(_ wordClass: WordClass) -> Bool {
    self.is(wordClass) || words.contains { Vocabulary.has($0, as: wordClass) }
  }
}
