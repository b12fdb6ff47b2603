import Platform

/// A group for each row, of those below it that pass the conditions, and a last one for the whole selection. A
/// department is in its own group, as its budget is part of its sum. A manager is not.
struct Subtrees: Groups {
  let arrangement: Arrangement
  /// The first row of each node that passes the conditions.
  private(set) var firstRows: [Int] = []
  /// The others, by node.
  private var laterRows: [Int: [Int]] = [:]

  private var holdManagers = false

  /// Those of a roll-up, which cover each node and all below it, whatever the conditions.
  init(rollingUp arrangement: Arrangement) {
    self.init(of: arrangement.unfiltered)
    holdManagers = true
  }

  init(of arrangement: Arrangement) {
    self.arrangement = arrangement
    firstRows.reserveLarge(arrangement.forest.count)
    var isSeen = [Bool](repeating: false, count: arrangement.store.count)
    for row in 0..<arrangement.forest.count where arrangement.isChosen(row) {
      let node = arrangement.node(row)
      if isSeen[node] { laterRows[node, default: []].append(row) } else { firstRows.append(row) }
      isSeen[node] = true
    }
  }

  var whole: Int { arrangement.forest.count }
  var count: Int { whole + 1 }

  func forEachMember(where test: (_ row: Int) -> Bool, _ body: (_ group: Int, _ row: Int) -> Void) {
    for row in firstRows where test(row) {
      let above = rows(like: row).flatMap(arrangement.forest.ancestors).distinct()
      for group in above + (isOwnMember(row) ? [row, whole] : [whole]) { body(group, row) }
    }
  }

  func share(of row: Int, in group: Int) -> PostShare {
    // A person's own figure is of all their posts.
    guard group != row else { return .whole }
    let inside = rows(like: row).filter { group == whole || arrangement.forest.subtree(group).contains($0) }
    let shares = inside.map(arrangement.share)
    return shares.reduce(shares.first ?? .whole) { $0.union($1) }
  }

  private func rows(like row: Int) -> [Int] { [row] + (laterRows[arrangement.node(row)] ?? []) }

  func counts(where test: (_ row: Int) -> Bool) -> [Int] {
    let total = firstRows.count(where: test)
    return total == 0 ? Array(repeating: 0, count: count) : rollUp { test($0) ? 1 : 0 } + [total]
  }

  func sums(of values: [Double]) -> [Double] {
    func amount(_ row: Int) -> ExactSum { values[row].isNaN ? .zero : ExactSum(values[row]) }
    return rollUp(amount).map(\.value) + [firstRows.reduce(ExactSum.zero) { $0 + amount($1) }.value]
  }

  private func isOwnMember(_ row: Int) -> Bool {
    holdManagers || arrangement.node(row) >= arrangement.store.people.count
  }

  @inline(__always)
  private func rollUp<Amount: AdditiveArithmetic>(_ weight: (_ row: Int) -> Amount) -> [Amount] {
    var totals = arrangement.view.totals { arrangement.isChosen($0) ? weight($0) : nil }
    for row in firstRows where isOwnMember(row) { totals[row] += weight(row) }
    return totals
  }
}
