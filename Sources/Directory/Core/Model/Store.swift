import TreeOutline

/// A linked directory. Nodes are numbered: the people first, then the departments.
@usableFromInline package final class Store: Sendable {
  package let draft: Draft
  @usableFromInline package let arena: FrozenText
  package let sources: [SourceLocation]
  @usableFromInline package let people: NodeTable
  @usableFromInline package let departments: NodeTable
  @usableFromInline package let statuses: [PostStatus]
  /// A bit for each vacant or abolished post, which stays in the cache when `statuses` would not.
  @usableFromInline let uncounted: [UInt64]
  @usableFromInline package let links: Links
  /// The roots of each hierarchy that are roots only because of a fault.
  @usableFromInline package let marks: [Hierarchy: [Int32: ProblemName]]
  package let conventions: Conventions
  /// Whether the source says when people came or went.
  package let hasDates: Bool
  /// Whether each node is left out, as on a day when it was not there. It may be empty.
  @usableFromInline let absent: [Bool]
  private let reportCounts = Cached<[Int32]>()
  private let departmentView = Cached<View>()
  private let managerView = Cached<View>()
  private let knownReferrers = Cached<Referrers>()
  private let idIndices = ByKind { _ in Cached<KeyIndex>() }
  private let rowIndices = ByKind { _ in Cached<RowIndex>() }

  /// The directory on the day of its conventions, with no person left out.
  package convenience init(_ draft: Draft) {
    let statuses = draft.workforce.marking(draft.posts, on: draft.conventions.day)
    self.init(draft, statuses: statuses, absent: draft.closedDepartments)
  }

  init(_ draft: Draft, statuses: [PostStatus], absent: [Bool]) {
    self.draft = draft
    arena = draft.text
    sources = draft.sources
    people = draft.tables.people
    departments = draft.tables.departments
    links = draft.links
    marks = draft.marks
    conventions = draft.conventions
    hasDates = !draft.tables.people.periods.isEmpty || Role.ofSpells.contains(where: draft.tables.people.hasValues)
    self.statuses = statuses
    self.absent = absent.contains(true) ? absent : []
    var uncounted = [UInt64](repeating: 0, count: statuses.count / 64 + 1)
    for node in statuses.indices where !statuses[node].isPerson || (!absent.isEmpty && absent[node]) {
      uncounted[node >> 6] |= 1 << (node & 63)
    }
    self.uncounted = uncounted
  }

  package func reckoned(by reckoning: Reckoning) -> Store {
    if reckoning.isPlain, conventions.reckoning.isPlain { return self }
    var draft = draft
    draft.conventions.reckoning = reckoning
    return Store(draft, statuses: statuses, absent: absent)
  }

  package func hasSameNodes(as other: Store) -> Bool { draft.identity === other.draft.identity }

  @inlinable package var count: Int { people.count + departments.count }

  package func node(_ index: Int) -> Node { Node(store: self, index: index) }

  @inlinable package func nodes(of kind: Node.Kind) -> Range<Int> {
    kind == .person ? 0..<people.count : people.count..<count
  }

  package func table(of kind: Node.Kind) -> NodeTable { kind == .person ? people : departments }

  @inlinable @inline(__always) package func kind(_ node: Int) -> Node.Kind {
    node < people.count ? .person : .department
  }
  @inlinable @inline(__always) package func id(_ node: Int) -> Bytes { text(node, people.ids, departments.ids) }
  @inlinable @inline(__always) package func writtenName(_ node: Int) -> Bytes {
    text(node, people.names, departments.names)
  }
  @inlinable @inline(__always) package func title(_ node: Int) -> Bytes {
    text(node, people.titles, departments.titles)
  }
  @inlinable @inline(__always) package func email(_ node: Int) -> Bytes {
    text(node, people.emails, departments.emails)
  }
  @inlinable @inline(__always) package func login(_ node: Int) -> Bytes {
    text(node, people.logins, departments.logins)
  }
  @inlinable @inline(__always) package func description(_ node: Int) -> Bytes {
    text(node, people.descriptions, departments.descriptions)
  }
  @inlinable @inline(__always) package func status(_ node: Int) -> PostStatus {
    node < statuses.count ? statuses[node] : []
  }

  /// Whether the node counts towards a headcount.
  @inlinable @inline(__always)
  package func isCounted(_ node: Int) -> Bool {
    node < statuses.count && uncounted[node >> 6] & 1 &<< UInt64(truncatingIfNeeded: node) == 0
  }

  @inlinable @inline(__always) package func isAbsent(_ node: Int) -> Bool { !absent.isEmpty && absent[node] }

  @inlinable package var hasAbsentNodes: Bool { !absent.isEmpty }

  package var workforce: Workforce { draft.workforce }

  @inlinable @inline(__always)
  package func name(_ node: Int) -> Bytes {
    let name = writtenName(node)
    return name.isEmpty ? substituteName(node) : name
  }

  @usableFromInline @inline(never)
  func substituteName(_ node: Int) -> Bytes { title(node).isEmpty ? id(node) : title(node) }

  @inlinable @inline(__always)
  func text(_ node: Int, _ ofPeople: borrowing Column, _ ofDepartments: borrowing Column) -> Bytes {
    arena[node < people.count ? ofPeople[node] : ofDepartments[node &- people.count]]
  }

  /// Brings the names, titles and perhaps ids of nodes into the cache, since tree order is random in memory.
  package func warm(_ nodes: [Int32], withIDs: Bool) {
    let persons = nodes.filter { $0 < people.count }
    for person in persons { statuses.warm(Int(person)) }
    for column in [people.names, people.titles] + (withIDs ? [people.ids] : []) {
      arena.warm(persons.map { column[Int($0)] })
    }
  }

  /// For a search through the nodes in order. A record's name and address are often its two ends.
  @inlinable @inline(__always)
  package func warm(after node: Int) {
    arena.warm(people.names.dense, after: node)
    arena.warm(people.emails.dense, after: node)
  }

  package func origin(_ node: Int) -> Origin {
    node < people.count ? people.origins[node] : departments.origins[node - people.count]
  }

  /// The name of its first file.
  package var name: String { sources.first?.file ?? "" }

  /// `Ana Li (7)`, or the name alone where the id adds nothing.
  package func label(_ node: Int) -> String {
    let longestName = 120
    let longestID = 80
    // A name may be megabytes long, and no character takes more than this many bytes for each cell.
    let bytesPerCell = 5
    let text = DisplayWidth.cut(name(node).head(longestName * bytesPerCell).string, to: longestName)
    let addsNothing = name(node) == id(node) || MadeIDs.isMade(id(node)) || id(node).count > longestID
    return addsNothing ? text : "\(text) (\(id(node).string))"
  }

  package func location(_ node: Int) -> SourceLocation { sources[origin(node)] }

  /// The first department or parent, or the manager, if there is one.
  @inlinable @inline(__always)
  package func parent(_ node: Int, in hierarchy: Hierarchy) -> Int? {
    let parent = hierarchy == .department ? links.parents[node] : node < people.count ? links.managers[node] : -1
    return parent < 0 ? nil : Int(parent)
  }

  /// The nodes from the top down to this one, which is the last of them.
  package func line(to node: Int, in hierarchy: Hierarchy) -> [Int] {
    sequence(first: node) { self.parent($0, in: hierarchy) }.reversed()
  }

  /// How many people report directly to each person. They are counted on first use.
  package var directReportCounts: [Int32] {
    reportCounts.value { directReportCounts(among: nil) }
  }

  /// The same of those people who are chosen, or with nil of all.
  package func directReportCounts(among isChosen: [Bool]?) -> [Int32] {
    var counts = [Int32](repeating: 0, count: people.count)
    for (person, manager) in links.managers.enumerated()
    where manager >= 0 && isChosen?[person] != false && isCounted(person) {
      counts[Int(manager)] += 1
    }
    return counts
  }

  /// A person's first value among the fields of a role.
  package func firstValue(of role: Role, node: Int) -> Bytes {
    guard node < people.count,
      let field = people.fieldsOfRoles[role]?.first(where: { !people.fields[$0][node].isEmpty })
    else { return .empty }
    return arena[people.fields[field][node]]
  }

  /// The nodes that a node is linked to in this way.
  @inline(never)
  package func targets(_ node: Int, _ relation: Relation) -> [Int] {
    let first =
      relation == .department ? parent(node, in: .department) : relation == .manager ? parent(node, in: .manager) : nil
    return (first.map { [$0] } ?? [])
      + links.extras(of: node).filter { $0.relation == relation && $0.target >= 0 }.map { Int($0.target) }
  }

  /// The nodes that are linked to a node in this way. They are indexed on first use.
  package func indices(linkedTo node: Int, as relation: Relation) -> [Int] {
    knownReferrers.value { Referrers(links) }.nodes(linkedTo: node, as: relation)
  }

  /// The same, but for those who are left out.
  package func referrers(of node: Int, _ relation: Relation) -> [Node] {
    indices(linkedTo: node, as: relation).filter { !isAbsent($0) }.map(self.node)
  }

  package func node(id: String, kind: Node.Kind) -> Node? {
    let index = idIndices[kind].value { KeyIndex(table(of: kind).ids, arena: arena) }
    return id.withBytes(index.row).map { node(nodes(of: kind).lowerBound + $0) }
  }

  /// The references of this sort that lead nowhere, as they were written, unless they are private.
  @inline(never)
  package func brokenReferences(_ node: Int, _ relation: Relation) -> [Bytes] {
    links.extras(of: node).filter { $0.relation == relation && $0.target < 0 }
      .map { $0.text.isEmpty ? Bytes("(private)") : arena[$0.text] }
  }

  /// The fields of a node's record that are held nowhere else.
  package func otherFields(_ node: Int) -> [(name: String, values: [Extent])] {
    let fields = node < people.count ? people.fields : departments.fields
    let row = node - nodes(of: kind(node)).lowerBound
    return otherColumns(node).filter { !fields[$0][row].isEmpty }.map { (fields[$0].name, fields[$0].values(row)) }
  }

  /// The columns that those may be in, ascending.
  package func otherColumns(_ node: Int) -> [Int] {
    let kind = kind(node)
    let fields = kind == .person ? people.fields : departments.fields
    let row = node - nodes(of: kind).lowerBound
    let index = rowIndices[kind].value {
      RowIndex(fields, count: nodes(of: kind).count, leavingOut: table(of: kind).absorbedFields)
    }
    return index.columns(in: row)
  }

  /// A view that has at least this node's subtree.
  package func view(_ hierarchy: Hierarchy, holding root: Int) -> View {
    guard hierarchy == .manager, root < people.count, managerView.ifMade == nil else {
      return view(hierarchy)
    }
    return View(under: root, in: self)
  }

  /// The nodes as a forest, which is built on first use.
  package func view(_ hierarchy: Hierarchy) -> View {
    (hierarchy == .manager ? managerView : departmentView).value { View(hierarchy, of: self) }
  }
}
