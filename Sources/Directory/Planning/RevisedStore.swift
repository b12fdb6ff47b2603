/// Makes a store of a revision.
struct RevisedStore {
  let links: RevisedLinks
  private let revision: Revision
  private let form: SourceForm
  private let day: Day
  private var sources: [SourceLocation]
  private var conventions: Conventions
  private var origins: [Origin] = []

  private var old: Store { revision.store }
  private var renumbering: Renumbering { links.renumbering }

  init(_ revision: Revision, of organization: Organization) {
    self.revision = revision
    links = RevisedLinks(revision, diagnosis: organization.diagnosis)
    form = organization.form
    day = organization.linkedDay
    sources = revision.store.sources
    conventions = revision.store.conventions
    for place in revision.newcomers.map(\.place) {
      if sources.last?.file != place.file {
        sources.append(SourceLocation(file: place.file))
        conventions.habits += conventions.habits.prefix(1)
      }
      origins.append(Origin(source: Int32(sources.count - 1), line: UInt32(place.line)))
    }
  }

  func store() throws -> Store {
    var text = old.arena
    let revised = try ByKind {
      try RevisedTable($0, of: revision, renumbering: renumbering, roles: form.roles[$0], origins: origins, text: &text)
    }
    var tables = ByKind { revised[$0].table }
    let unspelled = store(tables, text: text, statuses: [], absent: [])
    let spelling = ReferenceSpelling(
      old: old, new: unspelled, roles: form.roles, renumbering: renumbering, renamed: renamedNodes(revised),
      setLinks: Array(revision.links.keys))
    var new = TextBuilder(after: text)
    for kind in Node.Kind.both {
      for (column, values) in spelling.cells(of: kind) {
        let cells = try values.filter { !isGiven(column: column, row: $0.key, of: kind) }.mapValues { try new.add($0) }
        tables[kind].fields[column] = tables[kind].fields[column].replacing(cells)
      }
    }
    text.append(new)
    let nodes = old.hasAbsentNodes ? renumbering.order.people + renumbering.order.departments : []
    let absent = nodes.map { $0 < old.count && old.isAbsent(Int($0)) }
    return store(tables, text: text, statuses: statuses(of: tables.people, text: text), absent: absent)
  }

  private func store(_ tables: ByKind<NodeTable>, text: FrozenText, statuses: [PostStatus], absent: [Bool]) -> Store {
    Store(
      arena: text, sources: sources, people: tables.people, departments: tables.departments, statuses: statuses,
      links: links.links, marks: links.marks, conventions: conventions, absent: absent, dates: nil)
  }

  /// Whether a step has set this cell by itself.
  private func isGiven(column: Int, row: Int, of kind: Node.Kind) -> Bool {
    revision.values[Int(renumbering.order[kind][row])]?[.column(column)] != nil
  }

  /// Those with a new key, and the departments whose paths have changed.
  private func renamedNodes(_ revised: ByKind<RevisedTable>) -> [Bool] {
    let parents = links.links.parents
    let peopleCount = renumbering.order.people.count
    var isRenamed = [Bool](repeating: false, count: parents.count)
    for row in revised.people.renamedRows { isRenamed[row] = true }
    for (row, node) in renumbering.order.departments.enumerated() {
      let parent = parents[peopleCount + row]
      var hasMoved = parent >= 0
      if node < old.count, let oldParent = old.parent(Int(node), in: .department) {
        hasMoved = renumbering.numbers[oldParent] < 0 || renumbering.numbers[oldParent] != parent
      }
      isRenamed[peopleCount + row] = hasMoved || revised.departments.renamedRows.contains(row)
    }
    let direct = isRenamed
    for node in peopleCount..<parents.count {
      isRenamed[node] = sequence(first: node) { parents[$0] < 0 ? nil : Int(parents[$0]) }.contains { direct[$0] }
    }
    return isRenamed
  }

  /// Those of the people whom steps have changed are read again.
  private func statuses(of people: NodeTable, text: FrozenText) -> [PostStatus] {
    var statuses = renumbering.order.people.map { $0 < old.count ? old.status(Int($0)) : [] }
    let step = StatusStep(words: form.statusWords, text: text)
    let deciding = Set((StatusStep.roles + [.name, .hired, .left]).flatMap { people.fieldsOfRoles[$0] ?? [] })
    let dates = Cached<RecordDates>()
    func hasLeft(_ row: Int) -> Bool {
      guard people.fieldsOfRoles[.left]?.contains(where: { !people.fields[$0][row].isEmpty }) == true else {
        return false
      }
      let dates = dates.value { RecordDates(of: people, text: text, places: sources, habits: conventions.habits) }
      guard let left = dates.days(of: .left)[row] else { return false }
      return left < day && left >= dates.days(of: .hired)[row] ?? .first
    }
    for (node, values) in revision.values where revision.kind(node) == .person {
      guard let row = renumbering.row(of: node) else { continue }
      if values[.own(.name)] != nil || deciding.contains(where: { values[.column($0)] != nil }) {
        let hadEnded = people.timeline != nil && statuses[row].contains(.departed)
        statuses[row] = step.status(ofRow: row, in: people)
        if !statuses[row].contains(.inactive), hadEnded || hasLeft(row) {
          statuses[row].formUnion([.inactive, .departed])
        }
      }
      for (role, flag) in PlannedField.flags {
        if values[.flag(role)] == "true" { statuses[row].insert(flag) }
        if values[.flag(role)] == "false" { statuses[row].remove(flag) }
      }
    }
    return statuses
  }
}
