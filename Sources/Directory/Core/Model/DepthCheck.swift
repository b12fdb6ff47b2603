/// Finds a hierarchy that is deeper than any organisation's, before anything is drawn from it.
package enum DepthCheck {
  /// The first department, or else the first person, that is past the limit.
  package static func firstTooDeep(in links: Links, peopleCount: Int) -> Int? {
    firstTooDeep(among: peopleCount..<links.parents.count, parents: links.parents)
      ?? firstTooDeep(among: 0..<peopleCount, parents: links.managers)
  }

  /// `parents` has -1 for a root, and no loop.
  private static func firstTooDeep(among nodes: Range<Int>, parents: [Int32]) -> Int? {
    let deepest = Limit.hierarchyDepth.maximum
    guard nodes.count(where: { parents[$0] >= 0 }) > deepest else { return nil }
    // A root is at level 1, and 0 is for a node that has not been reached.
    var levels = [Int16](repeating: 0, count: parents.count)
    var chain: [Int] = []
    for start in nodes where levels[start] == 0 {
      // Most nodes are under one that has been reached.
      let parent = Int(parents[start])
      if parent >= 0, levels[parent] > 0, levels[parent] <= deepest {
        levels[start] = levels[parent] + 1
        continue
      }
      var node = start
      while node >= 0, levels[node] == 0 {
        chain.append(node)
        node = Int(parents[node])
      }
      var level = node < 0 ? 0 : levels[node]
      while let node = chain.popLast() {
        if level > deepest { return node }
        level += 1
        levels[node] = level
      }
    }
    return nil
  }
}
