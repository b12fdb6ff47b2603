/// Finds what a field's name means. Conditions, field lists, sums, sorting, pivots, plans and search all come here.
///
/// Letter case and punctuation in a name do not matter, so `manager_email` is `manager.email`. But a heading that is
/// typed just as the file has it is that column: `Department`, where `department` is the lowest unit.
package struct FieldResolver {
  package let store: Store

  package init(store: Store) { self.store = store }

  /// The derived names that yield to a column of the source.
  private static let yieldingNames = [
    "chain", "level.N", "login", "phone", "hired", "left", "tenure", "employment", "worker", FullTime.name,
  ]
  /// A name with more dots than this is taken as a whole.
  private static let mostParts = 24

  /// How many of the source's fields an error searches for a likely slip, and how many it lists.
  private static let mostSearchedNames = 1000
  private static let mostListedNames = 200

  /// A field whose values can be read. A roll-up follows the arrangement, or without one the directory's main tree.
  func path(named name: String, in arrangement: Arrangement?) throws -> FieldPath {
    var path = try require(name)
    path.caveat = noteOnHiddenColumn(named: name, path: path)
    return try computing(path, named: name, in: arrangement)
  }

  /// What a name means, with nothing worked out.
  func require(_ name: String) throws -> FieldPath {
    if let path = try find(name) { return path }
    try explain(expression: name)
    throw unknownField(name)
  }

  /// Whether a field depends on where in the tree a node stands. One that is unknown may.
  func needsTree(_ name: String) -> Bool {
    guard let path = try? find(name) else { return true }
    guard case .formula(let formula) = path.leaf else { return path.isOfRow }
    return path.isOfRow || (try? FormulaSurvey(of: formula, by: self))?.needsTree() != false
  }

  /// `department` is the lowest unit that someone is in, though the column `Department` may hold a wider one.
  private func noteOnHiddenColumn(named name: String, path: FieldPath) -> String? {
    let sampleSize = 50
    guard path == FieldPath(link: .department, leaf: .derived(.name)),
      let index = store.people.fields.index(named: name),
      store.people.fieldsOfRoles[.department]?.contains(index) != true
    else { return nil }
    let column = store.people.fields[index]
    let differs = column.sample(sampleSize).contains { cell in
      let text = store.arena[cell.value]
      guard let department = store.parent(Int(cell.row), in: .department) else { return false }
      return !NearMiss.isMarker(text) && store.name(department).string.matchKey != text.string.matchKey
    }
    guard differs else { return nil }
    let written = (column.name == Relation.department.fieldName ? FieldPath.sourcePrefix : "") + column.name
    return "\(name) means the lowest unit that each person is in; for the column of that name, write \(written)"
  }

  /// The field, or nil if there is none. It throws if there is one, and it cannot be read.
  func find(_ name: String) throws -> FieldPath? {
    if let path = expression(name, mayBeHyphenated: false) { return path }
    if let target = store.conventions.aliases[name.matchKey] {
      guard let path = try direct(target) ?? composite(target) else { throw unknownField(target) }
      return path
    }
    if let path = try direct(name) ?? composite(name) { return path }
    let isBracketed = name.hasPrefix("[") && name.hasSuffix("]") && !name.dropFirst().contains("[")
    return isBracketed ? try find(String(name.dropFirst().dropLast())) : expression(name, mayBeHyphenated: true)
  }

  /// The column of the source that a name, an alias or `source.NAME` stands for.
  package func column(named name: String, of kind: Node.Kind) -> Int? {
    let target = store.conventions.aliases[name.matchKey] ?? name
    let leaf = sourceColumn(target) ?? Self.nameInSource(target).flatMap(sourceColumn)
    guard case .source(let person, let department) = leaf else { return nil }
    return kind == .person ? person : department
  }

  /// `site` for `source.site`, or nil if the name does not start so.
  static func nameInSource(_ name: String) -> String? {
    name.lowercased().hasPrefix(FieldPath.sourcePrefix) ? String(name.dropFirst(FieldPath.sourcePrefix.count)) : nil
  }

  /// A derived field, a column, or either of those behind one link.
  private func direct(_ name: String) throws -> FieldPath? {
    if let bare = Self.nameInSource(name), let column = sourceColumn(bare) { return FieldPath(leaf: column) }
    if let defined = definition(named: name) { return defined }
    if let column = columnHeaded(exactly: name) { return FieldPath(leaf: column) }
    let key = name.matchKey
    if let derived = FieldPath.Derived(rawValue: key == "directreports" ? "reports" : key) { return FieldPath(derived) }
    // Workday heads the names `Worker`, and they have a field of their own.
    if key == "worker", let column = store.people.fields.index(named: name),
      store.people.fieldsOfRoles[.name] == [column]
    {
      return FieldPath(leaf: .worker)
    }
    let ownColumn = sourceColumn(name).map { FieldPath(leaf: $0) }
    guard let link = Relation.all.first(where: { key.hasPrefix($0.fieldName) }) else {
      return try ownColumn ?? yielding(key)
    }

    let rest = String(key.dropFirst(link.fieldName.count))
    if rest.isEmpty { return FieldPath(link: link, leaf: .derived(.name)) }
    // `manager.email` follows the link even if the source has a column `Manager Email`, which `manager_email` means.
    let hasDot = name.utf8.contains(UInt8(ascii: "."))
    if let derived = FieldPath.Derived(rawValue: rest), derived.isOfRecord, hasDot || ownColumn == nil {
      return FieldPath(link: link, leaf: .derived(derived))
    }
    let goesOn = hasDot && Relation.all.contains { rest.hasPrefix($0.fieldName) }
    if ownColumn == nil, goesOn, let chained = try composite(name) { return chained }
    return ownColumn ?? (definition(named: rest)?.leaf ?? sourceColumn(rest)).map { FieldPath(link: link, leaf: $0) }
  }

  /// The column of this very heading, unless that is how a derived field is spelled. Where `Name` is the column that
  /// names are from, the derived field says the same, and says it of departments too.
  private func columnHeaded(exactly name: String) -> FieldPath.Leaf? {
    guard !name.allSatisfy({ $0.isLowercase || $0 == "." }) else { return nil }
    let role = Role.ofNodes.first { $0.rawValue == name.matchKey }
    for table in [store.people, store.departments] {
      guard let index = table.fields.lastIndex(where: { $0.name == name }) else { continue }
      let saysTheSame = role.flatMap { table.fieldsOfRoles[$0] } == [index] && table.fields[index].repeats.isEmpty
      return saysTheSame ? nil : sourceColumn(name)
    }
    return nil
  }

  private func yielding(_ key: String) throws -> FieldPath? {
    if let step = Self.step(named: key) { return FieldPath(.name).after(step) }
    switch key {
    case "login": return FieldPath(leaf: .login)
    case "employment": return FieldPath(leaf: .employment)
    case "worker": return FieldPath(leaf: .worker)
    case "phone": return store.people.fieldsOfRoles[.phone] == nil ? nil : FieldPath(leaf: .role(.phone))
    case FullTime.name: return store.people.fieldsOfRoles[.fte].map { _ in FieldPath(leaf: .formula(FullTime.formula)) }
    case "hired": return try DateField(.hired, in: store).map { FieldPath(leaf: .date($0, .whole)) }
    case "left": return try DateField(.left, in: store).map { FieldPath(leaf: .date($0, .whole)) }
    case "tenure":
      guard let hired = try DateField(.hired, in: store) else { return nil }
      return FieldPath(leaf: .tenure(hired: hired, left: try DateField(.left, in: store), today: store.day))
    default: return nil
    }
  }

  private static func step(named key: String) -> FieldPath.Step? {
    if let link = Relation.all.first(where: { $0.fieldName == key }) { return .link(link) }
    if key == "chain" { return .chain }
    return key.hasPrefix("level") ? Int(key.dropFirst("level".count)).map(FieldPath.Step.level) : nil
  }

  /// Steps before a field, and a part of a date after it: `manager.manager.hired.year`.
  private func composite(_ name: String) throws -> FieldPath? {
    var parts = name.split(separator: ".").map(String.init)[...]
    guard (2...Self.mostParts).contains(parts.count) else { return nil }
    var steps: [FieldPath.Step] = []
    if parts.count > 2, case .level(let depth) = Self.step(named: (parts[0] + parts[1]).matchKey) {
      steps.append(.level(depth))
      parts.removeFirst(2)
    }
    while parts.count > 1, let step = Self.step(named: parts[parts.startIndex].matchKey) {
      if case .level = step { break }
      steps.append(step)
      parts.removeFirst()
    }
    guard let end = try ownField(parts, followsSteps: !steps.isEmpty) else { return nil }
    if !steps.isEmpty, end.isOfRow { return nil }
    return steps.reversed().reduce(end) { $0.after($1) }
  }

  private func ownField(_ parts: ArraySlice<String>, followsSteps: Bool) throws -> FieldPath? {
    func field(_ parts: ArraySlice<String>) throws -> FieldPath? {
      let name = parts.joined(separator: ".")
      return try direct(store.conventions.aliases[name.matchKey] ?? name)
    }
    if followsSteps, let whole = try field(parts) { return whole }
    guard parts.count > 1, let part = parts.last.flatMap({ DateField.Part(rawValue: $0.matchKey) }), part != .whole,
      var path = try field(parts.dropLast())
    else { return nil }
    switch path.leaf {
    case .date(let dates, _): path.leaf = .date(dates, part)
    case .source:
      path.leaf = .date(try DateField(path.leaf, name: parts.dropLast().joined(separator: "."), in: store), part)
    default: return nil
    }
    return path
  }

  private func sourceColumn(_ name: String) -> FieldPath.Leaf? {
    let key = name.matchKey
    func index(among fields: [Column]) -> Int? {
      if let exact = fields.lastIndex(where: { $0.name == name }) { return exact }
      return key.isEmpty ? nil : fields.firstIndex { $0.name.matchKey == key }
    }
    let person = index(among: store.people.fields)
    let department = index(among: store.departments.fields)
    return person == nil && department == nil ? nil : .source(person: person, department: department)
  }

  func unknownField(_ name: String) -> DirectoryError {
    let cause = "there is no field \(Wording.quoted(name))"
    let roles: [String: Role] = ["phone": .phone, "hired": .hired, "left": .left, "tenure": .hired, "fte": .fte]
    let derived = FieldPath.Derived.allCases.map(\.rawValue) + Relation.all.map(\.fieldName) + ["manager.email"]
    let own = store.fieldNames(includingAbsorbed: true).filter { !derived.contains($0) }
    let defined = store.conventions.reckoning.definitions.values.map(\.name).sorted()
    var remedy: Phrase =
      "\(Wording.suggestion(for: name, among: own.prefix(Self.mostSearchedNames) + defined + derived))"
    if let role = roles[String(name.prefix { $0 != "." }).matchKey], store.people.fieldsOfRoles[role] == nil {
      remedy = "No column is recognised for it. Name one with \(map: "\(role.key(for: .person))=COLUMN").\n"
    }
    if !own.isEmpty { remedy += "The source has: \(Wording.list(own, most: Self.mostListedNames))\n" }
    remedy += "Derived fields are: \((derived + Self.yieldingNames).joined(separator: ", "))"
    return DirectoryError(.invalidRequest, cause, remedy: remedy)
  }
}

extension FieldPath {
  init(_ name: String, in store: Store) throws { self = try FieldResolver(store: store).path(named: name, in: nil) }

  init(_ name: String, in arrangement: Arrangement) throws {
    self = try FieldResolver(store: arrangement.store).path(named: name, in: arrangement)
  }

  /// Whether it has a meaning only for a row of the tree.
  var isOfRow: Bool {
    if case .level = steps.first { return true }
    if case .derived(let derived) = leaf { return derived.isOfRow }
    return false
  }

  fileprivate func after(_ step: Step) -> FieldPath {
    var path = self
    path.steps.insert(step, at: 0)
    return path
  }
}

extension FieldPath.Derived {
  /// Whether the node's record holds it.
  fileprivate var isOfRecord: Bool { [.id, .name, .title, .email, .description].contains(self) }
}
