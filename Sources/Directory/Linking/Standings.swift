import Platform

/// Reads from names and flags which posts are vacant or abolished, and who has gone.
enum Standings {
  static func read(from roster: Roster, arena: TextArena) -> [Standing] {
    let columns = roster.kept([.name, .status, .active, .inactive, .vacant].map { roster[$0] })
    let names = columns[0]
    var standings = mapInParallel(roster.nodeCount) { standing(ofName: arena[names[$0]]) }

    func apply(_ column: Column, _ meaning: (String) -> Standing) {
      var (seen, meanings) = (TextSet(), [Standing]())
      column.forEachValue { row, value in
        let (number, isNew) = seen.insert(arena[value])
        if isNew { meanings.append(meaning(arena[value].string.squashed)) }
        standings[row].formUnion(meanings[number])
      }
    }
    apply(columns[1]) { status in
      // In Active Directory's userAccountControl, 512 is an account and 2 says that it is disabled.
      let isDisabled = Int(status).map { $0 & 514 == 514 } ?? Vocabulary.inactiveStatuses.contains(status)
      return isDisabled ? .inactive : Vocabulary.vacancies.contains(status) ? .vacant : []
    }
    columns[1].forEachFirstValue { row, status in
      if names[row].isEmpty, arena[status].equals(ignoringCase: "open") { standings[row].insert(.vacant) }
    }
    apply(columns[2]) { Vocabulary.no.contains($0) || Vocabulary.inactiveStatuses.contains($0) ? .inactive : [] }
    apply(columns[3]) { Vocabulary.yes.contains($0) ? .inactive : [] }
    apply(columns[4]) { Vocabulary.yes.contains($0) || Vocabulary.vacancies.contains($0) ? .vacant : [] }
    return standings
  }

  /// What a whole name says, punctuation and a bracketed note aside.
  @inline(__always)
  private static func standing(ofName name: Bytes) -> Standing {
    guard name.count >= 3 else { return [] }
    // Nearly every name is ruled out by its first three bytes.
    if name[0].isLetter, name[1].isLetter, name[2].isLetter {
      let start = UInt32(name[0] | 32) << 16 | UInt32(name[1] | 32) << 8 | UInt32(name[2] | 32)
      guard starts.contains(start) else { return [] }
    } else if case (let first, _) = name.scalar(at: 0), Folding.classify(first) != .punctuation {
      var folded: UInt32 = 0
      Folding.fold(letter: first) { if folded == 0 { folded = $0 } }
      guard initials.contains(folded) else { return [] }
    }
    return standing(ofUnusualName: name.string)
  }

  private static func standing(ofUnusualName name: String) -> Standing {
    var (outside, depth) = ("", 0)
    for character in name {
      if "([（".contains(character) { depth += 1 }
      if depth == 0 { outside.append(character) }
      if ")]）".contains(character) { depth = max(0, depth - 1) }
    }
    // Systems that insist on a first and a last name get `Vacant Vacant`.
    let halves = outside.split(separator: " ").map { String($0).squashed }
    let word =
      halves.count == 2 && halves[0] == halves[1]
      ? halves[0] : outside.squashed.isEmpty ? name.squashed : outside.squashed
    return Vocabulary.vacancies.contains(word) ? .vacant : word == Vocabulary.eliminated ? .eliminated : []
  }

  private static let words = Vocabulary.vacancies.union([Vocabulary.eliminated])
  private static let starts = Array(Set(words.map { $0.utf8.prefix(3).reduce(UInt32(0)) { $0 << 8 | UInt32($1) } }))
  private static let initials = Array(Set(words.compactMap { $0.unicodeScalars.first?.value }))
}
