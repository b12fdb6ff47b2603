/// The numbers that the nodes of a revision get in the new directory.
struct Renumbering {
  /// For each kind, its nodes in their new order. Newcomers follow those that have records.
  private(set) var order = ByKind<[Int32]> { _ in [] }
  /// For each node of the revision, its new number, or -1.
  private(set) var numbers: [Int32]
  /// For each node of the revision, the new number of what takes its place, or -1.
  private(set) var survivors: [Int32]
  /// How many of each kind have records.
  private(set) var recordedCounts = ByKind { _ in 0 }

  /// `parents` has each node's first department or parent, in the revision's numbers.
  init(_ revision: Revision, parents: [Int32]) {
    let store = revision.store
    var isGone = [Bool](repeating: false, count: revision.count)
    for node in revision.heirs.keys { isGone[node] = true }
    var heirs = Array(0..<Int32(revision.count))
    for node in Array(revision.heirs.keys) { heirs[node] = Int32(revision.survivor(of: node) ?? -1) }
    let derived = store.people.count + store.departments.recordedCount..<store.count
    if !derived.isEmpty {
      // A department that is known only by name is gone once nothing is in it, as it would be from the file.
      func heir(of node: Int32) -> Int32 { node < 0 ? -1 : heirs[Int(node)] }
      var links = store.links
      links.parents = parents.map(heir)
      for index in links.extras.indices { links.extras[index].target = heir(of: links.extras[index].target) }
      for node in derived { isGone[node] = true }
      isGone = links.keepingOccupiedDepartments(among: isGone)
    }

    for kind in Node.Kind.both {
      let own = store.nodes(of: kind)
      let firstDerived = own.lowerBound + store.table(of: kind).recordedCount
      let added = (store.count..<revision.count).filter { revision.kind($0) == kind }
      order[kind].reserveLarge(own.count + added.count)
      order[kind] += (own.lowerBound..<firstDerived).lazy.filter { !isGone[$0] }.map(Int32.init)
      order[kind] += added.filter { !isGone[$0] }.map(Int32.init)
      recordedCounts[kind] = order[kind].count
      order[kind] += (firstDerived..<own.upperBound).filter { !isGone[$0] }.map(Int32.init)
    }
    var numbers = [Int32](repeating: -1, count: revision.count)
    for (number, node) in (order.people + order.departments).enumerated() { numbers[Int(node)] = Int32(number) }
    self.numbers = numbers
    survivors = heirs.map { $0 < 0 ? -1 : numbers[Int($0)] }
  }

  /// A node's row among those of its kind, unless it is gone.
  func row(of node: Int) -> Int? {
    let number = Int(numbers[node])
    return number < 0 ? nil : number < order.people.count ? number : number - order.people.count
  }
}
