/// The steps that make one directory into another, so that a sheet which was edited by hand becomes a plan.
package struct DifferencePlan {
  package private(set) var lines: [String] = []
  /// What could not be compared, and what no step can do.
  package private(set) var notes: [String] = []

  private let old: Store
  private let new: Store
  private var writer: PlanWriter
  /// For each new node, its number in the plan, or -1 until it has been added.
  private var numbers: [Int]
  /// What differs in the nodes that both sides have, by new node.
  private let changes: [Int: [Comparison.Change]]

  private static let mostMissesListed = 100

  package init(from before: Organization, to after: Organization) throws {
    let sides = (old: before.everyone(), new: after.everyone())
    let edits = try Edits(from: sides.old, to: sides.new)
    old = sides.old.store
    new = sides.new.store
    notes = edits.notes
    writer = try PlanWriter(continuing: Plan(), on: sides.old)
    numbers = (0..<new.count).map { edits.pairing.oldNode(of: $0) ?? -1 }
    changes = Dictionary(grouping: edits.changes, by: \.node.index)
    let added = numbers.indices.filter { numbers[$0] < 0 }
    let gone = (0..<old.count).filter { edits.pairing.newNode(of: $0) == nil }
    let concerned = (changes.keys + added).flatMap { node in [node] + Relation.all.flatMap { new.targets(node, $0) } }
    writer.prepare(toName: concerned.map { numbers[$0] }.filter { $0 >= 0 } + gone)

    // From the top down, what is above a node is in its place already, so no move makes a loop.
    let order = Self.topDown(.department, in: new) + Self.topDown(.person, in: new)
    for node in order { numbers[node] < 0 ? add(node) : move(node) }
    for node in order { setFields(of: node) }
    let newcomers = Set(added)
    for node in order { setSideLinks(of: node, isNew: newcomers.contains(node)) }
    // A department that is known only by name goes by itself, once it is empty.
    for node in gone where node < old.people.count + old.departments.recordedCount {
      take(.remove(node, withTeam: false))
    }
    try Limit.steps.check(lines.count)
    try noteMisses(against: sides.new)
  }

  private static func topDown(_ kind: Node.Kind, in store: Store) -> [Int] {
    let nodes = store.view(kind.upwardRelation.hierarchy).forest.items.map(Int.init)
    return (nodes.filter { store.kind($0) == kind } + store.nodes(of: kind)).distinct()
  }

  private mutating func take(_ request: PlanWriter.Request) {
    do {
      lines.append(try writer.take(request))
    } catch {
      lines.append("# Left out: \((error as? DirectoryError)?.cause ?? "")")
    }
  }

  /// The number of what a new node's first link of this sort leads to.
  private func target(of node: Int, _ relation: Relation) -> Int? {
    new.targets(node, relation).first.map { numbers[$0] }.flatMap { $0 < 0 ? nil : $0 }
  }

  private mutating func link(of node: Int, _ relation: Relation) -> Plan.Step.Setting {
    let reference = target(of: node, relation).flatMap { try? writer.reference(to: $0) }
    return (relation.fieldName, reference ?? "")
  }

  private mutating func add(_ node: Int) {
    let kind = new.kind(node)
    let isUnnamedVacancy = new.status(node).contains(.vacant) && new.writtenName(node).isEmpty
    let id = MadeIDs.isMade(new.id(node)) || old.table(of: kind).ownIDCount == 0 ? .empty : new.id(node)
    let own: [(Role, Bytes)] = [
      (.id, id), (.title, isUnnamedVacancy ? .empty : new.title(node)), (.email, new.email(node)),
      (.login, new.login(node)), (.description, new.description(node)),
    ]
    var settings: [Plan.Step.Setting] = own.map { ($0.rawValue, $1.string) }
    if kind == .person { settings.append(link(of: node, .manager)) }
    for (name, values) in new.otherFields(node) {
      guard let field = settable(name, of: kind) else { continue }
      settings.append((field, values.map { new.arena[$0].string }.joined(separator: "; ")))
    }
    let newcomer: Plan.Step.Newcomer = kind == .department ? .department : isUnnamedVacancy ? .vacancy : .person
    let number = writer.nodeCount
    let place = target(of: node, .department)
    take(.add(newcomer, name: new.name(node).string, to: place, settings: settings.filter { !$0.value.isEmpty }))
    if writer.nodeCount > number { numbers[node] = number }
  }

  /// How a step names a column of the old side, if that has it. `source.` keeps it from being taken for a role.
  private func settable(_ name: String, of kind: Node.Kind) -> String? {
    guard FieldResolver(store: old).column(named: name, of: kind) != nil else { return nil }
    let isOwnWord = Role(rawValue: name.matchKey) != nil || name.matchKey == "pid"
    return isOwnWord ? "source." + name : name
  }

  private func isChanged(_ node: Int, _ relation: Relation) -> Bool {
    let names = [relation.fieldName, relation.label(on: new.kind(node))]
    return changes[node]?.contains { names.contains($0.field ?? "") } == true
  }

  private mutating func move(_ node: Int) {
    for relation in [Relation.department, .manager] where isChanged(node, relation) {
      if let target = target(of: node, relation) {
        take(.move(numbers[node], to: target, withTeam: false))
      } else {
        take(.set(numbers[node], settings: [(relation.fieldName, "")]))
      }
    }
  }

  private mutating func setFields(of node: Int) {
    guard numbers[node] >= 0, numbers[node] < old.count else { return }
    let ownNames = (NodeTable.ownRoles + PlannedField.flags.keys).map(\.rawValue)
    var settings: [Plan.Step.Setting] = []
    for change in changes[node] ?? [] where change.kind == .changed {
      guard let name = change.field, !Relation.all.contains(where: { $0.fieldName == name }) else { continue }
      guard let field = ownNames.contains(name) ? name : settable(name, of: new.kind(node)) else { continue }
      settings.append((field, change.newValue ?? ""))
    }
    // A name follows from its parts, and could not be split into them for certain.
    let table = old.table(of: new.kind(node))
    let parts = (table.fieldsOfRoles[.name] ?? []).map { table.fields[$0].name.matchKey }
    if parts.count > 1, settings.contains(where: { parts.contains($0.field.matchKey) }) {
      settings.removeAll { $0.field == Role.name.rawValue }
    }
    let ids = (old: old.id(numbers[node]), new: new.id(node))
    if ids.old != ids.new, !MadeIDs.isMade(ids.old), !MadeIDs.isMade(ids.new) {
      settings.append(("id", ids.new.string))
    }
    if !settings.isEmpty { take(.set(numbers[node], settings: settings)) }
  }

  /// Dotted lines and heads may lead to anybody, so they wait until all have been added.
  private mutating func setSideLinks(of node: Int, isNew: Bool) {
    let relations = [Relation.dotted, .head].filter { isNew ? target(of: node, $0) != nil : isChanged(node, $0) }
    guard !relations.isEmpty, numbers[node] >= 0 else { return }
    let settings = relations.map { link(of: node, $0) }
    take(.set(numbers[node], settings: settings))
  }

  /// The plan is held against the new side, so that nothing is missed in silence.
  private mutating func noteMisses(against wanted: Organization) throws {
    let changes = try Comparison(from: writer.result(), to: wanted).changes
    // Vacancies without ids cannot be paired, and seem to go and come again in the same place.
    func post(of change: Comparison.Change) -> [String?] {
      [change.node.name, change.node.manager?.name, change.node.departments.first?.name]
    }
    let alike = Dictionary(grouping: changes.filter { $0.field == nil }, by: post)
    let misses = changes.filter { change in
      guard change.field == nil, let others = alike[post(of: change)] else { return true }
      return others.count { $0.kind == .added } * 2 != others.count
    }
    guard !misses.isEmpty else { return }
    notes.append("warning: no step can make \(Wording.count(misses.count, "change")); the plan ends with a list")
    for miss in misses.prefix(Self.mostMissesListed) {
      let what = [miss.kind.rawValue, miss.field].compactMap(\.self).joined(separator: " ")
      lines.append("# Still differs: \(miss.node.store.label(miss.node.index)), \(what)".printable)
    }
  }
}
