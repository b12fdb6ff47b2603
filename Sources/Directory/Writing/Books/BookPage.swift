/// Places the cards of one page, and the lines between them.
struct BookPage {
  private let page: Pagination.Page
  private let number: Int
  private let book: Book
  /// Across the page, they count from its middle, and down it from the top of the chart.
  private var cards: [Scene.Card] = []
  private var connectors: [Scene.Connector] = []

  /// A page with few cards is enlarged, up to this.
  private static let largestScale = 1.45

  private var grid: PageGrid { book.grid }

  init(_ page: Pagination.Page, number: Int, of book: Book) {
    self.page = page
    self.number = number
    self.book = book
  }

  mutating func draw(in scene: inout Scene) {
    var top = 0.0
    if let card = page.top {
      add(card, style: grid.topStyle, link: linkOfTop(card), x: -grid.topStyle.width / 2, y: 0)
      addAssistants()
      let gap = PageGrid.levelGap - (page.assistants.isEmpty ? 0 : PageGrid.rowGap)
      top = (cards.map(\.box.frame.bottom).max() ?? 0) + gap
    }
    let step = grid.columnWidth + PageGrid.gutter
    for (position, column) in page.columns.enumerated() {
      add(column, x: (Double(position) - Double(page.columns.count) / 2) * step + PageGrid.gutter / 2, y: top)
    }

    let halfWidth = (cards.map { max(-$0.box.frame.x, $0.box.frame.right) }.max() ?? 0) + PageGrid.gutter / 2
    let height = cards.map(\.box.frame.bottom).max() ?? 1
    let scale = max(1, min(Self.largestScale, grid.textWidth / (2 * halfWidth), (grid.bottom - grid.top) / height))
    // A short chart sits a little above the middle.
    let origin = (x: grid.width / 2, y: grid.top + max(0, grid.bottom - grid.top - height * scale) / 4)
    scene.cards = cards.map { $0.scaled(by: scale, from: origin) }
    scene.connectors = connectors.map { connector in
      var scaled = connector
      scaled.points = connector.points.map { (origin.x + $0.x * scale, origin.y + $0.y * scale) }
      return scaled
    }
  }

  /// A team that has more pages leads to the next, and its last leads back up.
  private func linkOfTop(_ card: Int) -> (text: String, page: Int)? {
    if page.part + 1 < page.partCount { return ("Continues on page \(number + 2)", number + 1) }
    let home = book.homePages[card]
    return home < number ? ("Back to page \(home + 1)", home) : nil
  }

  @discardableResult
  private mutating func add(_ card: Int, style: CardStyle, link: (text: String, page: Int)?, x: Double, y: Double)
    -> Scene.Frame
  {
    var placed = style.layOut(book.chart.cards[card], index: card, link: link)
    placed.box.frame = placed.box.frame.moved(x: x, y: y)
    cards.append(placed)
    return placed.box.frame
  }

  private mutating func connect(from parent: Int, _ points: [Scene.Point]) {
    connectors.append(Scene.Connector(from: parent, to: cards.count - 1, points: points))
  }

  private mutating func addAssistants() {
    let manager = cards[0].box.frame
    for (position, card) in page.assistants.enumerated() {
      let x = position == 0 ? PageGrid.gutter * 2 : -PageGrid.gutter * 2 - grid.columnWidth
      let frame = add(card, style: grid.style(), link: nil, x: x, y: manager.bottom + 2 * PageGrid.rowGap)
      connect(
        from: 0, [(0, manager.bottom), (0, frame.middle.y), (position == 0 ? frame.x : frame.right, frame.middle.y)])
    }
  }

  private mutating func add(_ column: [Pagination.Entry], x: Double, y: Double) {
    let isOneTeam = column.count { $0.indents == 0 } == 1
    let across = y - PageGrid.levelGap / 2
    // For each indent, the last card that has it.
    var parents: [Int] = []
    var top = y
    for entry in column {
      let indent = Double(entry.indents) * PageGrid.indent
      let frame = add(
        entry.card, style: grid.style(indents: entry.indents), link: link(of: entry), x: x + indent, y: top)
      top = frame.bottom + PageGrid.rowGap
      parents = Array(parents.prefix(entry.indents))
      if let parent = parents.last {
        // It starts behind the parent, and comes out below its left end.
        let above = cards[parent].box.frame
        let down = above.x + PageGrid.indent / 2
        connect(
          from: parent,
          [(above.x, above.middle.y), (down, above.middle.y), (down, frame.middle.y), (frame.x, frame.middle.y)])
      } else if page.top != nil {
        let start: [Scene.Point] = [(0, cards[0].box.frame.bottom), (0, across)]
        if isOneTeam {
          connect(from: 0, start + [(frame.middle.x, across), (frame.middle.x, frame.y)])
        } else {
          let down = x - PageGrid.gutter / 2
          connect(from: 0, start + [(down, across), (down, frame.middle.y), (frame.x, frame.middle.y)])
          connectors[connectors.count - 1].sideCorner = start.count
        }
      }
      parents.append(cards.count - 1)
    }
  }

  private func link(of entry: Pagination.Entry) -> (text: String, page: Int)? {
    guard entry.continues, let page = book.ownPages[entry.card] else { return nil }
    let card = book.chart.cards[entry.card]
    let hasCount = card.headcount == 0 || card.parts.contains { $0.purpose == .count }
    return (hasCount ? "See page \(page + 1)" : "\(Wording.people(card.headcount)), page \(page + 1)", page)
  }
}

extension Scene.Card {
  func scaled(by scale: Double, from origin: Scene.Point) -> Scene.Card {
    func scaled(_ frame: Scene.Frame) -> Scene.Frame {
      Scene.Frame(x: frame.x * scale, y: frame.y * scale, width: frame.width * scale, height: frame.height * scale)
    }
    var card = self
    card.box.frame = scaled(box.frame).moved(x: origin.x, y: origin.y)
    card.box.cornerRadius *= scale
    card.label.frame = scaled(label.frame)
    card.portraitFrame = portraitFrame.map(scaled)
    for index in card.label.lines.indices { card.label.lines[index].size *= scale }
    return card
  }
}
