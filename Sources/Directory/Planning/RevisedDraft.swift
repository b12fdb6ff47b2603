/// Makes a draft of a revision.
struct RevisedDraft {
  let links: RevisedLinks
  private let revision: Revision
  private let form: SourceForm
  private var sources: [SourceLocation]
  private var conventions: Conventions
  private var origins: [Origin] = []

  private var old: Store { revision.store }
  private var renumbering: Renumbering { links.renumbering }

  init(_ revision: Revision, form: SourceForm) {
    self.revision = revision
    links = RevisedLinks(revision)
    self.form = form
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

  func draft() throws -> Draft {
    var text = old.arena
    let revised = try ByKind {
      try RevisedTable($0, of: revision, renumbering: renumbering, roles: form.roles[$0], origins: origins, text: &text)
    }
    var draft = Draft(
      text: text, sources: sources, tables: ByKind { revised[$0].table }, links: links.links, log: links.log,
      conventions: conventions)
    let spelling = ReferenceSpelling(
      old: old, new: Store(draft), roles: form.roles, renumbering: renumbering, renamed: renamedNodes(revised),
      setLinks: Array(revision.links.keys))
    var new = TextBuilder(after: text)
    for kind in Node.Kind.both {
      for (column, values) in spelling.cells(of: kind) {
        let cells = try values.filter { !isGiven(column: column, row: $0.key, of: kind) }.mapValues { try new.add($0) }
        draft.tables[kind].fields[column] = draft.tables[kind].fields[column].replacing(cells)
      }
    }
    draft.text.append(new)
    draft.reweighEmployment(after: revision, renumbering: renumbering, words: form.statusWords)
    let tooDeep = DepthCheck.firstTooDeep(in: draft.links, peopleCount: draft.tables.people.count)
    guard tooDeep == nil else { throw Limit.hierarchyDepth.exceeded() }
    return draft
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
}
