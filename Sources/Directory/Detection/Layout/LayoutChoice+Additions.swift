/// The tables that add to the chosen ones, and the records that are made from their columns.
extension LayoutChoice {
  private static let namesApart = Weight("tables: people's names are in one of their own", 10)
  private static let jobsApart = Weight("tables: jobs or posts are in one of their own", 10)
  private static let leaversApart = Weight("tables: those who have left are in one of their own", 10)
  private static let tiers = Weight("tables: one for each level", 10)
  private static let nestedPosts = Weight("tables: holders lie inside their posts", 10)

  mutating func chooseAdditions(links: [LinkTable]) throws {
    if settings["people.join"] == nil {
      try chooseNames()
      try chooseJobs()
    }
    try chooseTiers()
    chooseNestedPosts()
    let leavers = chooseLeavers()
    add(links.filter { !leavers.contains($0.table) })
  }

  private var details: DetailTables { DetailTables(tree: tree, matcher: survey.matcher) }

  private mutating func chooseNames() throws {
    let others = survey.listsOfPeople.filter { layout.kinds[$0] == nil }
    for people in chosen where people.kind == .person && people.records.owner == nil && !people.fields.hasOwnName {
      // A list of leavers adds to the roster, and not the other way round.
      guard !tree.named.isOfLeavers(people.index) else { continue }
      guard let names = try details.names(for: people.index, among: others), chooser.accepts(Evidence(Self.namesApart))
      else {
        continue
      }
      joins.append(names)
      chosen.removeAll { $0.index == names.join.table }
    }
  }

  private mutating func chooseJobs() throws {
    let bound = Set(chosen.filter { $0.isForced || $0.records.owner != nil }.map(\.index))
    guard layout.posts == nil, let people = chosen.first(where: { $0.kind == .person && !tree.isOfJobs($0.index) }),
      let jobs = try details.jobs(for: people.index, among: tree.named.tables.indices.filter { !bound.contains($0) }),
      chooser.accepts(Evidence(Self.jobsApart))
    else { return }
    chosen.removeAll { $0.index == jobs.table }
    let evidence = tree.evidence(of: jobs.table)
    if evidence.hasParent || evidence.hasManager, !people.fields.hasManager {
      layout.posts = TableLayout.Posts(tables: [jobs.table], link: (column: jobs.key, key: jobs.column))
    } else if !people.fields.titles.contains(where: { $0.name != jobs.key }) {
      let meanings = details.meanings(ofJobs: jobs.table, heldBy: people.fields)
      joins.append(PlannedJoin(kind: .person, join: jobs, meanings: meanings))
    }
  }

  /// Takes, and returns, the lists of leavers that would not pass for a roster: they may repeat it, or have only ids.
  private mutating func chooseLeavers() -> [Int] {
    let rosters = chosen.filter { $0.kind == .person && !tree.named.isOfLeavers($0.index) }.map(\.index)
    guard settings.detects, settings["people"] == nil, !rosters.isEmpty else { return [] }
    let taken = Set(chosen.flatMap(\.tables)).union(layout.kinds.keys)
    let lists = tree.named.tables.indices.filter { !taken.contains($0) && listsLeavers($0, of: rosters) }
    guard !lists.isEmpty, chooser.accepts(Evidence(Self.leaversApart)) else { return [] }
    layout.tables.people += lists
    return lists
  }

  private func listsLeavers(_ index: Int, of rosters: [Int]) -> Bool {
    guard tree[index].isList, !tree[index].isHidden, !tree.liesInList(index) else { return false }
    guard tree.named.isOfLeavers(index) || tree.named.datesSomeLeavers(index) else { return false }
    guard !liesInOtherMatter(index, than: rosters) else { return false }
    let evidence = tree.evidence(of: index)
    let ids = tree[index].declaration == nil ? evidence.fields.own(.id) : []
    return evidence.isPersonal || (evidence.plainNames + ids).contains { survey.matcher.share(of: $0, in: rosters) > 0 }
  }

  /// `badges.deactivated` is about badges. A wrapper such as `<leavers>` is looked through.
  private func liesInOtherMatter(_ index: Int, than rosters: [Int]) -> Bool {
    guard let parent = tree[index].parent else { return false }
    let outer = LeaverListName.matches(tree[parent].name) ? tree[parent].parent : parent
    guard let outer, tree[outer].parent != nil else { return false }
    return !rosters.flatMap(tree.ancestors).contains(outer)
  }

  private mutating func chooseTiers() throws {
    guard settings["departments"] == nil, layout.tiers.isEmpty else { return }
    let units = chosen.filter { $0.kind == .department && $0.records.owner == nil }.map(\.index)
    let others = survey.lists.filter {
      tree.wording(of: $0).isUnit && !survey.listsOfPeople.contains($0)
    }
    let found = try Tiers(tree: tree, matcher: survey.matcher).chain(
      through: units, among: (units + others).distinct().sorted())
    guard !found.isEmpty, chooser.accepts(Evidence(Self.tiers)) else { return }
    layout.tiers = found
    layout.tables.departments += found.map(\.table).filter { !units.contains($0) }
  }

