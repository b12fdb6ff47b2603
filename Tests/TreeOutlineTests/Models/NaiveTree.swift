import TreeOutline

/// The documented behaviour of an outline, written with dictionaries and recursion.
struct NaiveTree {
  struct Row: Equatable {
    let item: Entry
    let depth: Int
    let isGroup: Bool
    let isExpanded: Bool
    let isMatch: Bool
  }

  var items: [Int: Entry] = [:]
  var childIDs: [Int?: [Int]] = [:]
  var open: Set<Int> = []
  var predicate: ((Entry) -> Bool)?
  private var openBeforeFilter: Set<Int> = []

  func children(_ id: Int?) -> [Int] { childIDs[id] ?? [] }
  func parent(_ id: Int) -> Int? { childIDs.first { $0.value.contains(id) }?.key }
  func ancestors(_ id: Int) -> [Int] { parent(id).map { ancestors($0) + [$0] } ?? [] }
  func subtree(_ id: Int) -> [Int] { [id] + children(id).flatMap(subtree) }
  func matches(_ id: Int) -> Bool { items[id].flatMap { predicate?($0) } ?? false }
  func leadsToMatch(_ id: Int) -> Bool { children(id).contains { matches($0) || leadsToMatch($0) } }

  var rows: [Row] { rows(under: nil, depth: 0, isFiltered: predicate != nil) }

  private func rows(under parent: Int?, depth: Int, isFiltered: Bool) -> [Row] {
    children(parent).flatMap { id -> [Row] in
      guard let item = items[id], !isFiltered || matches(id) || leadsToMatch(id) else { return [] }
      let isGroup = !children(id).isEmpty
      let isExpanded = isGroup && open.contains(id)
      let row = Row(item: item, depth: depth, isGroup: isGroup, isExpanded: isExpanded, isMatch: matches(id))
      return [row] + (isExpanded ? rows(under: id, depth: depth + 1, isFiltered: leadsToMatch(id)) : [])
    }
  }

  mutating func setFilter(_ new: ((Entry) -> Bool)?) {
    if predicate == nil { openBeforeFilter = open }
    predicate = new
    open = new == nil ? openBeforeFilter : Set(items.keys.filter(leadsToMatch))
  }

  mutating func place(_ id: Int, under parent: Int?, at index: Int) {
    childIDs[parent, default: []].insert(id, at: index)
  }
  mutating func detach(_ id: Int) { childIDs[parent(id)]?.removeAll { $0 == id } }

  mutating func remove(_ id: Int) {
    detach(id)
    for id in subtree(id) {
      (items[id], childIDs[id]) = (nil, nil)
      open.remove(id)
      openBeforeFilter.remove(id)
    }
  }

  /// Ends a batch: new items open by level, and so do new paths to a match.
  mutating func settle(since old: NaiveTree, added: Set<Int>, level: Int) {
    let shallow = added.filter { items[$0] != nil && ancestors($0).count < level }
    guard predicate != nil else { return open.formUnion(shallow) }
    openBeforeFilter.formUnion(shallow)
    open.formUnion(items.keys.filter { leadsToMatch($0) && (added.contains($0) || !old.leadsToMatch($0)) })
  }
}

extension NaiveTree.Row {
  init(_ row: Outline<Entry>.Row) {
    self.init(item: row.item, depth: row.depth, isGroup: row.isGroup, isExpanded: row.isExpanded, isMatch: row.isMatch)
  }
}
