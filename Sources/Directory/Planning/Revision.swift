/// A directory with changes laid over it, so that a step costs no more than the depth of the tree.
///
/// Nodes keep their numbers, and new ones follow them.
final class Revision {
  /// What takes the place of a node that is gone.
  struct Heir {
    var node: Int?
    /// Whether it also takes dotted lines and headships.
    let isMerger: Bool
  }

  struct Newcomer {
    let kind: Node.Kind
    let place: SourceLocation
    /// Such as `new-1`. It is empty if the step gives an id.
    let id: String
  }

  struct Link: Hashable {
    let node: Int
    let relation: Relation
  }

  let store: Store
  private(set) var newcomers: [Newcomer] = []
  private(set) var heirs: [Int: Heir] = [:]
  /// The links that steps have set. A target of -1 is none.
  private(set) var links: [Link: Int] = [:]
  /// The values that steps have set, by node.
  private(set) var values: [Int: [PlannedField: String]] = [:]

  /// For each node, those that steps have put under it or merged into it, and that may have moved on since.
  private var arrivals: [Int: [Int]] = [:]

  init(of store: Store) { self.store = store }

  var count: Int { store.count + newcomers.count }

  func kind(_ node: Int) -> Node.Kind { node < store.count ? store.kind(node) : newcomers[node - store.count].kind }

  /// One of the values that a node holds itself.
  func text(_ role: Role, of node: Int) -> String {
    if let value = values[node]?[.own(role)] { return value }
    guard node < store.count else { return "" }
    let row = node - store.nodes(of: kind(node)).lowerBound
    return store.arena[store.table(of: kind(node))[own: role][row]].string
  }

  /// Where the source has no ids, a newcomer's holds only within the plan.
  func id(_ node: Int) -> String {
    node < store.count || values[node]?[.own(.id)] != nil ? text(.id, of: node) : newcomers[node - store.count].id
  }

  func name(_ node: Int) -> String {
    [Role.name, .title, .id].lazy.map { self.text($0, of: node) }.first { !$0.isEmpty } ?? ""
  }

  /// A node's manager, or its first department or parent.
  func parent(_ node: Int, by relation: Relation) -> Int? {
    let original = node < store.count ? store.parent(node, in: relation.hierarchy) : nil
    let target = links[Link(node: node, relation: relation)] ?? original ?? -1
    return target < 0 ? nil : survivor(of: target)
  }

  /// The node itself, or whatever has taken its place.
  func survivor(of node: Int) -> Int? {
    var passed: [Int] = []
    var current: Int? = node
    while let step = current, let heir = heirs[step] {
      passed.append(step)
      current = heir.node
    }
    for step in passed { heirs[step]?.node = current }
    return current
  }

  /// The node and those above it, among its own kind.
  func line(from node: Int) throws(StepFault) -> [Int] {
    var line = [node]
    while let next = parent(line[line.count - 1], by: kind(node).upwardRelation) {
      line.append(next)
      guard line.count <= Limit.hierarchyDepth.maximum else {
        throw StepFault("the tree would be deeper than \(Wording.number(Limit.hierarchyDepth.maximum)) levels")
      }
    }
    return line
  }

  /// A person and everyone below them, or a department and all that is in it, in time that follows their number.
  func team(of top: Int) -> [Int] {
    let relation = kind(top).upwardRelation
    var seen: Set = [top]
    var pending = [top]
    while let node = pending.popLast() {
      guard kind(node) == kind(top) else { continue }
      let own = survivor(of: node)
      let original = node < store.count ? store.indices(linkedTo: node, as: relation) : []
      for other in original + (arrivals[node] ?? []) {
        // What is gone still leads to what was below it.
        let above = heirs[other] == nil ? parent(other, by: relation) : survivor(of: other)
        if above == own, seen.insert(other).inserted { pending.append(other) }
      }
    }
    return seen.filter { heirs[$0] == nil }.sorted()
  }

  func add(_ newcomer: Newcomer) -> Int {
    newcomers.append(newcomer)
    return count - 1
  }

  func link(_ node: Int, to target: Int?, as relation: Relation) throws(StepFault) {
    if let target, relation == kind(node).upwardRelation { try refuseLoop(node, under: target) }
    links[Link(node: node, relation: relation)] = target ?? -1
    if let target, relation == .manager || relation == .department { arrivals[target, default: []].append(node) }
  }

  func remove(_ node: Int, mergingInto other: Int? = nil) throws(StepFault) {
    if let other { try refuseLoop(node, under: other) }
    let heir = other ?? parent(node, by: kind(node).upwardRelation)
    heirs[node] = Heir(node: heir, isMerger: other != nil)
    if let heir { arrivals[heir, default: []].append(node) }
  }

  func set(_ field: PlannedField, of node: Int, to value: String) { values[node, default: [:]][field] = value }

  private func refuseLoop(_ node: Int, under target: Int) throws(StepFault) {
    guard try line(from: target).contains(node) else { return }
    let own = Wording.quoted(name(node))
    let other = Wording.quoted(name(target))
    throw StepFault(node == target ? "\(own) is named twice" : "\(other) is below \(own); move it out first")
  }
}

extension NodeTable {
  static let ownRoles = Role.ofNodes + [.login]

  /// The column of one of `ownRoles`.
  subscript(own role: Role) -> Column {
    get { self[keyPath: Self.path(to: role)] }
    set { self[keyPath: Self.path(to: role)] = newValue }
  }

  private static func path(to role: Role) -> WritableKeyPath<NodeTable, Column> {
    switch role {
    case .id: \.ids
    case .name: \.names
    case .title: \.titles
    case .email: \.emails
    case .login: \.logins
    default: \.descriptions
    }
  }
}
