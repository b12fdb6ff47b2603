/// Chooses the column for a reference, and the key that it points at, by how many of its values resolve.
struct ReferenceChooser {
  /// A column with its best key.
  struct Option {
    var assignment: Assignment
    let fit: ReferenceFit
  }

  let role: Role
  let source: RoleSearch
  let target: RoleSearch

  /// Of columns that link nearly as many rows as the best, the one with the best heading wins.
  private static let closeReach = 0.8
  /// A column that no heading vouches for must resolve more than this share of its values.
  private static let unvouchedShare = 0.5
  /// Two columns disagree if more than this share of their references lead to different records.
  private static let disagreement = 0.2

  private var mappingKey: String { role.key(for: source.kind) }

  /// The best of the columns whose headings say so, or if none of those resolves, of those that only hint at it.
  ///
  /// `rival` is another column that fits as well, and leads elsewhere.
  func choose(among headed: [Assignment], otherwise hinted: [Assignment] = []) throws -> (best: Option, rival: Option?)?
  {
    var options = try headed.compactMap(measure)
    if !options.contains(where: { $0.fit.resolved > 0 }) {
      options += try hinted.compactMap(measure).filter { $0.fit.share > Self.unvouchedShare }
    }
    let reach = options.map(\.fit.reach).max() ?? 0
    let close = options.filter { $0.fit.reach >= reach * Self.closeReach && ($0.fit.tried > 0 || reach > 0) }
    guard var best = close.first ?? options.first else { return nil }
    let others = close.filter {
      Set($0.assignment.expression.columns).isDisjoint(with: best.assignment.expression.columns)
    }
    best.assignment.grounds.runnerUp = others.first.map { source.text(of: $0.assignment.expression) }
    return (best, others.first { disagrees($0.fit, best.fit) })
  }

  private func disagrees(_ one: ReferenceFit, _ other: ReferenceFit) -> Bool {
    let differing = one.targets.count { row, found in other.targets[row].map { $0 != found } == true }
    return ratio(differing, of: one.targets.count) > Self.disagreement
  }

  /// Tries a column against each key in turn. If none resolves anything, it tries every unique column.
  func measure(_ assignment: Assignment) throws -> Option? {
    let profile = try source.profile(of: assignment)
    if let name = source.settings[mappingKey + ".key"], !name.isEmpty, let key = try key(named: name) {
      return try option(assignment, profile: profile, key: key)
    }
    var best = try bestOption(assignment, profile: profile, among: usualKeys)
    if best.map({ $0.fit.share <= Self.unvouchedShare && $0.fit.tried > 0 }) ?? true,
      let other = try bestOption(assignment, profile: profile, among: uniqueColumns(like: profile)),
      other.fit.share > Self.unvouchedShare
    {
      best = other
    }
    return best
  }

  private func bestOption(_ assignment: Assignment, profile: ColumnProfile, among keys: [Key]) throws -> Option? {
    var best: Option?
    for key in keys where source.kind != target.kind || key.expression != assignment.expression {
      // Indexing a million addresses for a column of numbers would cost more than the import itself.
      if let best, best.fit.resolved > 0, !resembles(key, profile) { continue }
      let isSettled = best.map { $0.fit.resolved == $0.fit.tried } == true
      guard !isSettled || mayTie(key, profile) else { continue }
      guard let option = try option(assignment, profile: profile, key: key) else { continue }
      guard let current = best, option.fit.resolved <= current.fit.resolved else {
        best = option
        continue
      }
      if option.fit.resolved == current.fit.resolved, option.fit.resolved > 0,
        try faults(of: option) < faults(of: current)
      {
        best = option
      }
    }
    return best
  }

  /// Two columns of numbers, such as an id and an employee number, may both resolve every manager.
  private func mayTie(_ key: Key, _ profile: ColumnProfile) -> Bool {
    role == source.kind.upwardRole && profile.holds(.integer) && key.form == .verbatim && resembles(key, profile)
  }

