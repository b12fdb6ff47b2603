/// Chooses what puts people in departments.
struct PlacementRules {
  private(set) var people: RoleSearch
  private let departments: RoleSearch
  /// The `pid` columns that are left to name managers.
  private(set) var parentColumns: [Assignment]
  /// Whether people and departments came from one table, with a column that tells them apart.
  private let shareTable: Bool
  private let hasManagerColumn: Bool

  private static let tiers: [HeadingMeaning.Tier] = [.department, .team, .section, .division, .group]
  /// The share of values that a column with no telling heading must resolve.
  private static let leastResolved = 0.8

  init(people: RoleSearch, departments: RoleSearch, shareTable: Bool) throws {
    self.people = people
    self.departments = departments
    self.shareTable = shareTable
    parentColumns = people.references(to: [.parent])
    hasManagerColumn =
      people.isGiven(.manager) || (people.isOpen(.manager) && !people.references(to: [.manager]).isEmpty)
    let wantsNames = people.settings["people.department.key"] == "none"
    if departments.table.rowCount > 0, !people.isGiven(.levels), !wantsNames, try chooseReference() { return }
    try chooseNames()
  }

  /// The columns that are headed as a department, the likeliest first.
  private func headed(partial: Bool = false) -> [Assignment] {
    let units = Self.tiers.flatMap { people.references(to: [.unit($0)], partial: partial) }
    let companies = people.references(to: [.unit(.company)], partial: partial)
    return units + companies.filter { people.field($0.expression.columns[0])?.hasSeveralValues == true }
  }

  /// Looks for a column that refers to the departments' records. Returns false if people are to be placed otherwise.
  private mutating func chooseReference() throws -> Bool {
    let loose = people.references(to: [.parentUnit, .unit(.company), .unit(.place)]) + headed(partial: true)
    let isNested = people.recordSet.isNested(in: .department)
    let found = try people.chooseReference(
      .department, into: departments, among: shareTable ? parentColumns + headed() : headed() + parentColumns,
      otherwise: loose)
    if found?.fit.resolved ?? 0 == 0, !isNested, !people.isGiven(.department), let guess = try referenceByValues() {
      people.roles[.department] = guess
      return true
    }
    guard let found else { return isNested && people.roles[.dn] == nil && headed().isEmpty }
    let expression = found.assignment.expression
    people.roles.placingColumns = (headed() + parentColumns).flatMap(\.expression.columns)
    guard !people.isGiven(.department) else { return true }

    if parentColumns.contains(where: { $0.expression == expression }), !hasManagerColumn,
      found.fit.resolved < found.fit.tried,
      try settleParentColumn(found)
    {
      return true
    }
    let hasLevels = departments.roles[.levels] != nil && LevelRule(search: people).columns().count > 1
    let isPlacedOtherwise = (people.roles[.dn] != nil || hasLevels) && found.fit.share < 1
    guard !isPlacedOtherwise, found.fit.resolved > 0 || !isNested else {
      people.roles[.department] = nil
      if !isPlacedOtherwise, found.fit.profile.mayName, meaning(of: found.assignment)?.tier == .department {
        let name = people.text(of: expression)
        people.warnUncertain(
          .notice,
          "people are placed by their nesting, and not by \(name). To use that, pass \(map: "people.department=\(name)") \(map: "people.department.key=none")"
        )
      }
      return !isPlacedOtherwise
    }
    parentColumns.removeAll { $0.expression == expression }
    return true
  }

  /// A `pid` that does not always name a department may name managers. Returns true if that settles it.
  private mutating func settleParentColumn(_ found: ReferenceChooser.Option) throws -> Bool {
    guard people.isOpen(.manager),
      let asManager = try ReferenceChooser(role: .manager, source: people, target: people).measure(found.assignment)
    else { return false }
    // In one table with one run of ids, each `pid` is whichever it matches.
    if asManager.fit.resolved > 0, found.fit.resolved > 0,
      try haveDistinctIDs(asManager.fit.resolver, found.fit.resolver)
    {
      people.roles[.manager] = asManager.assignment
      return true
    }
    guard asManager.fit.resolved > found.fit.resolved else { return false }
    guard found.fit.resolved.isHalfOrMore(of: found.fit.tried) else {
      people.roles[.department] = nil
      return true
    }
    let name = people.text(of: found.assignment.expression)
    people.warnUncertain(
      .warning,
      "the column \(name) is taken for departments, but more of its values match people. If it names managers, pass \(map: "people.manager=\(name)") \(map: "people.department=")"
    )
    return false
  }

  private func haveDistinctIDs(_ ofPeople: Resolver, _ ofDepartments: Resolver) throws -> Bool {
    guard shareTable || ofPeople.key.name == ofDepartments.key.name else { return false }
    let text = people.records.text
    return ofDepartments.key.expression != nil
      && (0..<departments.table.rowCount).allSatisfy { ofPeople.exact.row(of: text[ofDepartments.column[$0]]) == nil }
  }

