extension HeadingWords {
  private static let longestWord = 60
  private static let mostWordsInPhrase = 3

  /// Whether a word of a class that makes headings stands anywhere in it, whatever the rest means: alone, split as in
  /// `Sort Code`, or in a compound such as `Privatmail`.
  func mentions(_ wordClass: WordClass) -> Bool {
    // Workday keeps all of a worker's addresses under `Personal_Data`.
    let isWrapper = { (segment: [String]) in segment.count > 1 && Vocabulary.has(segment.joined(), as: .wrapper) }
    let words = segments.filter { !isWrapper($0) }.joined().filter { $0.utf8.count <= Self.longestWord }
    let phrases = words.indices.flatMap { start in
      (1...Self.mostWordsInPhrase).map { words[start...].prefix($0).joined() }
    }
    return (phrases + words.flatMap(Self.parts)).contains { Self.wordClass(of: $0) == wordClass }
  }

  /// Any piece of a word in a script with no spaces, and otherwise what stands beside an address, a phone or a number.
  private static func parts(of word: String) -> [String] {
    if word.unicodeScalars.contains(where: { Folding.classify($0.value) == .unspacedLetter }) {
      return word.indices.flatMap { start in word[start...].indices.map { String(word[start...$0]) } }
    }
    return word.indices.dropFirst().flatMap { cut -> [String] in
      let halves = [String(word[..<cut]), String(word[cut...])]
      return halves.contains(where: endsCompounds) ? halves : []
    }
  }

  private static func endsCompounds(_ word: String) -> Bool {
    [.email, .id].contains(wordClass(of: word)) || Vocabulary.has(word, as: .phone)
  }

  private static func wordClass(of word: String) -> WordClass? { word.withBytes(Vocabulary.entry(for:))?.wordClass }
}
