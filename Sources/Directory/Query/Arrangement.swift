import TreeOutline

/// A hierarchy cut to a root and sorted, with the rows that pass the conditions and the headcounts that follow.
@usableFromInline package struct Arrangement: Sendable {
  @usableFromInline package let store: Store
  @usableFromInline package let hierarchy: Hierarchy
  @usableFromInline package private(set) var view: View
  package let isRerooted: Bool
  /// Whether each row passes the conditions, or nil if there are none.
  @usableFromInline package private(set) var passes: [Bool]?
  /// The number of distinct people below each row that pass the conditions.
  package private(set) var headcounts: [Int32] = []
  /// The same whatever the conditions, which is the field `people`.
  private(set) var peopleBelow: [Int32] = []
  /// In a pack, its nodes. No field of anybody else may be read through a link.
  private(set) var enclosed: Set<Int32>?
  /// What could not be read or found in choosing and ordering the rows, in words.
  package private(set) var notes: [String] = []
  /// For those with several payments in a joined sheet, a 1 for each that passes the conditions on that sheet.
  private(set) var passingPayments: [Int: [Double]] = [:]
  private(set) var computedFields = ComputedFields()

  /// Its items are nodes.
  @inlinable package var forest: Forest { view.forest }

  /// The rows for counting people by some fields. Where nothing depends on the tree, it is not built: the people are
  /// then a flat list, in the order that their text has in memory.
  init(
    forCounting selection: Selection, by fields: [String], measures: [PivotTable.Measure] = [],
    of organization: Organization
  ) throws {
    let store = organization.store
    let resolver = FieldResolver(store: store)
    var unordered = selection
    unordered.order = .source
    let names =
      fields + (try (selection.conditions + selection.furtherConditions).map { try $0.reading(in: store).field })
    let surveys = try measures.map { try FormulaSurvey(of: $0.formula, by: resolver, isMeasure: true) }
    let needsTree =
      selection.hasRoot || selection.level != nil
      || store.links.extras.contains { $0.relation == .department }
      || names.contains(where: resolver.needsTree) || surveys.contains { $0.needsTree(isMeasure: true) }
    let list = needsTree ? nil : View(listing: store.people.count)
    try self.init(unordered, of: organization, view: list)
  }

  /// All of a directory, for a field that is asked for apart from any selection.
  init(of store: Store, needsTree: Bool) {
    self.store = store
    hierarchy = store.links.hasManagers ? .manager : .department
    view = needsTree ? store.view(hierarchy) : View(listing: 0)
    isRerooted = false
    headcounts = countPeople()
    peopleBelow = headcounts
  }

  /// The same rows, all of which pass.
  var unfiltered: Arrangement {
    var all = self
    all.passes = nil
    all.passingPayments = [:]
    return all
  }

  package init(_ selection: Selection, of organization: Organization, view: View? = nil) throws {
    let store = organization.store
    let (root, hierarchy) = try organization.start(of: selection)
    self.store = store
    self.hierarchy = hierarchy
    self.view = view ?? root.map { store.view(hierarchy, holding: $0.index) } ?? store.view(hierarchy)
    isRerooted = root != nil
    if let root { try cut(to: root) }
    if let rows = selection.memberRows {
      self.view = View(forest: forest.keeping(rows: rows), repeatedPeople: self.view.repeatedPeople)
    }

    headcounts = countPeople()
    peopleBelow = headcounts
    if selection.filtersRows {
      try filter(by: selection)
      if selection.dropsContext { dropContext() }
      headcounts = countPeople()
    }
    if selection.dropsContext {
      enclosed = Set(forest.items)
      computedFields = ComputedFields()
      peopleBelow = headcounts
    }
    if selection.order != .source, !selection.isFlat { try sortSiblings(by: selection.order) }
  }

  @inlinable @inline(__always) package func node(_ row: Int) -> Int { Int(view.forest.items[row]) }

  @inline(__always)
  func parentNode(_ row: Int) -> Int? { view.forest.parents[row] < 0 ? nil : node(Int(view.forest.parents[row])) }

  /// The fault that made this row a root, if one did.
  @inlinable @inline(__always)
  package func mark(_ row: Int) -> ProblemName? {
    view.forest.parents[row] >= 0 ? nil : store.marks[hierarchy]?[view.forest.items[row]]
  }

  /// Whether the row is here for its own sake, and not only to hold those below it.
  @inlinable @inline(__always)
  package func isChosen(_ row: Int) -> Bool { passes?[row] != false && !store.isAbsent(node(row)) }

  /// For each row, how many distinct people below it pass the conditions.
  private func countPeople() -> [Int32] { view.totals { isChosen($0) ? (store.isCounted(node($0)) ? 1 : 0) : nil } }

  /// Whether each node has a row that passes the conditions.
  package var chosenNodes: [Bool] {
    var isChosen = [Bool](repeating: false, count: store.count)
    for row in 0..<forest.count where self.isChosen(row) { isChosen[node(row)] = true }
    return isChosen
  }

  private mutating func cut(to root: Node) throws {
    guard let row = forest.items.firstIndex(of: Int32(root.index)) else {
      guard !store.isAbsent(root.index) else {
        throw DirectoryError(
          .invalidRequest, "\(root.name) is not here on \(store.day), and neither is anyone below",
          remedy: "Choose another root or another day, or use \(.everyone).")
      }
      throw DirectoryError(
        .invalidRequest, "\(root.name) is a department, and the manager view holds only people",
        remedy:
          "Start from a person, or keep the manager view to the department with department=NAME in \(.conditions).")
    }
    view = View(forest: forest.rooted(at: row), repeatedPeople: view.repeatedPeople)
  }

  private mutating func filter(by selection: Selection) throws {
    let filter = try RowFilter(selection.conditions, in: self)
    var passes = filter.passes
    notes += filter.notes
    passingPayments = try RowFilter.payments(passing: selection.conditions + selection.furtherConditions, in: self)
    for condition in selection.furtherConditions {
      let further = try RowFilter([condition], in: self)
      passes = zip(passes, further.passes).map { $0 && $1 }
      notes += further.notes
    }
    let isListed = selection.only.map { nodes(listedIn: $0) }
    let members = selection.members.map(Set.init)
    for row in passes.indices {
      let node = node(row)
      if store.isAbsent(node) || isListed?[node] == false || members?.contains(node) == false { passes[row] = false }
    }
    self.passes = passes
  }

  /// Whether a reference names each node. Those that name nobody, or several, get a note.
  private mutating func nodes(listedIn references: [String]) -> [Bool] {
    let mostNamed = 500
    let found = NodeFinder(references, in: store).found
    func note(_ fault: String, where test: ([Int]) -> Bool) {
      let faulty = zip(references, found).filter { test($1) }.map { Wording.quoted($0.0) }
      guard !faulty.isEmpty else { return }
      let share = "\(Wording.number(faulty.count)) of the \(Wording.number(references.count)) listed"
      notes.append("\(share) \(fault): \(Wording.list(faulty, most: mostNamed))")
    }
    note("cannot be found", where: \.isEmpty)
    note("could be several records, and must be given by id") { $0.count > 1 }
    var isListed = [Bool](repeating: false, count: store.count)
    for nodes in found where nodes.count == 1 { isListed[nodes[0]] = true }
    return isListed
  }

  /// Departments stay, to hold the people in them.
  private mutating func dropContext() {
    guard let passes else { return }
    let rows = passes.indices.filter { passes[$0] || store.kind(node($0)) == .department }
    view = View(forest: forest.keeping(rows: rows.map(Int32.init)), repeatedPeople: view.repeatedPeople)
    self.passes = rows.map { passes[$0] }
  }

  /// Among siblings, departments come first, and roots made by a fault last.
  private enum SortGroup: Comparable { case department, person, faulty }

  private func sortGroup(_ row: Int) -> SortGroup {
    if mark(row) != nil { return .faulty }
    return store.kind(node(row)) == .person ? .person : .department
  }

  private mutating func sortSiblings(by order: Selection.Order) throws {
    let order = try RowOrder(order, of: self)
    notes += order.notes
    let groups = (0..<forest.count).map(sortGroup)
    func sortedChildren(of parent: Int?) -> [Int32] {
      let sorted = forest.children(of: parent).sorted { one, other in
        groups[one] == groups[other] ? order.precedes(one, other) : groups[one] < groups[other]
      }
      return sorted.map(Int32.init)
    }
    var rows = sortedChildren(of: nil)
    for parent in 0..<forest.count where forest.isGroup(parent) { rows += sortedChildren(of: parent) }

    // Its items are the old rows.
    let sorted = Forest(parentItems: forest.parents, order: rows)
    view = View(forest: sorted.relabeled(forest.items), repeatedPeople: view.repeatedPeople)
    headcounts = sorted.items.map { headcounts[Int($0)] }
    peopleBelow = sorted.items.map { peopleBelow[Int($0)] }
    passes = passes.map { passes in sorted.items.map { passes[Int($0)] } }
  }
}

extension Organization {
  /// The node that a selection starts from, if any, and the hierarchy that it asks for or implies.
  func start(of selection: Selection) throws -> (root: Node?, hierarchy: Hierarchy) {
    if let node = selection.rootNode, !node.store.hasSameNodes(as: store) {
      throw DirectoryError(
        .invalidRequest, "\(node.name) is a node of another organisation", remedy: "Look it up in this one, by its id.")
    }
    let root = try selection.rootNode.map { store.node($0.index) } ?? selection.root.map { try node(named: $0) }
    return (root, selection.hierarchy ?? root?.kind.upwardRelation.hierarchy ?? defaultHierarchy)
  }
}