  /// A column that no heading explains, whose values are the departments' keys.
  private func referenceByValues() throws -> Assignment? {
    guard people.settings.detects, people.settings["people.department"] == nil else { return nil }
    let chooser = ReferenceChooser(role: .department, source: people, target: departments)
    let open = people.freeFields.unexplained.filter {
      $0.profile.mayIdentify && !$0.profile.holds(.amount, .email, .url)
    }
    let options = try open.compactMap { try chooser.measure(Assignment(byValues: $0, score: 0)) }
    // Grades are small numbers, as ids are, but they reach fewer of the departments.
    let ranked = options.filter { $0.fit.share >= Self.leastResolved }
      .sorted { ($0.fit.share, Set($0.fit.targets.values).count) > ($1.fit.share, Set($1.fit.targets.values).count) }
    guard var best = ranked.first?.assignment else { return nil }
    best.grounds.runnerUp = ranked.dropFirst().first.map { people.text(of: $0.assignment.expression) }
    return best
  }

  /// Makes departments from what people's records say, taking the best source: a DN, paths, level columns, then text.
  private mutating func chooseNames() throws {
    people.roles[.department]?.key = nil
    let isGiven = people.isGiven(.department)
    let isLDIF = people.roles[.unit] != nil || people.roles[.dn] != nil
    guard isGiven || (!people.isGiven(.levels) && !isLDIF) else { return }
    let options =
      isGiven ? people.roles[.department].map { [$0] } ?? [] : people.isOpen(.department) ? namedOptions() : []
    people.roles.placingColumns = options.flatMap(\.expression.columns)
    for option in options where isGiven || meaning(of: option)?.attribute != .id {
      if try choosePath(option) { return }
    }
    if !isGiven, people.isOpen(.levels), case let levels = LevelRule(search: people).columns(),
      levels.count > 1 || levels.first?.meaning?.level != nil
    {
      people.roles[.levels] = LevelRule.assignment(levels)
      return
    }
    let named = try options.filter {
      try ![.id, .path].contains(meaning(of: $0)?.attribute) && people.profile(of: $0).mayName
    }
    let counts = try named.map { try people.profile(of: $0).valueCount }
    let full = zip(named, counts).first { $1.isHalfOrMore(of: counts.max() ?? 0) }?.0
    guard let text = full ?? options.first(where: { isGiven || meaning(of: $0)?.attribute != .path }) else { return }
    people.roles[.department] = text
    let listSeparator = givenListSeparator ?? Assignment.usualListSeparator
    people.roles[.department]?.listSeparator = listSeparator
    guard let tier = meaning(of: text)?.tier else { return }
    people.fill(.departmentID) { Assignment(firstOf: $0.freeFields.saying { $0.tier == tier && $0.attribute == .id }) }
  }

  /// The columns that may hold departments' names: by heading, else by a part of it, else by their values.
  private func namedOptions() -> [Assignment] {
    let plain = headed()
    if !plain.isEmpty { return plain }
    func profile(of option: Assignment) -> ColumnProfile { people.table[option.expression.columns[0]] }
    let hinted = headed(partial: true).filter { profile(of: $0).holds(.text) && !profile(of: $0).namesPeople }
    if case let confirmed = hinted.filter({ profile(of: $0).namesUnits }), !confirmed.isEmpty { return confirmed }
    if hasManagerColumn, !parentColumns.isEmpty { return parentColumns }
    let spareNames = people.freeFields.saying { $0.subject == nil && $0.isNaming }.filter { !$0.profile.isUnique }
    let worded = (people.unexplainedFields + spareNames).filter { $0.meaning?.subject == nil && $0.profile.namesUnits }
      .sorted { $0.profile.share(naming: .unit) > $1.profile.share(naming: .unit) }
      .map { Assignment(byValues: $0, score: $0.profile.share(naming: .unit)) }
    // `Military Service Branch` has a unit's word in it, but few people have one.
    return worded.isEmpty ? hinted.filter { profile(of: $0).fullness >= Self.leastResolved } : worded
  }

  private func meaning(of option: Assignment) -> HeadingMeaning? { people.field(option.expression.columns[0])?.meaning }

  private var givenListSeparator: UInt8? {
    people.settings["people.department.list"].flatMap(Mapping.separator(named:))
  }

  /// Takes a column if its values are paths.
  private mutating func choosePath(_ option: Assignment) throws -> Bool {
    let profile = try people.profile(of: option)
    let given = people.settings["people.department.separator"]
    guard
      let separator = PathRule.separator(
        of: profile, given: given, isKnownPath: meaning(of: option)?.attribute == .path)
    else {
      return false
    }
    var path = option
    path.separator = separator
    let found = people.settings.detects ? PathRule.listSeparator(of: profile, pathSeparator: separator) : nil
    path.listSeparator = givenListSeparator ?? found ?? Assignment.usualListSeparator
    people.roles[.department] = path
    return true
  }
}
