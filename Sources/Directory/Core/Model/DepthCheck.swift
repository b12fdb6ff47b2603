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
    // A bit for each node stays in the cache, where a byte would not.
    var words = [UInt64](repeating: 0, count: count / UInt64.bitWidth + 1)
    for parent in parents.lazy.map(Int.init) where parent >= 0 {
      words[parent / UInt64.bitWidth] |= 1 &<< UInt64(parent % UInt64.bitWidth)
    }
    var nodes: [Int] = []
    for (index, word) in words.enumerated() {
      var rest = word
      while rest != 0 {
        nodes.append(index * UInt64.bitWidth + rest.trailingZeroBitCount)
        rest &= rest - 1
      }
    }
    return nodes
  }
}
