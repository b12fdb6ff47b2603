/// What a heading says of who works here: `Worker Status` is a status of employment, and `isSuspended` a flag of an
/// account. Its words may be run together, as in `Beschäftigungsstatus`.
struct StatusHeading {
  /// The classes of its known words.
  private var classes: Set<WordClass> = []
  /// Whether it also has words that are not known, as `Visa Status` does.
  private(set) var isPartial = false
  /// Whether it has a word that only wraps, which may be all that `Profile Filled` is about.
  private var isWrapped = false

  private static let longestHeading = 100
  private static let longestPhrase = 4
  private static let shortestStem = 3

  init(_ heading: String) {
    // Google's console writes `Status [READ ONLY]`.
    let bare = heading.firstRange(of: " [").map { String(heading[..<$0.lowerBound]) } ?? heading
    var words = bare.utf8.count > Self.longestHeading ? [] : HeadingWords(bare).words[...]
    while let word = words.first {
      let lengths = (1...min(words.count, Self.longestPhrase)).reversed()
      let phrase = lengths.lazy.compactMap { length in
        Self.wordClass(of: words.prefix(length).joined()).map { (length: length, wordClass: $0) }
      }.first
      let found = phrase.map { [$0.wordClass] } ?? Self.classes(inCompound: word)
      classes.formUnion(found)
      if found.isEmpty {
        let wraps = Vocabulary.has(word, as: .wrapper)
        isWrapped = isWrapped || wraps
        isPartial = isPartial || !wraps
      }
      words = words.dropFirst(phrase?.length ?? 1)
    }
    classes.remove(.statusNoise)
  }

  private static func wordClass(of word: String) -> WordClass? { word.withBytes(Vocabulary.statusClass(of:)) }

  private static func classes(inCompound word: String) -> [WordClass] {
    word.withBytes { text in
      for cut in text.indices.dropFirst(shortestStem - 1) {
        guard let second = Vocabulary.statusClass(of: text.slice(cut)) else { continue }
        // German and the Nordic languages join words with an `s`.
        let stems = [text.head(cut)] + (text[cut - 1].is("s") ? [text.head(cut - 1)] : [])
        if let first = stems.lazy.compactMap(Vocabulary.statusClass(of:)).first { return [first, second] }
      }
      return []
    }
  }

  private func has(_ wanted: WordClass...) -> Bool { wanted.contains(where: classes.contains) }

  var isOfAccount: Bool { has(.ofAccount, .openAccountFlag, .closedAccountFlag) && !has(.ofEmployment, .goneFlag) }

  /// Whether it may as well mean a province, as `State` and `Estado` do, so that the values must agree.
  var needsKnownValues: Bool { !has(.statusWord, .ofEmployment, .ofAccount) }

  /// Whether nothing says that it is about another matter.
  var mayBeStatus: Bool { !has(.otherMatter, .reasonWord, .ofLeaving, .leaveFlag, .ofPost) }

  /// Whether it says no more than `Contract` or `Vínculo` does.
  var isOnlyOfEmployment: Bool { classes == [.ofEmployment] && !isPartial }

  /// The role of a column of yes and no.
  var roleOfFlags: Role? {
    guard !isPartial, !has(.otherMatter, .reasonWord, .sortWord) else { return nil }
    if has(.emptyPostFlag) { return .vacant }
    if has(.heldPostFlag) { return isWrapped && !has(.ofPost) ? nil : .filled }
    if has(.leaveFlag) { return .leave }
    if has(.contingentFlag) { return .worker }
    if has(.goneFlag, .closedAccountFlag) { return .inactive }
    return has(.employedFlag, .openAccountFlag) ? .active : roleOfWords.flatMap { $0 == .vacant ? nil : $0 }
  }

  /// The role of a column of words.
  var roleOfWords: Role? {
    guard !isPartial, !has(.otherMatter) else { return nil }
    if has(.ofLeaving, .goneFlag), has(.reasonWord, .sortWord) { return .reason }
    if has(.leaveFlag) { return has(.statusWord, .sortWord, .reasonWord) ? .leave : nil }
    if has(.statusWord), has(.reasonWord) { return .leave }
    if has(.reasonWord, .ofLeaving) { return nil }
    if has(.eventWord) { return .event }
    if has(.sortWord), has(.employedFlag) { return .employment }
    if has(.sortWord) { return has(.ofEmployment, .ofAccount) ? .worker : nil }
    if has(.emptyPostFlag) { return .vacant }
    guard has(.statusWord, .stateWord) else { return has(.employedFlag, .openAccountFlag) ? .active : nil }
    if has(.ofPost) { return .vacant }
    return has(.ofEmployment) ? .employment : .status
  }
}
