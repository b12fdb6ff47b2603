/// The links of a directory, backwards.
struct Referrers: Sendable {
  /// The nodes that point at each target, ascending.
  private struct Lists {
    /// Where each target's nodes start.
    private var starts: [Int32]
    private var nodes: [Int32]

    init(targets: [Int32], count: Int) {
      starts = [Int32](repeating: 0, count: count + 1)
      for target in targets where target >= 0 { starts[Int(target)] += 1 }
      for index in starts.indices.dropFirst() { starts[index] += starts[index - 1] }
      nodes = [Int32](repeating: 0, count: Int(starts[count]))
      for (node, target) in targets.enumerated().reversed() where target >= 0 {
        starts[Int(target)] -= 1
        nodes[Int(starts[Int(target)])] = Int32(node)
      }
    }

    subscript(target: Int) -> ArraySlice<Int32> { nodes[Int(starts[target])..<Int(starts[target + 1])] }
  }

  private let contents: Lists
  private let reports: Lists
  private let extras: [Int32: [Links.Extra]]

  init(_ links: Links) {
    contents = Lists(targets: links.parents, count: links.parents.count)
    reports = Lists(targets: links.managers, count: links.parents.count)
    extras = Dictionary(grouping: links.extras, by: \.target)
  }

  func nodes(linkedTo target: Int, as relation: Relation) -> [Int] {
    let solid = relation == .department ? contents[target] : relation == .manager ? reports[target] : []
    let others = extras[Int32(target)]?.filter { $0.relation == relation }.map(\.node) ?? []
    return (others.isEmpty ? Array(solid) : (solid + others).sorted()).map(Int.init)
  }
}
