/// Proposes the columns that refer to other records, each with the keys that it may point at.
struct References {
  /// How far a column's heading vouches for it.
  enum Claim {
    /// `Manager ID`.
    case plain
    /// A person's `pid`, which may be their department or their manager.
    case parent
    /// `Approving Manager`, or a department's `manager` as its parent.
    case hinted
    case none
  }

  struct Option {
    var assignment: Assignment
    let fit: ReferenceFit
    let claim: Claim
    /// The places of the column among those like it, and of the key among the keys.
    let columnRank: Int
    let keyRank: Int
    /// Whether another key resolves more of the column.
    let isOutdone: Bool
    let references: References
  }

  let role: Role
  let source: RoleSearch
  let target: RoleSearch

  /// Other keys and other columns are tried only where the usual ones resolve no more than this share.
  private static let weakShare = 0.5
  private static let mostColumnsTried = 200
  private static let keyRoles: [Role] = [.id, .post, .email, .login, .dn, .path, .name]

  init(_ role: Role, from source: RoleSearch, to target: RoleSearch? = nil) {
    self.role = role
    self.source = source
    self.target = target ?? source
  }

  private var mappingKey: String { role.key(for: source.kind) }

  /// The keys for the column that a mapping gives, or else the candidates among these columns.
  func candidates(plain: [Assignment], parents: [Assignment] = [], hinted: [Assignment] = []) throws
    -> [Candidate<Option>]
  {
    if let given = source.roles[role] { return try candidates(among: [given], claim: .plain) }
    guard source.isOpen(role) else { return [] }
    let headed = try candidates(among: plain, claim: .plain) + candidates(among: parents, claim: .parent)
    return headed.areConvincing ? headed : try headed + candidates(among: hinted, claim: .hinted)
  }

  /// A column of other rows' keys may be a link, whatever its heading: `id,name,approver` with `7,Bo,3`.
  func candidatesByValues() throws -> [Candidate<Option>] {
    guard source.isOpen(role) else { return [] }
    let keys = Set(source.otherKeys.flatMap(\.columns))
    let open = source.freeFields.unexplained.filter { field in
      let profile = field.profile
      guard !keys.contains(field.index), profile.mayIdentify, !profile.holds(.amount, .url) else { return false }
      // Indexing a million names for a column of towns would be wasted.
      let isLikeNames = profile.personScore > 0 || profile.namesUnits || profile.namesJobs
      return !profile.holds(.text) || isLikeNames || target.table.isSmall || profile.fullness < 1
    }
    return try candidates(among: open.map { Assignment(byValues: $0) }, claim: .none)
  }

  func candidates(among columns: [Assignment], claim: Claim) throws -> [Candidate<Option>] {
    try columns.enumerated().flatMap { columnRank, column in
      let fits = try fits(of: column)
      let resolving = fits.filter { $0.fit.resolved > 0 }
      // A column that is plainly headed stays a link though it leads nowhere, so that its faults are reported.
      let kept = resolving.isEmpty && (claim == .plain || claim == .parent) ? Array(fits.prefix(1)) : resolving
      return kept.enumerated().map { keyRank, found in
        let option = Option(
          assignment: found.assignment, fit: found.fit, claim: claim, columnRank: columnRank, keyRank: keyRank,
          isOutdone: kept.contains { $0.fit.share > found.fit.share }, references: self)
        return Candidate(option, Evidence(Option.features, of: option))
      }
    }
  }

  /// Tries a column against the usual keys, and if they do badly against every unique column.
  private func fits(of column: Assignment) throws -> [(assignment: Assignment, fit: ReferenceFit)] {
    let profile = try source.profile(of: column)
    if let name = source.settings[mappingKey + ".key"], !name.isEmpty, let key = try key(named: name) {
      return try fit(column, profile: profile, key: key).map { [$0] } ?? []
    }
    var found: [(assignment: Assignment, fit: ReferenceFit)] = []
    func tryKeys(_ keys: [Key]) throws {
      for key in keys where source.kind != target.kind || key.expression != column.expression {
        let best = found.map(\.fit.share).max()
        guard best == nil || isWorthIndexing(key, for: profile, after: best ?? 0) else { continue }
        if let fit = try fit(column, profile: profile, key: key) { found.append(fit) }
      }
    }
    try tryKeys(usualKeys)
    if found.allSatisfy({ $0.fit.share <= Self.weakShare }) { try tryKeys(uniqueColumns(like: profile)) }
    return found
  }

