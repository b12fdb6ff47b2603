/// What a text is the name of, going by its words.
enum NameSort: CaseIterable, Sendable {
  /// It has a common given name or surname: `Ida Voss`, `张伟`.
  case person
  /// It is written as people's names are, with no word that is known: `Raf Dunn`.
  case personLike
  /// `Head of Sales`.
  case job
  /// `Sales`, `Office of the Director`, `研发部`.
  case unit
  case unknown

  private static let longestName = 160
  private static let mostNameWords = 5
  private static let unspacedNameLengths = 2...5
  private static let longestEnding = 7
  /// The lengths, in bytes, of the parts of a compound word.
  private static let shortestStem = 3
  private static let shortestEnding = 5
  private static let particles: Set = [
    "de", "da", "do", "dos", "del", "la", "van", "von", "der", "den", "di", "al", "bin",
  ]
  private static let slavicEndings = ["вич", "вна", "ов", "ова", "ев", "ева", "ин", "ина", "ко"]

  init(_ value: Bytes) {
    guard (1...Self.longestName).contains(value.count) else {
      self = .unknown
      return
    }
    let isUnspaced = value.last ?? 0 >= 0x80 && value.string.unicodeScalars.last.map(Self.isUnspaced) == true
    self = isUnspaced ? Self.sort(ofUnspaced: value) : Self.sort(ofSpaced: value)
  }

  private static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool { Folding.classify(scalar.value) == .unspacedLetter }

  /// A word that heads a column of units also names one. The short ones, such as `ou`, are abbreviations.
  private static func headsUnits(_ word: String) -> Bool {
    let classes: [WordClass?] = [.division, .department, .section, .team]
    return word.utf8.count >= shortestEnding && classes.contains(word.withBytes(Vocabulary.entry(for:))?.wordClass)
  }

  private static func sort(ofSpaced value: Bytes) -> NameSort {
    let gaps = " ,.-/\\&()_:>|".utf8
    // The domain of an address names the employer.
    let written = value.prefix { !$0.is("@") }.split(whereSeparator: gaps.contains).map {
      String(decoding: $0, as: UTF8.self)
    }
    let words = written.map(\.matchKey)
    func has(_ wordClass: WordClass) -> Bool { words.contains { Vocabulary.has($0, as: wordClass) } }
    /// German and its neighbours join words: `Bundesministerium`, `Vertriebsleiter`.
    func endsWith(_ wordClass: WordClass) -> Bool {
      words.contains { word in
        word.withBytes { text in
          text.indices.dropFirst(shortestStem).dropLast(shortestEnding - 1).contains {
            Vocabulary.has(text.slice($0), as: wordClass)
          }
        }
      }
    }
    // One word may be written as two: `công ty`, `Head Office`.
    let opensWithUnit = words.count > 1 && Vocabulary.has(words[0] + words[1], as: .unit)
    if opensWithUnit, words.count == 2 { return .unit }
    if has(.job) {
      // `Office of the Director` is a unit, and `Office Manager` and `Head of Unit` are jobs.
      let opensAsUnit = words.count > 2 && Vocabulary.has(words[0], as: .unit)
      let endsAsUnit = !Vocabulary.has(words[0], as: .job) && Vocabulary.has(words[words.count - 1], as: .unit)
      if opensAsUnit || endsAsUnit { return .unit }
      return words.count > 1 && Vocabulary.has(words[0], as: .givenName) ? .person : .job
    }
    if has(.unit) || has(.field) || opensWithUnit || words.contains(where: headsUnits) { return .unit }
    // `Employee 12` stands in for a name.
    let opensWithPerson = words.first?.withBytes(Vocabulary.entry(for:))?.wordClass == .person
    if opensWithPerson, words.count == 2, Int(words[1]) != nil { return .person }
    let mayBeName =
      (1...mostNameWords).contains(words.count) && !value.contains { $0.isDigit || $0.is("&") || $0.is("_") }
    if mayBeName, has(.givenName) || has(.surname) { return .person }
    // `RameshKumar`.
    let start = value.head(1 + value.dropFirst().prefix { $0 == $0.lowercased }.count)
    if mayBeName, words.count == 1, Vocabulary.has(start.string.matchKey, as: .givenName),
      Vocabulary.has(value.slice(start.count).string.matchKey, as: .surname)
    {
      return .person
    }
    if endsWith(.unit) { return .unit }
    if endsWith(.job) { return .job }
    let isCapitalised = zip(written, words).allSatisfy { $0.first?.isUppercase == true || particles.contains($1) }
    guard mayBeName, words.count > 1, isCapitalised else { return .unknown }
    return words.contains { word in slavicEndings.contains(where: word.hasSuffix) } ? .person : .personLike
  }

  /// Chinese, Japanese and Korean put the surname first, and the word that says what a thing is last.
  private static func sort(ofUnspaced value: Bytes) -> NameSort {
    let letters = Array(value.string.matchKey.unicodeScalars)
    func has(_ part: ArraySlice<Unicode.Scalar>, as wordClass: WordClass) -> Bool {
      Vocabulary.has(String(String.UnicodeScalarView(part)), as: wordClass)
    }
    for length in (1...longestEnding).reversed() where length <= letters.count {
      if has(letters.suffix(length), as: .job) { return .job }
      if has(letters.suffix(length), as: .unit) { return .unit }
    }
    let isShort = unspacedNameLengths.contains(letters.count)
    if isShort, (1...3).contains(where: { $0 < letters.count && has(letters.prefix($0), as: .surname) }) {
      return .person
    }
    let wordCount = value.string.split(whereSeparator: \.isWhitespace).count
    return wordCount == 2 && letters.allSatisfy(isUnspaced) ? .personLike : .unknown
  }
}
