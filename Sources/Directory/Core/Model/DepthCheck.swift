/// Finds a hierarchy that is deeper than any organisation's, before anything is drawn from it.
package enum DepthCheck {
  /// A department, or else a person, that is past the limit.
  package static func firstTooDeep(in links: Links, peopleCount: Int) -> Int? {
    firstTooDeep(among: peopleCount..<links.parents.count, parents: links.parents)
      ?? firstTooDeep(among: 0..<peopleCount, parents: links.managers)
  }

  /// `parents` has -1 for a root, and no loop.
  private static func firstTooDeep(among nodes: Range<Int>, parents: [Int32]) -> Int? {
    // A root is at level 1, and 0 is for a node that has not been reached.
    var levels = [Int16](repeating: 0, count: parents.count)
    var chain: [Int] = []
    for start in Links.distinct(parents[nodes], below: parents.count) {
      var node = start
      while node >= 0, levels[node] == 0 {
        chain.append(node)
        node = Int(parents[node])
      }
      var level = node < 0 ? 0 : levels[node]
      while let node = chain.popLast() {
        level += 1
        levels[node] = level
        if level > Limit.hierarchyDepth.maximum { return parents[nodes].firstIndex(of: Int32(node)) }
      }
    }
    return nil
  }
}

extension Links {
  /// The different nodes among some parents, in order. A walk upwards can start from them, and pass over the leaves,
  /// which are most.
  package static func distinct(_ parents: ArraySlice<Int32>, below count: Int) -> [Int] {
    var isParent = [Bool](repeating: false, count: count)
    for parent in parents where parent >= 0 { isParent[Int(parent)] = true }
    return isParent.indices.filter { isParent[$0] }
  }
}