  /// Two columns of numbers, such as an id and an employee number, may both resolve every manager.
  private func isWorthIndexing(_ key: Key, for profile: ColumnProfile, after bestShare: Double) -> Bool {
    guard bestShare < 1 else { return profile.holds(.integer) && resembles(key, profile) }
    return !profile.isEmpty && (resembles(key, profile) || (bestShare == 0 && target.table.isSmall))
  }

  private func resembles(_ key: Key, _ profile: ColumnProfile) -> Bool {
    guard let column = key.expression?.columns.first else { return profile.holds(.text) }
    return !target.table[column].commonShapes.isDisjoint(with: profile.commonShapes)
  }

  private func fit(_ column: Assignment, profile: ColumnProfile, key: Key) throws -> (Assignment, ReferenceFit)? {
    var assignment = column
    assignment.key = key
    let fields = column.expression.columns.map(source.field) + (key.expression?.columns ?? []).map(target.field)
    assignment.isPrivate = fields.contains { $0?.meaning?.attribute == .privateID }
    let isPath = key.name == Role.path.rawValue
    if isPath {
      guard !column.isChain else { return nil }
      let given = source.settings[mappingKey + ".separator"]
      assignment.separator = PathSeparator.find(in: profile, given: given, isKnownPath: true)
    }
    let resolver: Resolver
    if isPath, key.expression == nil {
      guard assignment.separator != nil, role != .parent else { return nil }
      let departments = try Linker(placing: target.records, as: ByKind(people: RoleSchema(), departments: target.roles))
      resolver = try departments.pathResolver(separator: assignment.separator)
    } else {
      resolver = try target.records.resolver(for: key, in: target.kind, separator: assignment.separator)
    }
    let fit = try profile.fit(in: resolver)
    if assignment.grounds.reason != .given { assignment.grounds.score = fit.share }
    return (assignment, fit)
  }

  private func key(for role: Role) -> Key? {
    let alongTree = role == .path && target.kind == .department ? Key(name: role.rawValue, mayBeID: false) : nil
    return target.roles.key(role) ?? alongTree
  }

  /// The keys that a reference may point at, in the order that settles ties.
  private var usualKeys: [Key] {
    let own = Self.keyRoles.compactMap(key(for:))
    return own + target.otherKeys.filter { other in !own.contains { $0.expression == other } }.map(key(of:))
  }

  private func uniqueColumns(like profile: ColumnProfile) -> [Key] {
    let known = Set(usualKeys.compactMap(\.expression))
    // A unit may go by its acronym and a person by a slug, which are otherwise details.
    let open = target.fields.filter { field in
      guard field.meaning?.isAside == true else {
        return !field.hints { !$0.isOwn && ($0.tier == nil || target.kind == .person) }
      }
      return field.meaning?.subject == .other && field.profile.holds(.text) && field.profile.hasSingleWords
    }
    return open.prefix(Self.mostColumnsTried).filter {
      $0.profile.isUnique && $0.profile.mayIdentify && $0.profile.fullness >= Self.weakShare
    }
    .map { key(of: ColumnExpression(column: $0.index)) }
    .filter { $0.expression.map(known.contains) == false && resembles($0, profile) }
  }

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
    let expression = try source.settings.expression(for: mappingKey + ".key", among: target.table.columns)
    return expression.flatMap { $0.isEmpty ? nil : key(of: $0) }
  }
}

extension [Candidate<References.Option>] {
  private static let convincingShare = 0.8

  /// Whether one resolves so well that less likely columns need not be tried.
  var areConvincing: Bool { contains { $0.choice.fit.share >= Self.convincingShare && $0.evidence.score > 0 } }
}
