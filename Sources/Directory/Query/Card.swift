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

  /// Gathers the card. The first of an organisation takes O(n), and the others as long as their own lists.
  public init(_ node: Node) {
    let store = node.store
    func line(from start: Int, in hierarchy: Hierarchy) -> [Node] {
      store.line(to: start, in: hierarchy).map(store.node)
    }

    self.node = node
    departmentPaths = store.targets(node.index, .department).map { line(from: $0, in: .department) }
    chain = line(from: node.index, in: .manager).dropLast()
    reports = node.reports
    dottedReports = store.referrers(of: node.index, .dotted)
    peers = chain.last?.reports.filter { $0 != node } ?? []
    let inside = node.children
    subdepartments = inside.filter { $0.kind == .department }
    members = inside.filter { $0.kind == .person }
    headedDepartments = store.referrers(of: node.index, .head)
  }
}
