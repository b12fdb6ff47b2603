import Directory

extension Command {
  static let find = Command(
    name: "find", summary: "Find people and departments, with their paths", operands: ["QUERY"],
    details: """
      All words must match, in any order, each at the start of a word in the name, title, e-mail address or \
      description, or as the whole id. Case and accents do not matter, and names also match as typed in Latin letters. \
      FIELD:word looks in one field.
      """,
    formats: ExportFormat.tree.namesAsDefault, ownFlags: [.expand, .fuzzy] + Flag.listing,
    examples: [
      ("orgdir find alice", "Every Alice in org.xml"),
      ("orgdir find 'title:engineer site:lyon' --format paths", "Words in named fields"),
    ]
  ) { session in
    let organization = try session.loadPeople()
    var selection = session.selection
    selection.query = session.arguments.operands[0]
    let listing = try organization.listing(selection)
    guard !listing.isEmpty else {
      listing.notes.forEach(Messages.note)
      let others = organization.basis.includesEveryone ? 0 : try organization.everyone().matchCount(of: selection)
      guard others == 0 else {
        let matches = Wording.count(others, "match", "matches")
        Messages.note("nobody who works here matches; --everyone has \(matches) among the rest")
        return .no
      }
      let near = selection.isFuzzy ? [] : try organization.suggestions(for: selection)
      let hint = near.isEmpty ? "" : ". Did you mean \(near.joined(separator: ", "))? --fuzzy shows near matches."
      Messages.note("nothing matches \(Wording.quoted(session.arguments.operands[0]))\(hint)")
      return .no
    }
    try session.emit(listing)
    return .done
  }
}

extension Organization {
  fileprivate func matchCount(of selection: Selection) throws -> Int {
    Set(try listing(selection).filter(\.isMatch).map(\.node)).count
  }
}
