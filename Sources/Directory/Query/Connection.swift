/// How two nodes stand to one another.
public struct Connection: Sendable {
  /// The lowest manager that two people share, which is one of them if the other is below them.
  public let commonManager: Node?
  /// The lowest department that holds both.
  public let commonDepartment: Node?
  /// The nodes from the one to the other, both included: up to the common manager and down again, or else by way of the
  /// common department. It is empty if they have neither.
  public let way: [Node]

  /// Finds the connection between two nodes of one organisation, in O(depth).
  public init(from one: Node, to other: Node) {
    precondition(one.store === other.store, "the nodes are of different organisations")
    let store = one.store
    func lines(throughDepartmentsTo node: Node) -> [[Int]] {
      guard node.kind == .person else { return [store.line(to: node.index, in: .department)] }
      return store.targets(node.index, .department).map { store.line(to: $0, in: .department) + [node.index] }
    }
    let arePeople = one.kind == .person && other.kind == .person
    let managers = Fork(store.line(to: one.index, in: .manager), store.line(to: other.index, in: .manager))
    let byManager = arePeople ? managers : nil
    let forks = lines(throughDepartmentsTo: one).flatMap { line in
      lines(throughDepartmentsTo: other).compactMap { Fork(line, $0) }
    }
    let byDepartment = forks.max { $0.shared.count < $1.shared.count }
    commonManager = byManager?.shared.last.map(store.node)
    commonDepartment = byDepartment?.shared.map(store.node).last { $0.kind == .department }
    way = (byManager ?? byDepartment)?.way.map(store.node) ?? []
  }
}

/// Two lines from the top that start alike.
private struct Fork {
  let shared: [Int]
  let way: [Int]

  init?(_ one: [Int], _ other: [Int]) {
    shared = zip(one, other).prefix { $0 == $1 }.map(\.0)
    guard !shared.isEmpty else { return nil }
    way = one.dropFirst(shared.count - 1).reversed() + other.dropFirst(shared.count)
  }
}
