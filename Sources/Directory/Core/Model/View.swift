import Platform
import TreeOutline

/// One hierarchy as a forest whose items are nodes. Someone in two departments has two rows.
@usableFromInline package struct View: Sendable {
  @usableFromInline package let forest: Forest
  /// The people who have more than one row.
  @usableFromInline package let repeatedPeople: Set<Int32>

  package init(forest: Forest, repeatedPeople: Set<Int32>) {
    self.forest = forest
    self.repeatedPeople = repeatedPeople
  }

  /// The first nodes as a flat list.
  package init(listing count: Int) {
    forest = Forest(rootCount: count) { Array(repeating: 0, largeCount: $0) }
    repeatedPeople = []
  }

  init(_ hierarchy: Hierarchy, of store: Store) {
    var parents = store.links[hierarchy]
    let further =
      hierarchy == .manager ? [] : store.links.extras.filter { $0.relation == .department && $0.target >= 0 }
    let marks = store.marks[hierarchy] ?? [:]
    repeatedPeople = Set(further.map(\.node))

    // Departments come before people, and marked roots after all the rest.
    var order: [Int32] = []
    order.reserveLarge(parents.count + further.count)
    var marked: [Int32] = []
    var next = 0
    for nodes in [store.people.count..<parents.count, 0..<store.people.count] {
      for node in nodes {
        if parents[node] < 0, marks[Int32(node)] != nil {
          marked.append(Int32(node))
        } else {
          order.append(Int32(node))
        }
        while next < further.count, further[next].node == node {
          order.append(Int32(parents.count + next))
          next += 1
        }
      }
    }
    order += marked
    if !further.isEmpty { parents += further.map(\.target) }
    let places = Forest(parentItems: parents, order: order) { Array(repeating: 0, largeCount: $0) }
    let whole =
      further.isEmpty ? places : places.relabeled(Array(0..<Int32(parents.count - further.count)) + further.map(\.node))
    forest = store.hasAbsentNodes ? whole.pruned { !store.isAbsent(Int($0)) } : whole
  }

  /// One person and all who are below them, which takes less than placing everybody.
  init(under manager: Int, in store: Store) {
    enum Side: UInt8 { case unknown, inside, outside }
    var managers = store.links.managers
    managers[manager] = -1
    var sides = [Side](repeating: .unknown, count: managers.count)
    sides[manager] = .inside
    var order: [Int32] = []
    for person in managers.indices {
      var above = person
      while above >= 0, sides[above] == .unknown { above = Int(managers[above]) }
      let side = above < 0 ? .outside : sides[above]
      var step = person
      while step != above {
        sides[step] = side
        step = Int(managers[step])
      }
      if side == .inside { order.append(Int32(person)) }
    }
    let whole = Forest(parentItems: managers, order: order) { Array(repeating: 0, largeCount: $0) }
    forest = store.hasAbsentNodes ? whole.pruned { !store.isAbsent(Int($0)) } : whole
    repeatedPeople = []
  }

  /// For each row, the sum of `weight` over the distinct nodes below it, in O(n). A row with no weight is left out.
  @inlinable @inline(__always)
  package func totals<Amount: AdditiveArithmetic>(of weight: (_ row: Int) -> Amount?) -> [Amount] {
    var totals = [Amount](repeating: .zero, largeCount: forest.count)
    var lastRows: [Int32: Int] = [:]
    for row in (0..<forest.count).reversed() where forest.parents[row] >= 0 {
      let node = forest.items[row]
      let amount = weight(row)
      totals[Int(forest.parents[row])] += totals[row] + (amount ?? .zero)
      guard let amount, !repeatedPeople.isEmpty, repeatedPeople.contains(node),
        let later = lastRows.updateValue(row, forKey: node)
      else { continue }
      // From the first group that holds both rows upwards, this person is counted already.
      var shared = forest.parents[row]
      while shared >= 0, forest.ends[Int(shared)] <= later { shared = forest.parents[Int(shared)] }
      if shared >= 0 { totals[Int(shared)] -= amount }
    }
    return totals
  }
}
