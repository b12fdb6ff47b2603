/// Chooses the columns that describe a record: its title, address, login, description and status.
///
/// `Work Email` comes before `Home Email`, a flag is no job title, and `Mr` is none either.
enum DetailRules {
  static func apply(to search: RoleSearch) {
    search.fill(.email, with: email(in: search))
    search.fill(.dn, with: Assignment(firstOf: search.own(.distinguishedName)))
    guard search.kind == .person else {
      let titles = search.freeFields.saying { $0.subject == nil && $0.attribute == .title }
      search.fill(.title, with: Assignment(firstOf: titles.filter(\.profile.mayName)))
      let texts = search.freeFields.saying { ($0.subject == nil || $0.isUnit) && $0.attribute == .description }
      return search.fill(.description, with: Assignment(firstOf: texts))
    }
    search.fill(.title, with: title(in: search))
    search.fill(.description, with: Assignment(firstOf: search.own(.description)))
    search.fill(.login, with: Assignment(firstOf: search.own(.login)))
  }

  /// An LDAP entry goes by its distinguished name, and may name a department that is not in it.
  static func describeEntries(in search: RoleSearch) {
    search.fill(.id, with: Assignment(firstOf: search.own(.distinguishedName)))
    // LDAP's schema says what names an entry, however few have it.
    let (usual, others) = search.kind == .person ? (["displayname"], ["cn", "sn"]) : (["ou", "o"], ["cn"])
    let names = (usual + others).flatMap { key in search.fields.filter { $0.name.matchKey == key } }
    if names.contains(where: { usual.contains($0.name.matchKey) }) { search.fill(.name, with: names.together) }
    guard search.kind == .person else { return }
    // `department` comes before `ou`.
    let units = search.fields.saying { $0.tier == .department && $0.attribute == nil }
    search.fill(.unit, with: units.ranked { -Double($0.name.count) }.together)
  }

  static func describeStanding(in search: RoleSearch) {
    StatusRule.apply(to: search)
    // Under the same heading, a column of names says who each person's assistant is.
    let headed = search.freeFields.filter { ["assistant", "isassistant"].contains($0.name.matchKey) }
    search.fill(.assistant, with: Assignment(firstOf: headed.filter { $0.profile.holds(.flag) }))
  }

  private static func title(in search: RoleSearch) -> Assignment? {
    let free = search.freeFields.filter { $0.profile.mayName && !$0.profile.holdsOnly(.courtesy) }
    let headed = free.own(.title)
    if !headed.isEmpty { return Assignment(firstOf: headed) }
    // Titles are printed by default, so a column whose heading says nothing of jobs must be plainly full of them.
    let jobs = search.unexplainedFields.filter {
      $0.meaning?.isOwn != false && $0.profile.namesJobs && StatusHeading($0.name).roleOfWords == nil
    }
    guard
      let best = jobs.first(where: { $0.hints { $0.attribute == .title } }) ?? jobs.first(where: { $0.meaning == nil })
    else { return nil }
    let isNamedByHeading = search.roles[.name]?.grounds.reason == .heading
    return best.meaning == nil && isNamedByHeading ? nil : Assignment(best, score: best.profile.share(naming: .job))
  }

  /// A private address is never the one shown, even where there is no other.
  private static func email(in search: RoleSearch) -> Assignment? {
    let headed = search.own(.email).filter { !$0.isPrivate && !$0.profile.holds(.flag) }
    // Beside `Work Email`, a plain `Email` may be the private one.
    let ofWork = search.freeFields.filter {
      $0.core.mentions(.ofWork) && $0.profile.holds(.email) && $0.meaning?.attribute == .email
    }
    let own = ofWork.filter {
      !$0.isPrivate && ($0.meaning?.isOwn == true || $0.meaning?.tier == .company) && $0.profile.isUnique
    }
    if search.kind == .person, !own.isEmpty { return Assignment(firstOf: own) }
    if !headed.isEmpty { return Assignment(firstOf: headed) }
    guard search.kind == .person else { return nil }
    let addresses = search.unexplainedFields.filter {
      $0.meaning?.isOwn != false && $0.profile.holds(.email) && $0.profile.isUnique
    }
    return (addresses.first { $0.meaning != nil } ?? addresses.first).map { Assignment($0) }
  }
}
