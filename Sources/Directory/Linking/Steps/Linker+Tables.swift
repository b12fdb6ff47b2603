extension Linker {
  /// What has been linked.
  var draft: Draft {
    Draft(
      text: text, sources: sources, tables: tables, links: links, log: log, conventions: conventions, posts: posts,
      workforce: workforce)
  }

  /// Turns the linked records into tables of nodes, each with an id.
  mutating func finishTables() throws {
    var tables = ByKind(table)
    appendDerivedDepartments(to: &tables.departments)
    let names = ByKind { tables[$0].names }
    for kind in Node.Kind.both {
      let first = nodes[kind].firstNode
      var completed = text
      tables[kind].givenIDs = tables[kind].ids
      tables[kind].ids = try MadeIDs.filling(tables[kind], text: &completed) { place(of: first + $0, names: names) }
      text = completed
    }
    keepCutLinks(ids: ByKind { tables[$0].ids })
    settleExtras()
    self.tables = tables
  }

  private func table(of kind: Node.Kind) -> NodeTable {
    let own = nodes[kind]
    var table = NodeTable()
    table.origins = origins[kind]
    // With no id column, the unique column that references resolve to serves as one.
    let standIn = referencedKeys[kind].flatMap { $0.isEmpty ? nil : $0 } ?? own[.dn]
    table.ids = own.byNode(own[.id].isEmpty ? standIn : own[.id])
    table.names = own.byNode(own[.name])
    table.titles = own.byNode(own[.title])
    table.emails = own.byNode(own[.email])
    table.descriptions = own.byNode(own[.description])
    table.logins = own.byNode(own[.login])
    table.photos = own.records.photos.isEmpty ? Column() : own.byNode(own.records.photos)
    table.fields = own.fields(text: text)
    // A node holds one title, so that of a further post stays a field.
    let held = Role.ofNodes.flatMap { own.roles[$0]?.expression.columns ?? [] }
    let overflowing = own.furtherPosts.isEmpty ? [] : held.filter { !table.fields[$0].repeats.isEmpty }
    table.absorbedFields = own.roles.absorbedColumns.subtracting(overflowing)
    table.weakFields = own.roles.weakColumns
    table.labelFields = own.roles.labelColumns
    table.identifyingFields = own.roles.identifyingColumns
    table.fieldsOfRoles = own.roles.assignments.mapValues(\.expression.columns)
    table.recordedCount = own.nodeCount
    table.ownIDCount = own[.id].isEmpty ? 0 : own.nodeCount
    return table
  }

  private func appendDerivedDepartments(to table: inout NodeTable) {
    guard !derived.names.isEmpty else { return }
    let recorded = 0..<table.count
    table.names = Column(values: recorded.map { table.names[$0] } + derived.names)
    table.ids = Column(values: recorded.map { table.ids[$0] } + derived.ids)
    table.origins += derived.origins
  }

  /// A hash of a node's manager and of the departments above it, which tells namesakes apart.
  private func place(of node: Int, names: ByKind<Column>) -> UInt64 {
    let hasManager = node < peopleCount && links.managers[node] >= 0
    var hash = MadeIDs.hash(text[hasManager ? names.people[Int(links.managers[node])] : .empty])
    var above = links.parents[node]
    while above >= 0 {
      hash = MadeIDs.hash(text[names.departments[Int(above) - peopleCount]], seed: hash)
      above = links.parents[Int(above)]
    }
    return hash
  }

  /// A link that was cut out of a loop is kept as a broken one, so that an export still holds it.
  private mutating func keepCutLinks(ids: ByKind<Column>) {
    for finding in log.findings where finding.name == .cycle || finding.name == .selfParent {
      guard let other = finding.other.map(Int.init) else { continue }
      let id = other < peopleCount ? ids.people[other] : ids.departments[other - peopleCount]
      links.extras.append(Links.Extra(node: finding.node, relation: finding.relation, target: -1, text: id))
    }
  }

  /// Sorts the extra links, and drops those that repeat another.
  private mutating func settleExtras() {
    var seen: Set<SIMD3<Int32>> = []
    links.extras = links.extras.sorted { $0.node < $1.node }.filter { extra in
      guard extra.target >= 0 else { return true }
      let node = Int(extra.node)
      let solid = extra.relation == .dotted && node < peopleCount ? links.managers[node] : links.parents[node]
      guard extra.target != solid || extra.relation == .head else { return false }
      return seen.insert([extra.node, Int32(extra.relation.rawValue), extra.target]).inserted
    }
  }
}
