/// Chooses, in one run, which tables hold the records and which add to them, for whatever a mapping leaves open.
struct LayoutChoice {
  private enum Use {
    case none, records
    case links(LinkTable)
  }

  /// A family that holds records.
  struct Chosen {
    let records: Records
    var kind: Node.Kind
    var isMixed = false
    /// Those of its tables that no mapping names.
    var tables: [Int]

    var index: Int { records.index }
    var fields: TableEvidence { records.fields }
    var isForced: Bool { tables.count < records.family.tables.count }
  }

  var layout: TableLayout
  var joins: [PlannedJoin] = []
  var chosen: [Chosen] = []
  /// The tables of links that are not needed, since the records have those links themselves.
  var spareLinks: [Int] = []
  /// The lists that could hold people, and are not used.
  private(set) var passedOver: [Int] = []
  /// Whether no heading and no name shows the tables in use to hold records.
  private(set) var isLastResort = false

  let survey: TableSurvey
  let settings: Settings
  let chooser: Chooser
  private let given: TableLayout
  private let forced: [Int: Node.Kind]
  /// The kind of each table that holds records, whether or not a mapping leaves room for them.
  private var kinds: [Int: Node.Kind] = [:]

  var tree: TableTree { survey.tree }

  /// `given` is what the mapping says.
  init(in survey: TableSurvey, given: TableLayout, settings: Settings, by chooser: Chooser) throws {
    self.survey = survey
    self.settings = settings
    self.chooser = chooser
    self.given = given
    layout = given
    forced = given.kinds
    let links = try chooseUses()
    if chosen.isEmpty, forced.isEmpty { takeLastResorts() }
    isLastResort =
      forced.isEmpty
      && !chosen.contains { $0.fields.describesNodes || $0.records.family.isTree || $0.records.isWordedAsPeople }
    try chooseAdditions(links: links)
    followMappedRoles()
    for choice in chosen {
      for kind in choice.isMixed ? Node.Kind.both : [choice.kind] { layout.tables[kind] += choice.tables }
    }
    for kind in Node.Kind.both {
      layout.tables[kind].sort()
      layout.joins[kind] += joins.filter { $0.kind == kind }.map(\.join)
    }
    try chooseDerivedRecords()
    let used = Set(layout.kinds.keys).union(layout.auxiliaryTables).union(links.map(\.table))
    passedOver = survey.listsOfPeople.filter {
      !used.contains($0) && !tree.ancestors(of: $0).contains(where: used.contains)
    }
  }

  /// Returns the tables that are taken for links.
  private mutating func chooseUses() throws -> [LinkTable] {
    var links: [LinkTable] = []
    for family in survey.families where !given.auxiliaryTables.contains(family.top) {
      let forcedKind = family.tables.lazy.compactMap { [forced] in forced[$0] }.first
      guard forcedKind != nil || family.rowCount > 0 else { continue }
      let owner = tree.ancestors(of: family.top).lazy.compactMap { [kinds] table in kinds[table].map { (table, $0) } }
        .first
      let proposal = survey.proposal(for: family, in: owner)
      if let forcedKind {
        take(proposal, forcedAs: forcedKind)
        continue
      }
      let asLinks = owner == nil || tree[owner?.0 ?? 0].count == 1 ? try survey.links(in: family.top) : []
      let uses = [Candidate(Use.none), Candidate(.records, proposal.evidence)]
      switch chooser.settle(uses + asLinks.map { Candidate(.links($0.choice), $0.evidence) }) {
      case .none: break
      case .records: take(proposal)
      case .links(let link): links.append(link)
      }
    }
    return links
  }

  private mutating func take(_ proposal: TableSurvey.Proposal, forcedAs forcedKind: Node.Kind? = nil) {
    let records = proposal.kinds.records
    let isSettled = settings.isFromDialect("kind") || settings["kind"] == "" || !settings.detects
    let wholes = forcedKind.map { [Candidate(Kinds.Option.all($0), proposal.kinds.objections[$0])] }
    let columns = isSettled ? [] : proposal.columns(given: given.rowKinds)
    // To judge each row by its name is dear, and needless where a column plainly says what it is.
    let mayMix =
      ["people", "departments", "kind"].allSatisfy { settings[$0] == nil } && forcedKind == nil
      && !columns.contains { $0.evidence.score > 0 }
    let options = (wholes ?? proposal.kinds.wholes) + columns + (mayMix ? proposal.kinds.mixed : [])
    var choice = Chosen(records: records, kind: .person, tables: records.family.tables.filter { forced[$0] == nil })
    var rowKinds = TableLayout.RowKinds()
    switch chooser.choose(options) {
    case .all(let kind): choice.kind = kind
    case .mixed: choice.isMixed = true
    case .byColumn(let found, let kind):
      choice.kind = forcedKind ?? kind
      rowKinds = found
    }
    let holdsUnits = choice.isMixed || !rowKinds.values.departments.isEmpty
    for table in records.family.tables { kinds[table] = forced[table] ?? (holdsUnits ? .department : choice.kind) }
    if settings[choice.kind.mappingName] != nil { choice.tables = [] }
    guard forcedKind != nil || !choice.tables.isEmpty else { return }
    layout.rowKinds.formUnion(rowKinds)
    chosen.append(choice)
  }

  /// No heading and no name is known, so the proposers of columns get their chance on each file's largest table.
  private mutating func takeLastResorts() {
    for family in survey.families where family.tables.contains(where: survey.mainTables.contains) {
      if tree[family.top].isList, family.rowCount > 0 { take(survey.proposal(for: family, in: nil)) }
    }
  }

  /// Lets roles that are set for a kind say that the one table there is holds that kind.
  private mutating func followMappedRoles() {
    let described = Node.Kind.both.filter(settings.mapping.describes)
    guard described.count == 1, settings["people"] == nil, settings["departments"] == nil,
      !chosen.contains(where: { $0.kind == described[0] || $0.isMixed })
    else { return }
    if chosen.isEmpty { layout.tables[described[0]] += survey.mainTables.filter { forced[$0] == nil } }
    for index in chosen.indices { chosen[index].kind = described[0] }
  }
}

extension TableSurvey {
  /// A family as records, with all that was measured of it, which the next run will want again.
  final class Proposal {
    let kinds: Kinds
    let evidence: Evidence
    private var kindColumns: [Candidate<Kinds.Option>]?

    init(_ records: Records) {
      kinds = Kinds(of: records)
      records.leaning = kinds.leaning
      evidence = records.evidence
    }

    func columns(given: TableLayout.RowKinds) -> [Candidate<Kinds.Option>] {
      kindColumns = kindColumns ?? KindColumn.candidates(for: kinds, given: given)
      return kindColumns ?? []
    }
  }
}
