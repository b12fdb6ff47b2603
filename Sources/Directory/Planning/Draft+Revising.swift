extension Draft {
  /// The directory that a revision leaves.
  init(_ revision: Revision, links revised: RevisedLinks, form: SourceForm) throws {
    let old = revision.store
    let renumbering = revised.renumbering
    self.init(
      text: old.arena, sources: old.sources, tables: old.draft.tables, links: revised.links, log: revised.log,
      conventions: old.conventions)
    let origins = revision.newcomers.map { addOrigin(at: $0.place) }
    var renamedRows = ByKind<Set<Int>> { _ in [] }
    for kind in Node.Kind.both {
      let own = try RevisedTable(
        kind, of: revision, renumbering: renumbering, roles: form.roles[kind], origins: origins, text: &text)
      tables[kind] = own.table
      renamedRows[kind] = own.renamedRows
    }
    let renamed = renamedNodes(renamedRows, since: old, renumbering: renumbering)
    try ReferenceSpelling(
      revision: revision, new: Store(self), roles: form.roles, renumbering: renumbering, renamed: renamed
    ).write(into: &self)
    // Someone with a new grade has that grade's band.
    for join in tables.people.joins.indices { tables.people.lookUp(join, text: text) }
    reweighEmployment(after: revision, renumbering: renumbering, words: form.statusWords)
    let tooDeep = DepthCheck.firstTooDeep(in: links, peopleCount: tables.people.count)
    guard tooDeep == nil else { throw Limit.hierarchyDepth.exceeded() }
  }

  /// Makes a step's file one of the sources.
  private mutating func addOrigin(at place: SourceLocation) -> Origin {
    if sources.last?.file != place.file {
      sources.append(SourceLocation(file: place.file))
      conventions.habits += conventions.habits.prefix(1)
    }
    return Origin(source: Int32(sources.count - 1), line: UInt32(place.line))
  }

  /// Those with a new key, and the departments whose paths have changed.
  private func renamedNodes(_ renamedRows: ByKind<Set<Int>>, since old: Store, renumbering: Renumbering) -> [Bool] {
    let parents = links.parents
    let peopleCount = tables.people.count
    var isRenamed = [Bool](repeating: false, count: parents.count)
    for row in renamedRows.people { isRenamed[row] = true }
    for (row, node) in renumbering.order.departments.enumerated() {
      let parent = parents[peopleCount + row]
      var hasMoved = parent >= 0
      if node < old.count, let oldParent = old.parent(Int(node), in: .department) {
        hasMoved = renumbering.numbers[oldParent] < 0 || renumbering.numbers[oldParent] != parent
      }
      isRenamed[peopleCount + row] = hasMoved || renamedRows.departments.contains(row)
    }
    let direct = isRenamed
    for node in peopleCount..<parents.count {
      isRenamed[node] = sequence(first: node) { parents[$0] < 0 ? nil : Int(parents[$0]) }.contains { direct[$0] }
    }
    return isRenamed
  }
}
