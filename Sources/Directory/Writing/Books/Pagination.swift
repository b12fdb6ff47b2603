import TreeOutline

/// Breaks a chart into pages, in O(n). A page has one card at its top, and that card's children in columns. A child
/// whose team fits in a column brings it along, and any other has pages of its own.
struct Pagination {
  /// A card in a column, and how far it stands in.
  struct Entry {
    let card: Int
    let indents: Int
    /// Whether its team is on another page.
    let continues: Bool
    let height: Double
  }

  struct Page {
    /// There is none on the first pages of a chart with several roots.
    let top: Int?
    let assistants: [Int]
    let columns: [[Entry]]
    /// Its place among the pages of its top card, from 0, and their number.
    var part = 0
    var partCount = 1
  }

  private(set) var pages: [Page] = []

  private let chart: Chart
  private let forest: Forest
  private let grid: PageGrid
  /// How many levels may hang under a child.
  private let deepest: Int
  /// Whether a team may be cut at that level, and go on elsewhere.
  private let cutsTeams: Bool

  private static let mostIndents = 3
  /// One on each side of the line.
  private static let mostAssistants = 2
  /// The longest that a link to another page can be, to measure cards by.
  static let sampleLink = (text: "99,999 people, page 9,999", page: 0)

  init(_ chart: Chart, grid: PageGrid, levels: Int?) {
    self.chart = chart
    self.grid = grid
    forest = Forest(parentItems: chart.cards.map { Int32($0.parent ?? -1) })
    deepest = min(Self.mostIndents, levels.map { max(0, $0 - 2) } ?? .max)
    cutsTeams = levels != nil

    let roots = forest.children(of: nil)
    // One tree with most of the people comes first, and the stray records last.
    let sizes = roots.map { max(chart.cards[$0].headcount + 1, forest.subtree($0).count) }
    let total = sizes.reduce(0, +)
    let main = zip(roots, sizes).first { $1.isMost(of: total) }?.0
    var pending: [Int?] = main == nil ? [nil] : roots.count == 1 ? [main] : [nil, main]
    while let top = pending.popLast() {
      let first = pages.count
      addPages(under: top, children: forest.children(of: top).filter { $0 != main })
      pending += pages[first...].flatMap { $0.columns.joined() }.filter(\.continues).map(\.card).sorted(by: >)
    }
  }

  private mutating func addPages(under top: Int?, children all: [Int]) {
    var children = all
    let assistants =
      top == nil ? [] : Array(children.filter { chart.cards[$0].isAssistant }.prefix(Self.mostAssistants))
    children.removeAll(where: assistants.contains)
    let topHeight = top.map {
      grid.topStyle.layOut(chart.cards[$0], index: $0, link: Self.sampleLink).box.frame.height + PageGrid.levelGap
    }
    let assistantHeight = assistants.map { entry($0, indents: 0, continues: false).height + PageGrid.rowGap }.max()
    let room = grid.bottom - grid.top - (topHeight ?? 0) - (assistantHeight ?? 0)

    var teams = children.map { team(of: $0, room: room) }
    // On the first page, peers are drawn alike: not one with all their people, beside others with none.
    if pages.isEmpty, !cutsTeams, teams.contains(where: { $0[0].continues }) {
      let heads = children.compactMap { team(of: $0, toDepth: 1, room: room, mayCut: true) }
      let fitsOnePage =
        heads.count == children.count
        && Self.columns(of: heads, room: room, perPage: grid.columnCount).count <= grid.columnCount
      teams = fitsOnePage ? heads : children.map { [entry($0, indents: 0, continues: forest.isGroup($0))] }
    }
    let columns = Self.columns(of: teams, room: room, perPage: grid.columnCount)
    let partCount = max(1, (columns.count + grid.columnCount - 1) / grid.columnCount)
    for part in 0..<partCount {
      let own = columns[columns.count * part / partCount..<columns.count * (part + 1) / partCount]
      pages.append(
        Page(top: top, assistants: part == 0 ? assistants : [], columns: Array(own), part: part, partCount: partCount))
    }
  }

  private func entry(_ card: Int, indents: Int, continues: Bool) -> Entry {
    let placed = grid.style(indents: indents).layOut(
      chart.cards[card], index: card, link: continues ? Self.sampleLink : nil)
    return Entry(card: card, indents: indents, continues: continues, height: placed.box.frame.height)
  }

  /// A child with as much of its team as belongs on this page.
  private func team(of child: Int, room: Double) -> [Entry] {
    for depth in stride(from: deepest, through: cutsTeams ? 1 : max(1, deepest), by: -1) {
      if let entries = team(of: child, toDepth: depth, room: room, mayCut: cutsTeams) { return entries }
    }
    return [entry(child, indents: 0, continues: forest.isGroup(child))]
  }

  private func team(of child: Int, toDepth depth: Int, room: Double, mayCut: Bool) -> [Entry]? {
    var entries: [Entry] = []
    var card = child
    while card < forest.ends[child] {
      let indents = Int(forest.depths[card] - forest.depths[child])
      let isCut = indents == depth && forest.isGroup(card)
      entries.append(entry(card, indents: indents, continues: isCut))
      guard Self.height(of: entries) <= room, mayCut || !isCut else { return nil }
      card = isCut ? Int(forest.ends[card]) : card + 1
    }
    return entries
  }

  static func height(of entries: [Entry]) -> Double {
    entries.reduce(-PageGrid.rowGap) { $0 + $1.height + PageGrid.rowGap }
  }

  /// Few teams stand side by side. More are stacked in order, in the fewest pages, and then in the shortest columns.
  private static func columns(of teams: [[Entry]], room: Double, perPage: Int) -> [[Entry]] {
    guard teams.count > perPage else { return teams }
    // Those with no team under them come last, so that they fill the columns up.
    let ordered = teams.filter { $0.count > 1 || $0[0].continues } + teams.filter { $0.count == 1 && !$0[0].continues }
    let heights = ordered.map(height(of:))
    func starts(within limit: Double) -> [Int] {
      var starts: [Int] = []
      var used = Double.infinity
      for (index, height) in heights.enumerated() {
        used += PageGrid.rowGap + height
        guard used > limit else { continue }
        starts.append(index)
        used = height
      }
      return starts
    }
    let allowed = (starts(within: room).count + perPage - 1) / perPage * perPage
    let limit = (0..<Int(room)).partitionPoint { starts(within: Double($0)).count <= allowed }
    let chosen = starts(within: limit == Int(room) ? room : Double(limit))
    return zip(chosen, chosen.dropFirst() + [ordered.count]).map { Array(ordered[$0..<$1].joined()) }
  }
}