  /// `{"title": "Chief", "employees": [{"name": "Ida Voss"}]}` is one person in a post, and not two people.
  private mutating func chooseNestedPosts() {
    guard layout.posts == nil else { return }
    let holders = chosen.filter { [.person, .members].contains($0.records.wording) && !$0.fields.hasTitle }
    let owners = Set(holders.compactMap { $0.records.owner?.table })
    let posts = chosen.filter { post in
      guard !post.isForced, post.tables.contains(where: owners.contains) else { return false }
      let isNamedAsJob = tree.isOfJobs(post.index) && !post.fields.readsAsUnits
      return isNamedAsJob || (post.fields.plainNames.isEmpty && !post.fields.hasPersonName && post.fields.hasJobTitle)
    }
    guard !posts.isEmpty, chooser.accepts(Evidence(Self.nestedPosts)) else { return }
    layout.posts = TableLayout.Posts(tables: posts.flatMap(\.tables))
    chosen.removeAll { choice in posts.contains { $0.index == choice.index } }
  }

  /// Takes, for each link that the records lack, the narrowest table that has it. The others are often history.
  private mutating func add(_ links: [LinkTable]) {
    var given = ByKind<Set<LinkTable.Gift>> { _ in [] }
    for link in links.ranked(by: { Double(tree[$0.table].columns.count) }) {
      var isUsed = false
      for kind in Node.Kind.both where settings[kind.mappingName + ".join"] == nil {
        let hosts = chosen.filter { host in
          let mayHoldBoth = link.gifts == [.upward] && (host.isMixed || host.fields.hasKindColumn)
          return (host.kind == kind || mayHoldBoth) && link.match.tables.contains(host.index)
        }
        let wanted = link.gifts.subtracting(given[kind]).filter { gift in !hosts.contains { $0.has(gift) } }
        guard !hosts.isEmpty, !wanted.isEmpty else { continue }
        given[kind].formUnion(wanted)
        let join = TableLayout.Join(table: link.table, column: link.subject.name, key: link.match.key)
        joins.append(PlannedJoin(kind: kind, join: join, meanings: link.meanings))
        isUsed = true
      }
      if !isUsed { spareLinks.append(link.table) }
    }
  }

  private static let embeddedUnits = Weight("columns: departments are described on their people's rows", 10)
  private static let filledColumns = Weight("columns: a blank cell repeats the one above", 4)
  private static let edgeColumns = Weight("columns: nothing but pairs of names", 10)

  mutating func chooseDerivedRecords() throws {
    try chooseListedNames()
    guard layout.kinds.count == 1, let (table, kind) = layout.kinds.first else { return }
    let fields = tree.profile(of: table).fields()
    func isOpen(_ keys: String...) -> Bool { settings.detects && keys.allSatisfy { settings[$0] == nil } }
    func chosen(_ columns: [String], _ evidence: Evidence) -> [String] {
      !columns.isEmpty && chooser.accepts(evidence) ? columns : []
    }
    if kind == .person, isOpen("departments", "departments.embedded", "people.levels") {
      layout.embeddedUnitKey = chosen(EmbeddedUnits.detect(among: fields), Evidence(Self.embeddedUnits)).first
    }
    if isOpen("edges"), !settings.mapping.describes(kind) {
      layout.edgeColumns = chosen(EdgeList.detect(among: tree.evidence(of: table).fields), Evidence(Self.edgeColumns))
    }
    if tree[table].isGrid, isOpen("fill") {
      layout.filledColumns = chosen(FilledColumns.detect(among: fields), Evidence(Self.filledColumns))
    }
    if tree[table].isGrid, isOpen("bands"), let bands = Bands.candidate(among: fields) {
      layout.bandColumn = chosen([bands.choice], bands.evidence).first
    }
    if kind == .person, isOpen("marks", "people.department"), let marks = Marks.candidate(among: fields) {
      layout.markColumns = chosen(marks.choice, marks.evidence)
    }
  }

  private mutating func chooseListedNames() throws {
    let departments = layout.tables.departments.filter { !tree[$0].isGrid }
    let lists = ListedNames.lists(in: departments, survey: survey)
    for kind in [Node.Kind.department, .person] where settings[kind.mappingName] == nil && layout.listed[kind] == nil {
      guard kind == .department || layout.tables.people.isEmpty else { continue }
      let open = lists.filter { $0.field.name != layout.listed.departments }
      layout.listed[kind] = chooser.settle(
        [Candidate(nil)] + open.map { Candidate($0.field.name, $0.evidence(for: kind)) })
    }
  }
}

extension LayoutChoice.Chosen {
  fileprivate func has(_ gift: LinkTable.Gift) -> Bool {
    switch gift {
    case .department: fields.hasDepartment
    case .upward: kind == .person ? fields.hasManager : fields.hasParent
    case .head: fields.hasHead
    case .details: fields.hasTitle
    }
  }
}
