import Platform

/// Makes a draft of records, by following their references.
///
/// Nodes are numbered with the people first, then the departments that have records, then those known only by name.
package struct Linker {
  var text: FrozenText
  let sources: [SourceLocation]
  var nodes: ByKind<RecordNodes>
  var derived: DerivedDepartments
  /// The nodes as columns, once they are linked.
  var tables = ByKind { _ in NodeTable() }
  var links = Links()
  var posts: [PostStatus] = []
  var workforce = Workforce()
  var log = LinkLog()
  var conventions = Conventions()
  var tallies = ByKind<[Role: ReferenceStep.Tally]> { _ in [:] }
  /// The first key that references to each kind resolved in, if it can stand in for ids.
  var referencedKeys = ByKind<Column?> { _ in nil }
  /// How each sheet was joined.
  var joins: [(link: JoinedSheet.Link, matchCount: Int, several: JoinedSheet.Several?)] = []
  /// Whether departments came as records, nesting or paths, and not as mere labels.
  var hasDepartmentStructure: Bool
  /// Whether each node has named its manager or parent already, which makes any further one a dotted line.
  private(set) var hasSolidLine: [Bool]
  let origins: ByKind<[Origin]>

  /// Starts from these nodes, with no links yet.
  init(nodes: ByKind<RecordNodes>, text: FrozenText, sources: [SourceLocation]) {
    self.nodes = nodes
    self.text = text
    self.sources = sources
    let count = nodes.people.nodeCount + nodes.departments.nodeCount
    derived = DerivedDepartments(firstNode: count)
    hasDepartmentStructure = nodes.departments.nodeCount > 0
    hasSolidLine = [Bool](repeating: false, count: count)
    links.parents = [Int32](repeating: -1, largeCount: count)
    links.managers = [Int32](repeating: -1, largeCount: nodes.people.nodeCount)
    origins = ByKind { nodes[$0].nodeOrigins }
  }

  var peopleCount: Int { nodes.people.nodeCount }

  /// The nodes of a kind that have records.
  func recordedNodes(of kind: Node.Kind) -> Range<Int> {
    nodes[kind].firstNode..<nodes[kind].firstNode + nodes[kind].nodeCount
  }

  func origin(of node: Int32) -> Origin {
    let index = Int(node)
    if index >= derived.firstNode { return derived.origins[index - derived.firstNode] }
    return index < peopleCount ? origins.people[index] : origins.departments[index - peopleCount]
  }

  /// Records that `node` refers to `target`. The first manager or parent is the solid line, and the rest are dotted.
  mutating func connect(_ node: Int32, to target: Int32, as relation: Relation) {
    let index = Int(node)
    switch relation {
    case .department where index < peopleCount:
      if links.parents[index] < 0 { links.parents[index] = target } else { addExtra(node, relation, target) }
    case .department, .manager:
      guard !hasSolidLine[index] else { return addExtra(node, .dotted, target) }
      if relation == .manager { links.managers[index] = target } else { links.parents[index] = target }
      hasSolidLine[index] = true
    case .dotted, .head: addExtra(node, relation, target)
    }
  }

  /// The same for all people's first managers at once, before any has one. -1 is none.
  mutating func connect(managers: [Int32]) {
    links.managers = managers
    hasSolidLine.replaceSubrange(managers.indices, with: mapInParallel(managers.count) { managers[$0] >= 0 })
  }

  private mutating func addExtra(_ node: Int32, _ relation: Relation, _ target: Int32) {
    links.extras.append(Links.Extra(node: node, relation: relation, target: target))
  }

  /// Records a reference that matches nothing, or several records.
  mutating func keepBroken(_ finding: Finding) {
    var finding = finding
    let node = Int(finding.node)
    if finding.relation == .manager || (finding.relation == .department && node >= peopleCount) {
      if hasSolidLine[node] { finding.relation = .dotted }
      hasSolidLine[node] = true
    }
    if finding.relation == .dotted || finding.relation == .head {
      finding.name = .missingLink
      finding.severity = .warning
    }
    log.findings.append(finding)
    let text = finding.isPrivate ? .empty : finding.text
    links.extras.append(Links.Extra(node: finding.node, relation: finding.relation, target: -1, text: text))
  }

  /// Adds a department that has no record, and returns its node.
  mutating func addDepartment(name: Extent, id: Extent, parent: Int32?, origin: Origin) throws -> Int32 {
    try Limit.records.check(derived.names.count)
    derived.names.append(name)
    derived.ids.append(id)
    derived.origins.append(origin)
    links.parents.append(parent ?? -1)
    return Int32(links.parents.count - 1)
  }

  /// Refuses a hierarchy that is deeper than any organisation's.
  func checkDepth(_ depth: Int, at origin: Origin) throws {
    if depth > Limit.hierarchyDepth.maximum { throw tooDeep(at: origin) }
  }

  func tooDeep(at origin: Origin) -> DirectoryError {
    Limit.hierarchyDepth.exceeded(file: sources[origin].file, line: Int(origin.line))
  }
}

/// Departments that have no record, and are known only from paths, level columns, distinguished names or plain text.
struct DerivedDepartments {
  let firstNode: Int
  var names: [Extent] = []
  var ids: [Extent] = []
  var origins: [Origin] = []
}
