extension Draft {
  /// Weighs again the names, statuses and dates that steps have changed. Everybody else stands as they did.
  mutating func reweighEmployment(after revision: Revision, renumbering: Renumbering, words: StatusWords) {
    let old = revision.store
    let fresh = EmploymentEvidence(
      of: tables.people, words: words, conventions: conventions, text: text, sources: sources)
    let deciding = (Role.ofStatuses + Role.ofSpells + [.name]).flatMap { tables.people.fieldsOfRoles[$0] ?? [] }
    workforce = fresh.workforce
    workforce.unknownStatuses = old.workforce.unknownStatuses + fresh.workforce.unknownStatuses
    workforce.standings = []
    let givenValues = revision.values
    var timeline = Timeline()
    for (row, node) in renumbering.order.people.lazy.map(Int.init).enumerated() {
      let values = givenValues[node] ?? [:]
      var post = fresh.posts[row]
      var standing = fresh.workforce.standing(of: row)
      standing.doubt? += Int16(old.workforce.unknownStatuses.count)
      var spells = fresh.spells(of: row)
      if node < old.count, values[.own(.name)] == nil, !deciding.contains(where: { values[.column($0)] != nil }) {
        post = old.draft.posts[node]
        standing = old.workforce.standing(of: node)
        spells = old.workforce.timeline?[node] ?? [Timeline.Spell()]
      }
      for (role, flag) in PlannedField.flags {
        if values[.flag(role)] == "true" { post.insert(flag) }
        if values[.flag(role)] == "false" { post.remove(flag) }
      }
      if let isGone = values[.flag(.inactive)].map({ $0 == "true" }) {
        standing = Workforce.Standing(employment: isGone ? .left : .working)
        spells = isGone ? [] : [Timeline.Spell(start: min(spells.last?.start ?? .first, conventions.day))]
      }
      post.employment = .working
      posts.append(post)
      workforce.standings.append(standing)
      timeline.append(spells)
    }
    workforce.timeline = timeline
  }
}
