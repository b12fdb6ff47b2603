/// The name of a sheet, file or list that says that its people have left: `Leavers 2025`, `former_employees`.
enum LeaverListName {
  /// Whether a name says so and no more. `Staff without leavers` and `Alumni Relations` do not.
  static func matches(_ name: String) -> Bool {
    let key = HeadingWords(name).words.filter(isTelling).joined()
    // `Ex` by itself may as well be an example.
    if saysGone(key[...]) { return !Vocabulary.has(key, as: .leaversOnlyWithPeople) }
    return key.indices.dropFirst().contains { cut in
      (saysGone(key[..<cut]) && saysPeople(key[cut...])) || (saysGone(key[cut...]) && saysPeople(key[..<cut]))
    }
  }

  private static func isTelling(_ word: String) -> Bool {
    word.utf8.first?.isDigit == false && !Vocabulary.has(word, as: .wrapper) && !Vocabulary.has(word, as: .listPeriod)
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
    let wrappers = sequence(first: index) { tables[$0].parent }.dropFirst().prefix { !tables[$0].isList }
    let isWholeFile = sources[tables[index].source].sheet == nil && tables[index].declaration == nil
    let names = ([index] + wrappers).map { tables[$0].name } + (isWholeFile ? [fileStem(of: index)] : [])
    return names.contains(where: LeaverListName.matches)
  }
}
