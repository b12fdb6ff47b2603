/// The last pages of a book: every name in order, with the page that it is on.
enum NameIndex {
  private static let size = 8.0
  private static let columnWidth = 170.0
  private static let gap = 22.0
  /// The room for a page's number.
  private static let numberWidth = 26.0

  private static func columnCount(_ grid: PageGrid) -> Int { grid.columnCount < 6 ? 4 : 6 }

  /// The lines of each column of each page.
  static func pages(of book: Book) -> [[[Scene.Line]]] {
    let cards = book.chart.cards
    let named = cards.indices.filter { cards[$0].look != .vacancy }
    var keys = SortKeys()
    for card in cards { card.name.withBytes { keys.append($0) } }
    let sorted = named.sorted { keys.order($0, $1) < 0 }

    var columns: [[Scene.Line]] = []
    var used = Double.infinity
    for (position, card) in sorted.enumerated() {
      let hasNamesake = [position - 1, position + 1].contains {
        sorted.indices.contains($0) && keys.order(sorted[$0], card) == 0
      }
      let detail = hasNamesake ? cards[card].parent.map { " (\(cards[$0].name))" } ?? "" : ""
      let page = book.ownPages[card] ?? book.homePages[card]
      let line = Scene.Line(
        text: cards[card].name + detail, size: size, isBold: cards[card].look == .department, trailer: String(page + 1),
        link: page)
      let lines = line.wrapped(to: columnWidth - numberWidth, mostLines: 6).lines
      used += Double(lines.count) * line.height
      if used > book.grid.bottom - book.grid.top {
        columns.append([])
        used = Double(lines.count) * line.height
      }
      columns[columns.count - 1] += lines
    }
    let count = columnCount(book.grid)
    return stride(from: 0, to: columns.count, by: count).map { Array(columns[$0...].prefix(count)) }
  }

  static func draw(_ columns: [[Scene.Line]], grid: PageGrid, in scene: inout Scene) {
    let step = min(columnWidth + 4 * gap, (grid.textWidth - columnWidth) / Double(columnCount(grid) - 1))
    for (position, lines) in columns.enumerated() {
      let frame = Scene.Frame(
        x: PageGrid.margin + Double(position) * step, y: grid.top, width: columnWidth, height: grid.bottom - grid.top)
      scene.labels.append(Scene.Label(frame: frame, lines: lines))
    }
  }
}
