extension Draft {
  /// Weighs again the names, statuses and dates that steps have changed. Everybody else stands as they did.
  mutating func reweighEmployment(after revision: Revision, renumbering: Renumbering, words: StatusWords) {
    let old = revision.store
    let deciding = (Role.ofStatuses + Role.ofSpells + [.name]).flatMap { tables.people.fieldsOfRoles[$0] ?? [] }
    let decidingFields = Set([PlannedField.own(.name)] + deciding.map(PlannedField.column))
    let givenValues = revision.values.filter { revision.kind($0.key) == .person }
    let reweighed = Set(givenValues.filter { $0.value.keys.contains(where: decidingFields.contains) }.keys)
    let flagged = Set(
      givenValues.filter { given in PlannedField.flags.keys.contains { given.value[.flag($0)] != nil } }.keys)
    let order = renumbering.order.people
    let (oldPosts, oldWorkforce) = (old.draft.posts, old.workforce)
    guard !reweighed.isEmpty || !flagged.isEmpty || !order.elementsEqual(0..<Int32(old.people.count)) else {
      posts = oldPosts
      workforce = oldWorkforce
      return
    }

    let fresh = EmploymentEvidence(
      of: tables.people, words: words, conventions: conventions, text: text, sources: sources)
    let oldTimeline = oldWorkforce.timeline ?? Timeline(oneEach: oldPosts.map { _ in Timeline.Spell() })
    let oldStandings = oldWorkforce.standings
    let oldCount = old.count
    var standings: [Workforce.Standing] = []
    var timeline = Timeline()
    for (row, node) in order.lazy.map(Int.init).enumerated() {
      let isAsBefore = node < oldCount && !reweighed.contains(node)
      var post = isAsBefore ? oldPosts[node] : fresh.posts[row]
      var standing = isAsBefore && !oldStandings.isEmpty ? oldStandings[node] : Workforce.Standing()
      var spells = isAsBefore ? oldTimeline[node] : fresh.spells(of: row)
      if !isAsBefore {
        standing = fresh.workforce.standing(of: row)
        standing.doubt? += Int16(oldWorkforce.unknownStatuses.count)
      }
      if flagged.contains(node), let values = givenValues[node] {
        for (role, flag) in PlannedField.flags {
          if values[.flag(role)] == "true" { post.insert(flag) }
          if values[.flag(role)] == "false" { post.remove(flag) }
        }
        if let isGone = values[.flag(.inactive)].map({ $0 == "true" }) {
          standing = Workforce.Standing(employment: isGone ? .left : .working)
          spells = isGone ? [] : [Timeline.Spell(start: min(spells.last?.start ?? .first, conventions.day))]
        }
      }
      post.employment = .working
      posts.append(post)
      standings.append(standing)
      for spell in spells { timeline.add(spell) }
      timeline.finishNode()
    }
    workforce = fresh.workforce
    workforce.unknownStatuses = oldWorkforce.unknownStatuses + fresh.workforce.unknownStatuses
    workforce.standings = standings
    workforce.timeline = timeline
  }
}
