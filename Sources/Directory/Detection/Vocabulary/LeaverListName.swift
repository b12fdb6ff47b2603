/// The name of a sheet, file or list that says that its people have left: `Leavers 2025`, `former_employees`.
enum LeaverListName {
  /// Whether a name says so and no more. `Staff without leavers` and `Alumni Relations` do not.
  static func matches(_ name: String) -> Bool {
    let key = HeadingWords(name).words.filter(isTelling).joined()
    // `Ex` by itself may as well be an example.
    if saysGone(key[...]) { return !Vocabulary.has(key, as: .leaversOnlyWithPeople) }
    return key.indices.dropFirst().contains { cut in
      let (start, end) = (key[..<cut], key[cut...])
      return saysGone(start) ? saysPeople(end) || saysGone(end) : saysGone(end) && saysPeople(start)
    }
  }

  private static func isTelling(_ word: String) -> Bool {
    let isOfPeriod = word.utf8.first?.isDigit == true || MonthNames.month(named: word) != nil
    return !isOfPeriod && !Vocabulary.has(word, as: .wrapper) && !Vocabulary.has(word, as: .listFiller)
  }

  private static func saysGone(_ part: Substring) -> Bool { Vocabulary.has(String(part), as: .leavers) }

  private static func saysPeople(_ part: Substring) -> Bool {
    let meaning = Lexicon.meaning(ofAll: [String(part)])
    return meaning?.attribute == nil && [.person, .members].contains(meaning?.subject)
  }
}

extension NamedTables {
  /// Whether a table's name, that of a wrapper around it, or its file's is that of a list of leavers.
  func isOfLeavers(_ index: Int) -> Bool {
    let wrappers = ancestors(of: index).prefix { !tables[$0].isList }
    let isWholeFile = sources[tables[index].source].sheet == nil && tables[index].declaration == nil
    let names = ([index] + wrappers).map { tables[$0].name } + (isWholeFile ? [ownPartOfFileName(index)] : [])
    return names.contains(where: LeaverListName.matches)
  }

  /// `leavers`, for `acme_leavers.csv` beside `acme_staff.csv`.
  private func ownPartOfFileName(_ index: Int) -> String {
    let words = HeadingWords(fileStem(of: index)).words
    let ends = [documents.first, documents.last].compactMap { $0?.tables.first }
    guard let other = ends.first(where: { file(of: $0) != file(of: index) }) else {
      return words.joined(separator: " ")
    }
    let sharedCount = zip(words, HeadingWords(fileStem(of: other)).words).prefix { $0 == $1 }.count
    // In `leavers_2025` beside `leavers_2026`, what they share is what tells.
    let isPrefixTelling = LeaverListName.matches(words.prefix(sharedCount).joined(separator: " "))
    return words.dropFirst(isPrefixTelling ? 0 : sharedCount).joined(separator: " ")
  }
}
