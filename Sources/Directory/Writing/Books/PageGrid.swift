/// The measures of a book's pages, in points: a heading, a top card, and columns of cards below it.
struct PageGrid {
  let width: Double
  let height: Double
  let columnCount: Int
  let columnWidth: Double
  /// Where the chart may be.
  let top = 84.0
  let bottom: Double

  static let margin = 30.0
  /// Between two columns. A line runs down its middle.
  static let gutter = 14.0
  static let rowGap = 6.0
  /// Between the top card and the columns. The line across them runs through its middle.
  static let levelGap = 26.0
  /// How far a card stands in from the one that it hangs under.
  static let indent = 12.0
  private static let narrowestColumn = 140.0
  private static let narrowestColumnWithPhotos = 170.0

  /// `slideWidth` widens the page around the same columns.
  init(_ paper: ExportOptions.Paper, slideWidth: Double?, hasPhotos: Bool, hasLegend: Bool) {
    width = slideWidth ?? paper.width
    height = paper.height
    bottom = height - (hasLegend ? 56 : 42)
    let room = paper.width - 2 * Self.margin
    columnCount = Int(room / ((hasPhotos ? Self.narrowestColumnWithPhotos : Self.narrowestColumn) + Self.gutter))
    columnWidth = (room / Double(columnCount) - Self.gutter).rounded(.down)
  }

  /// A page that has room for so many of the narrowest columns, however long they are.
  static func endlessPaper(columns: Int) -> ExportOptions.Paper {
    ExportOptions.Paper(name: "", width: 2 * margin + Double(columns) * (narrowestColumn + gutter) + 1, height: 10_000)
  }

  var textWidth: Double { width - 2 * Self.margin }

  func style(indents: Int = 0) -> CardStyle { .paper(width: columnWidth - Double(indents) * Self.indent) }

  /// The top card is wider than the others.
  var topStyle: CardStyle { .paper(width: columnWidth * 1.25) }
}
