/// Decides which tables hold the records and which add to them, for whatever a mapping leaves open.
struct LayoutDetection {
  private typealias Candidate = TableSurvey.Candidate

  private(set) var layout: TableLayout
  private(set) var joins: [PlannedJoin] = []
  private(set) var problems: [Problem] = []
  /// The tables that could hold people, and are not used.
  private(set) var passedOver: [TableSurvey.Candidate] = []
  /// The tables of links that are not needed, since the records have those links themselves.
  private(set) var spareLinks: [Int] = []
  /// The tables that are in use only because their files have no better.
  private(set) var lastResorts: [Int] = []

  private let tree: TableTree
  private let matcher: KeyMatcher
  private let settings: Settings
  private let survey: TableSurvey
  private var candidates: [Candidate]
  private var chosen: [Candidate] = []

  /// `given` is what the mapping says.
  init(of tree: TableTree, given: TableLayout, settings: Settings) throws {
    self.tree = tree
    self.settings = settings
    layout = given
    matcher = KeyMatcher(tree)
    survey = try TableSurvey(of: tree, matcher: matcher, forced: given.kinds)
    candidates = survey.candidates.values.filter { !given.auxiliaryTables.contains($0.index) }.sorted {
      $0.index < $1.index
    }

    let links = try LinkTableRule(tree: tree, matcher: matcher, candidates: candidates).proposals()
      .filter { !given.auxiliaryTables.contains($0.table) }
    candidates.removeAll { candidate in links.contains { $0.table == candidate.index } }
    try chooseTables(links: links)
    try addDetailTables()
    try addTiers()
    findNestedPosts()
    add(links)
    followMappedRoles()
    for kind in Node.Kind.both {
      let found = chosen.filter { $0.kind == kind && !$0.isForced }.map(\.index)
      layout.tables[kind] = (layout.tables[kind] + found).sorted()
      layout.joins[kind] += joins.filter { $0.kind == kind }.map(\.join)
    }
    try findListedNames()
    findEmbeddedUnits()
    let used = Set(layout.kinds.keys).union(layout.auxiliaryTables)
    passedOver = candidates.filter { !used.contains($0.index) && $0.owner == nil && $0.evidence.isPersonal }
    reportContestedKinds()
  }

  private func isOpen(_ candidate: Candidate) -> Bool {
    candidate.isForced || settings[candidate.kind.mappingName] == nil
  }

  private mutating func chooseTables(links: [LinkTableRule.Proposal]) throws {
    let chooser = TableChooser(
      tree: tree, matcher: matcher, candidates: candidates,
      hasMemberships: links.contains { $0.gifts.contains(.department) },
      linked: Set(links.filter { $0.gifts.contains(.upward) }.flatMap(\.match.tables)))
    let open = candidates.filter(isOpen)
    chosen = try chooser.choose(among: open.filter { $0.owner == nil }, mayBeEmpty: !layout.kinds.isEmpty)
    var indices = Set(chosen.map(\.index))
    for candidate in open where !indices.contains(candidate.index) {
      guard candidate.isForced || candidate.owner.map(indices.contains) == true else { continue }
      chosen.append(candidate)
      indices.insert(candidate.index)
    }
    guard chosen.isEmpty, candidates.isEmpty else { return }
    // No heading and no name is known, so the rules for columns get their chance on each file's largest table.
    lastResorts = TableNames(tree.named).mainTables.filter { tree[$0].isList && tree[$0].count > 0 }
    chosen = lastResorts.map { survey.candidate($0) }.filter(isOpen)
  }

  /// Names or titles that are kept in a table of their own.
  private mutating func addDetailTables() throws {
    guard settings["people.join"] == nil else { return }
    let rule = DetailTableRule(tree: tree, matcher: matcher)
    let isNameless = { (candidate: Candidate) in
      candidate.kind == .person && candidate.owner == nil && !candidate.evidence.hasOwnName
    }
    for people in chosen.filter(isNameless) {
      guard let names = try rule.names(for: people, among: candidates.filter { !$0.isForced }) else { continue }
      joins.append(names)
      chosen.removeAll { $0.index == names.join.table }
    }
    let spare = tree.named.tables.indices.filter { index in
      !chosen.contains { $0.index == index && ($0.isForced || $0.owner != nil) }
    }
    guard layout.posts == nil, let people = chosen.first(where: { $0.kind == .person && !tree.isOfJobs($0.index) }),
      let jobs = try rule.jobs(for: people, among: spare)
    else { return }
    chosen.removeAll { $0.index == jobs.table }
    let evidence = tree.evidence(of: jobs.table)
    if evidence.hasParent || evidence.hasManager, !people.evidence.hasManager {
      layout.posts = TableLayout.Posts(tables: [jobs.table], link: (column: jobs.key, key: jobs.column))
    } else if !people.evidence.titles.contains(where: { $0.name != jobs.key }) {
      joins.append(PlannedJoin(kind: .person, join: jobs, meanings: rule.meanings(ofJobs: jobs.table)))
    }
  }

  private mutating func addTiers() throws {
    guard settings["departments"] == nil, layout.tiers.isEmpty else { return }
    let units = chosen.filter { $0.kind == .department }.map(\.index)
    layout.tiers = try TierRule(tree: tree, matcher: matcher).tiers(through: units, among: candidates)
    chosen += candidates.filter { unit in
      !units.contains(unit.index) && layout.tiers.contains { $0.table == unit.index }
    }
  }

