/// Everything around one node: where it is, who is above it, and who is below and beside it.
public struct Card: Sendable {
  /// The person or department.
  public let node: Node
  /// For each department that the node is directly in, the departments down to that one, from the top.
  public let departmentPaths: [[Node]]
  /// A person's managers, from the top.
  public let chain: [Node]
  /// Those who report directly to a person, vacancies included.
  public let reports: [Node]
  /// Those who have a dotted line to the node.
  public let dottedReports: [Node]
  /// The others who report to a person's manager.
  public let peers: [Node]
  /// The departments directly under a department.
  public let subdepartments: [Node]
  /// The people directly in a department.
  public let members: [Node]
  /// The departments that a person heads.
  public let headedDepartments: [Node]

  /// Gathers the card, in O(n).
  public init(_ node: Node) {
    let store = node.store
    let index = Int32(node.index)
    func line(from start: Int, in hierarchy: Hierarchy) -> [Node] {
      store.line(to: start, in: hierarchy).map(store.node)
    }
    func children(of parent: Int32, in parents: [Int32]) -> [Int] {
      parents.indices.filter { parents[$0] == parent && !store.isAbsent($0) }
    }
    func referrers(_ relation: Relation) -> [Int] {
      store.links.extras.filter { $0.target == index && $0.relation == relation }.map { Int($0.node) }.filter {
        !store.isAbsent($0)
      }
    }

    self.node = node
    departmentPaths = store.targets(node.index, .department).map { line(from: $0, in: .department) }
    chain = line(from: node.index, in: .manager).dropLast()
    reports = children(of: index, in: store.links.managers).map(store.node)
    dottedReports = referrers(.dotted).map(store.node)
    let team = chain.last.map { children(of: Int32($0.index), in: store.links.managers) } ?? []
    peers = team.filter { $0 != index }.map(store.node)
    let contents = node.kind == .person ? [] : children(of: index, in: store.links.parents) + referrers(.department)
    let inside = contents.sorted().map(store.node)
    subdepartments = inside.filter { $0.kind == .department }
    members = inside.filter { $0.kind == .person }
    headedDepartments = referrers(.head).map(store.node)
  }
}
