/// Chooses the places of a pivot table to keep back, so that no small group shows and none can be worked out.
///
/// Each row and each column, the totals' included, is a line that adds up, and each place joins two lines. A withheld
/// value is safe if it is on a ring of withheld places, around which one person could be moved without changing
/// anything that is printed. This is the cycle condition of cell suppression (Cox, 1980).
package struct Withholding {
  private(set) var isWithheld: [Bool]
  /// Whether each place is a total over some withheld cell.
  private(set) var holdsWithheld: [Bool]

  private let grid: PivotGrid
  private let least: Int
  /// The people in each place, and the fewest of them who have a value for any one measure.
  private let sizes: [Int]
  private let weights: [Int]
  /// The places on each line that have anybody in them, smallest first.
  private var places: [[Int]] = []
  /// Lines that rings join are one set. This holds a line of the same set for each, and each set's size.
  private var leaders: [Int] = []
  private var setSizes: [Int] = []

  /// `totalsAddUp` is false if somebody is in several cells.
  init(in grid: PivotGrid, least: Int, sizes: [Int], contributors: [[Int]], totalsAddUp: Bool) {
    self.grid = grid
    self.least = least
    self.sizes = sizes
    let counts = [sizes] + contributors
    weights = sizes.indices.map { place in counts.map { $0[place] }.min() ?? 0 }
    isWithheld = sizes.indices.map { place in counts.contains { $0[place] > 0 && $0[place] < least } }
    holdsWithheld = sizes.map { _ in false }
    guard isWithheld.contains(true) else { return }

    if totalsAddUp {
      protect()
    } else {
      for total in grid.cellCount..<grid.count { isWithheld[total] = true }
    }
    for cell in 0..<grid.cellCount where isWithheld[cell] {
      grid.forEachPlace(holding: cell) { holdsWithheld[$0] = true }
    }
  }

  private mutating func protect() {
    places = Array(repeating: [], count: grid.hasColumns ? grid.rowCount + grid.columnCount + 2 : 2)
    for place in sizes.indices.filter({ sizes[$0] > 0 }).sorted(by: { sizes[$0] < sizes[$1] }) {
      places[ends(of: place).tail].append(place)
      places[ends(of: place).head].append(place)
    }
    leaders = Array(places.indices)
    setSizes = places.map { _ in 1 }
    var before: [Bool] = []
    while before != isWithheld {
      before = isWithheld
      for line in places.indices { fill(line) }
      for place in isWithheld.indices where isWithheld[place] { closeRing(through: place) }
    }
  }

  /// The two lines of a place. One more person in it is a step from its tail to its head.
  private func ends(of place: Int) -> (tail: Int, head: Int) {
    guard grid.hasColumns else { return place < grid.cellCount ? (0, 1) : (1, 0) }
    let rowTotals = grid.rowCount + grid.columnCount
    let columnTotals = rowTotals + 1
    return switch grid.position(of: place) {
    case (let row?, let column?): (row, grid.rowCount + column)
    case (let row?, nil): (rowTotals, row)
    case (nil, let column?): (grid.rowCount + column, columnTotals)
    case (nil, nil): (columnTotals, rowTotals)
    }
  }

  /// A total less its printed parts is the total of the withheld ones, so those together must be no small group.
  private mutating func fill(_ line: Int) {
    guard let total = places[line].max(), !isWithheld[total] else { return }
    let parts = places[line].filter { $0 != total }
    guard parts.contains(where: { isWithheld[$0] }) else { return }
    var hidden = parts.filter { isWithheld[$0] }.reduce(0) { $0 + weights[$1] }
    for part in parts where hidden < least && !isWithheld[part] {
      isWithheld[part] = true
      hidden += weights[part]
    }
    if hidden < least { isWithheld[total] = true }
  }

  private mutating func leader(of line: Int) -> Int {
    var leader = line
    while leaders[leader] != leader { leader = leaders[leader] }
    leaders[line] = leader
    return leader
  }

  private mutating func closeRing(through place: Int) {
    let (tail, head) = ends(of: place)
    guard leader(of: tail) != leader(of: head) else { return }
    // A search from the smaller set soon meets the larger.
    let startsAtHead = setSizes[leader(of: head)] <= setSizes[leader(of: tail)]
    var rings: [[Int]] = []
    for mayWithholdTotals in [false, true] where rings.isEmpty {
      for grows in canShrink(place) ? [true, false] : [true] {
        let ring = path(around: place, fromHead: startsAtHead, grows: grows, mayWithholdTotals: mayWithholdTotals)
        if let ring { rings.append(ring) }
      }
    }
    func loss(_ ring: [Int]) -> Int { ring.filter { !isWithheld[$0] }.reduce(0) { $0 + sizes[$1] } }
    for step in [place] + (rings.min { loss($0) < loss($1) } ?? []) {
      isWithheld[step] = true
      join(ends(of: step).tail, ends(of: step).head)
    }
  }

  private mutating func join(_ one: Int, _ other: Int) {
    let sets = [leader(of: one), leader(of: other)].sorted { setSizes[$0] < setSizes[$1] }
    guard sets[0] != sets[1] else { return }
    leaders[sets[0]] = sets[1]
    setSizes[sets[1]] += setSizes[sets[0]]
  }

  /// A reader knows that a withheld group has somebody in it.
  private func canShrink(_ place: Int) -> Bool { sizes[place] > 1 }

  /// The places of a way from one end of a place to the set of its other end that takes the fewest new ones, and of
  /// those the smaller. `grows` is whether the ring puts one more person in that place, or one fewer.
  private mutating func path(around avoided: Int, fromHead: Bool, grows: Bool, mayWithholdTotals: Bool) -> [Int]? {
    let start = fromHead ? ends(of: avoided).head : ends(of: avoided).tail
    let goal = leader(of: fromHead ? ends(of: avoided).tail : ends(of: avoided).head)
    let isForward = fromHead == grows
    var arrivals = [start: avoided]
    var lines = [start]
    var costly: [(place: Int, line: Int)] = []
    while !lines.isEmpty {
      while let line = lines.popLast() {
        if leader(of: line) == goal { return way(to: line, arrivals: arrivals, start: start) }
        for place in places[line] where place != avoided {
          let (tail, head) = ends(of: place)
          let next = tail == line ? head : tail
          guard arrivals[next] == nil, (tail == line) == isForward || canShrink(place) else { continue }
          if isWithheld[place] {
            arrivals[next] = place
            lines.append(next)
          } else if place < grid.cellCount || mayWithholdTotals {
            costly.append((place, next))
          }
        }
      }
      for (place, line) in costly.sorted(by: { sizes[$0.place] < sizes[$1.place] }) where arrivals[line] == nil {
        arrivals[line] = place
        lines.append(line)
      }
      lines.reverse()
      costly = []
    }
    return nil
  }

  private func way(to end: Int, arrivals: [Int: Int], start: Int) -> [Int] {
    var way: [Int] = []
    var line = end
    while line != start, let place = arrivals[line] {
      way.append(place)
      line = ends(of: place).tail == line ? ends(of: place).head : ends(of: place).tail
    }
    return way
  }

  /// Whether to withhold each of some counts, and last their total. Each list has a count for each place.
  package static func places(of lists: [[Int]], below least: Int) -> [Bool] {
    let totalled = lists.map { $0 + [$0.reduce(0, +)] }
    let sizes = totalled[0].indices.map { place in totalled.reduce(0) { $0 + $1[place] } }
    let grid = PivotGrid(rowCount: sizes.count - 1, columnCount: 1, hasColumns: false)
    return Withholding(in: grid, least: least, sizes: sizes, contributors: totalled, totalsAddUp: true).isWithheld
  }
}