  /// `{"title": "Chief", "employees": [{"name": "Ida Voss"}]}` is one person in a post, and not two people.
  private mutating func findNestedPosts() {
    guard layout.posts == nil else { return }
    let posts = chosen.filter { post in
      let hasHolders = chosen.contains {
        $0.owner == post.index && [.person, .members].contains($0.wording) && !$0.evidence.hasTitle
      }
      let isNamedAsJob = tree.isOfJobs(post.index) && post.evidence.mainName?.profile.namesUnits != true
      let isNameless = post.evidence.plainNames.isEmpty && !post.evidence.hasPersonName
      return !post.isForced && hasHolders && (isNamedAsJob || (isNameless && post.evidence.hasJobTitle))
    }
    guard !posts.isEmpty else { return }
    layout.posts = TableLayout.Posts(tables: posts.map(\.index))
    chosen.removeAll { candidate in posts.contains { $0.index == candidate.index } }
  }

  /// Takes, for each link that the records lack, the narrowest table that has it. The others are often history.
  private mutating func add(_ links: [LinkTableRule.Proposal]) {
    var given = ByKind<Set<LinkTableRule.Gift>> { _ in [] }
    for link in links.sorted(by: { tree[$0.table].columns.count < tree[$1.table].columns.count }) {
      var isUsed = false
      for kind in Node.Kind.both where settings[kind.mappingName + ".join"] == nil {
        // A table with a kind column may turn out to hold both kinds.
        let mayHold = { (host: Candidate) in
          host.kind == kind || (link.gifts == [.upward] && host.evidence.hasKindColumn)
        }
        let hosts = chosen.filter { mayHold($0) && link.match.tables.contains($0.index) }
        let wanted = link.gifts.subtracting(given[kind]).filter { gift in !hosts.contains { has(gift, $0) } }
        guard !hosts.isEmpty, !wanted.isEmpty else { continue }
        given[kind].formUnion(wanted)
        let join = TableLayout.Join(table: link.table, column: link.column, key: link.match.key)
        joins.append(PlannedJoin(kind: kind, join: join, meanings: link.meanings))
        isUsed = true
      }
      if !isUsed { spareLinks.append(link.table) } else if link.reason == .values { reportGuessedEdges(link) }
    }
  }

  private func has(_ gift: LinkTableRule.Gift, _ host: Candidate) -> Bool {
    switch gift {
    case .department: host.evidence.hasDepartment
    case .upward: host.kind == .person ? host.evidence.hasManager : host.evidence.hasParent
    case .head: host.evidence.hasHead
    case .details: host.evidence.hasTitle
    }
  }

  /// Lets roles that are set for a kind say that the one table there is holds that kind.
  private mutating func followMappedRoles() {
    let described = Node.Kind.both.filter(settings.mapping.describes)
    guard described.count == 1, let kind = described.first, settings["people"] == nil, settings["departments"] == nil,
      !chosen.contains(where: { $0.kind == kind })
    else { return }
    if chosen.isEmpty { chosen = TableNames(tree.named).mainTables.map { survey.candidate($0) } }
    for index in chosen.indices { chosen[index].kind = kind }
  }

  private mutating func findListedNames() throws {
    let departments = chosen.filter { $0.kind == .department && !tree[$0.index].isGrid }.map(\.index)
    let rule = ListedNamesRule(tree: tree, matcher: matcher, departments: departments)
    if settings["departments"] == nil, layout.listed.departments == nil {
      layout.listed.departments = try rule.units()
    }
    if layout.tables.people.isEmpty, settings["people"] == nil, layout.listed.people == nil {
      layout.listed.people = rule.people(apartFrom: layout.listed.departments)
    }
  }

  private mutating func findEmbeddedUnits() {
    guard layout.tables.departments.isEmpty, layout.tables.people.count == 1,
      ["departments", "departments.embedded", "people.levels"].allSatisfy({ settings[$0] == nil })
    else { return }
    layout.embeddedUnitKey = EmbeddedUnits.detect(among: tree.profile(of: layout.tables.people[0]).fields())
  }

  private mutating func reportGuessedEdges(_ link: LinkTableRule.Proposal) {
    let name = TableNames(tree.named).name(of: link.table)
    let message: Phrase =
      "the rows of \(name) are taken for links, with \(link.column) as the lower end. To change that, "
      + "see the join keys in \(.interpretation)"
    problems.append(Problem(.notice, .uncertainMapping, at: tree.named.location(of: link.table), message))
  }

  private mutating func reportContestedKinds() {
    guard let table = chosen.first(where: { !$0.isForced && $0.isGuess }) else { return }
    let name = TableNames(tree.named).name(of: table.index)
    let other = table.kind == .person ? Node.Kind.department : .person
    let message: Phrase =
      "the records of \(name) are taken for \(table.kind.mappingName), but could be \(other.mappingName). If so, "
      + "pass \(map: "\(other.mappingName)=\(name)")"
    problems.append(Problem(.notice, .uncertainMapping, at: tree.named.location(of: table.index), message))
  }
}
