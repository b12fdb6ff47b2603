/// Every word that detection knows, from the files in Languages/. Letter case, accents and punctuation do not matter.
/// Within a class, earlier words are preferred.
struct Vocabulary: Sendable {
  /// A word that headings are made of.
  struct Entry: Sendable {
    let wordClass: WordClass
    /// Its place among its language's words of that class.
    let rank: Int
  }

  static let shared = Vocabulary(languages: [
    english, german, french, spanish, russian, chinese, portuguese, italian, dutch, polish, turkish, nordic, japanese,
    korean, otherLanguages, names, secrets, values, employment,
  ])

  private var headingWords = TextSet(capacity: expectedWords)
  private var entries: [Entry] = []
  /// The words of the other classes, each class in its own scope.
  private var wholeWords = TextSet(capacity: expectedWords)
  private var wholeWordClasses: [WordClass] = []

  private static let expectedWords = 4000
  private static let classes = Dictionary(uniqueKeysWithValues: WordClass.allCases.map { ("\($0):", $0) })
  /// How far behind the first language's words the others rank.
  private static let laterLanguageRank = 5

  private init(languages: [StaticString]) {
    let key = ByteBuffer()
    for (number, language) in languages.enumerated() {
      var wordClass = WordClass.filler
      var rank = 0
      let text = Bytes(language)
      for token in text.split(whereSeparator: \.isSpace) {
        let word = text.slice(token.startIndex, token.endIndex)
        if word.last?.is(":") == true {
          guard let named = Self.classes[word.string] else {
            preconditionFailure("there is no word class \(word.string)")
          }
          wordClass = named
          rank = number == 0 ? 0 : Self.laterLanguageRank
          continue
        }
        key.truncate()
        // Most words are match keys already, and folding them all would slow every start.
        let isKey = word.allSatisfy { $0.isLetter && $0 == $0.lowercased }
        if !isKey { Folding.fold(word, into: key, lettersOnly: true) }
        add(isKey ? word : key.bytes, as: Entry(wordClass: wordClass, rank: rank))
        rank += 1
      }
    }
  }

  private mutating func add(_ word: Bytes, as entry: Entry) {
    if entry.wordClass.makesHeadings {
      if headingWords.insert(word).isNew { entries.append(entry) }
      return
    }
    let scope = entry.wordClass.makesStatusHeadings ? WordClass.statusWord : entry.wordClass
    if wholeWords.insert(word, scope: scope.rawValue).isNew { wholeWordClasses.append(entry.wordClass) }
  }

  /// The meaning of a match key that is one word of a heading.
  static func entry(for word: Bytes) -> Entry? { shared.headingWords.find(word).map { shared.entries[$0] } }

  /// Whether a match key is a word of a class that is looked up whole.
  static func has(_ word: Bytes, as wordClass: WordClass) -> Bool {
    shared.wholeWords.find(word, scope: wordClass.rawValue) != nil
  }

  static func has(_ word: String, as wordClass: WordClass) -> Bool { word.withBytes { has($0, as: wordClass) } }

  /// The class of a word in a heading about who works here.
  static func statusClass(of word: Bytes) -> WordClass? {
    shared.wholeWords.find(word, scope: WordClass.statusWord.rawValue).map { shared.wholeWordClasses[$0] }
  }

  /// The match keys of a class that is looked up whole.
  static func words(_ wordClass: WordClass) -> Set<String> { shared.words(wordClass) }

  private func words(_ wordClass: WordClass) -> Set<String> {
    Set(wholeWordClasses.indices.filter { wholeWordClasses[$0] == wordClass }.map { wholeWords[$0].string })
  }

  /// Whether each word means yes. `x` may be either.
  static let flags = Dictionary(
    statusWords.yes.subtracting(["x"]).map { ($0, true) } + statusWords.no.map { ($0, false) }
  ) { first, _ in first }

  static let statusWords = StatusWords(
    vacant: words(.vacant), eliminated: words(.eliminated), yes: words(.yes), no: words(.no))

  /// The same with the values of statuses, which are loaded only for a file that has one.
  static let statusWordsWithValues: StatusWords = {
    let values = Vocabulary(languages: [statusValues])
    let classes: KeyValuePairs<WordClass, StatusWords.Meaning> = [
      .isWorking: .working, .isOnLeave: .leave, .isStarting: .starting, .hasEnded: .ended, .isInactive: .inactive,
      .isSuspended: .suspended, .isContingent: .contingent, .isNeutral: .neutral, .isUnstated: .unstated,
    ]
    var words = statusWords
    for (wordClass, meaning) in classes {
      for word in values.words(wordClass) { words.meanings[word] = meaning }
    }
    for word in words.vacant { words.meanings[word] = .vacant }
    words.lone = values.words(.lone)
    words.unheld = values.words(.unheld)
    words.hirings = values.words(.hiring)
    words.main = values.words(.mainPost)
    return words
  }()
}