  /// How many records a key would put in loops, or under themselves.
  private func faults(of option: Option) throws -> Int {
    guard role == source.kind.upwardRole else { return 0 }
    let forest = try forest(of: option)
    return forest.loopedCount + max(0, forest.selfCount - 1)
  }

  func forest(of option: Option) throws -> ForestFit {
    let values = try source.records.values(of: option.assignment, in: source.kind)
    return try ForestFit(
      of: values, text: source.records.text, in: option.fit.resolver, rowCount: source.table.rowCount)
  }

  private func resembles(_ key: Key, _ profile: ColumnProfile) -> Bool {
    guard let column = key.expression?.columns.first else { return true }
    return !target.table[column].commonShapes.isDisjoint(with: profile.commonShapes)
  }

  private func option(_ assignment: Assignment, profile: ColumnProfile, key: Key) throws -> Option? {
    var assignment = assignment
    assignment.key = key
    let fields = assignment.expression.columns.map(source.field) + (key.expression?.columns ?? []).map(target.field)
    assignment.isPrivate = fields.contains { $0?.meaning?.attribute == .privateID }
    if key.name == Role.path.rawValue {
      assignment.separator = PathRule.separator(
        of: profile, given: source.settings[mappingKey + ".separator"], isKnownPath: true)
    }
    let resolver: Resolver
    if key.name == Role.path.rawValue, key.expression == nil {
      guard assignment.separator != nil, role != .parent else { return nil }
      resolver = try Linker(departmentsOf: target.records, roles: target.roles).pathResolver(
        separator: assignment.separator)
    } else {
      resolver = try target.records.resolver(for: key, in: target.kind, separator: assignment.separator)
    }
    let fit = try ReferenceFit(of: profile, in: resolver)
    if assignment.grounds.reason != .given { assignment.grounds.score = fit.share }
    return Option(assignment: assignment, fit: fit)
  }

  private static let keyRoles: [Role] = [.id, .post, .email, .login, .dn, .path, .name]

  private func key(for role: Role) -> Key? {
    let alongTree = role == .path && target.kind == .department ? Key(name: role.rawValue, mayBeID: false) : nil
    return target.roles.key(role) ?? alongTree
  }

  /// The keys that a reference may point at, in the order that settles ties.
  private var usualKeys: [Key] { Self.keyRoles.compactMap(key(for:)) + target.otherKeys.map(key(of:)) }

  private func uniqueColumns(like profile: ColumnProfile) -> [Key] {
    let known = Set(usualKeys.compactMap(\.expression))
    let open = target.fields.filter { $0.meaning?.isAside != true && $0.hints { !$0.isOwn && $0.tier == nil } == false }
    return open.prefix(Self.mostColumnsTried).filter { $0.profile.isUnique && $0.profile.mayIdentify }
      .map { key(of: ColumnExpression(column: $0.index)) }
      .filter { $0.expression.map(known.contains) == false && resembles($0, profile) }
  }

  private static let mostColumnsTried = 200

  private func key(of expression: ColumnExpression) -> Key {
    var key = Key(name: target.text(of: expression), expression: expression)
    let field = expression.columns.first.flatMap(target.field)
    if expression.columns.count > 1 { key.form = .name }
    if expression == target.roles[.dn]?.expression { key.form = .distinguishedName }
    key.mayBeID = field?.meaning?.attribute != .privateID
    // A column that is called as a role is must not be taken for that role.
    if Self.keyRoles.contains(where: { $0.rawValue == key.name }) { key.name = "\"\(key.name)\"" }
    return key
  }

  /// The key that a mapping names: a role, or else columns.
  private func key(named name: String) throws -> Key? {
    if let role = Self.keyRoles.first(where: { $0.rawValue == name }) {
      if let key = key(for: role) { return key }
      guard target.table.columns.index(named: name) != nil else {
        return Key(name: name, expression: ColumnExpression(alternatives: []))
      }
    }
    guard let expression = try source.settings.expression(for: mappingKey + ".key", among: target.table.columns) else {
      return nil
    }
    return expression.isEmpty ? nil : key(of: expression)
  }
}
