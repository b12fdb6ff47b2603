/// A chart as pages: one or more for each team that needs them, and an index of names. PDF and PowerPoint paint them.
final class Book: PagedScenes {
  let chart: Chart
  let grid: PageGrid
  let pages: [Pagination.Page]
  /// For each card, the page on which it is a member of its team.
  private(set) var homePages: [Int]
  /// The first page of each card that is at the top of any.
  private(set) var ownPages: [Int: Int] = [:]
  private var index: [[[Scene.Line]]] = []

  private static let mostCards = 200_000

  var title: String { chart.title }
  var size: Scene.Frame { Scene.Frame(width: grid.width, height: grid.height) }
  var pageCount: Int { pages.count + index.count }
  /// A card is on its team's page, and at the top of its own.
  var mostPhotos: Int { chart.cards.contains { $0.portrait != nil } ? chart.cards.count + pageCount : 0 }
  var plotCount: Int { 0 }

  /// The cards of a small chart, in rows of even length. Of a very large team it has the first.
  static func firstPage(of team: Chart, mostColumns: Int) -> Scene {
    let mostMembers = 30
    var chart = team
    var count = team.cards.count { $0.parent == 0 }
    if count > mostMembers {
      let rest = ChartCard(
        parent: 0, look: .inactive, parts: [("\(Wording.number(count - mostMembers + 1)) more", .name)])
      chart.cards = team.cards.prefix(mostMembers) + [rest]
      count = mostMembers
    }
    let rows = max(1, (count + mostColumns - 1) / mostColumns)
    let paper = PageGrid.endlessPaper(columns: max(1, (count + rows - 1) / rows))
    return Book(chart, paper: paper, slideWidth: nil, levels: nil).scene(ofPage: 0)
  }

  static func checkSize(_ count: Int) throws {
    guard count > mostCards else { return }
    throw DirectoryError(
      .limit, "the book would have \(Wording.number(count)) cards, and the limit is \(Wording.number(mostCards))",
      remedy: "Make one for each part, with \(.root).")
  }

  /// Slides have the shape of a screen, unless a paper is asked for.
  convenience init(_ chart: Chart, options: ExportOptions, isDeck: Bool) throws {
    try Self.checkSize(chart.cards.count)
    let paper = options.paper ?? .a4
    let slideWidth = isDeck && options.paper == nil ? (paper.height * 16 / 9).rounded() : nil
    self.init(chart, paper: paper, slideWidth: slideWidth, levels: options.pageDepth)
  }

  private init(_ original: Chart, paper: ExportOptions.Paper, slideWidth: Double?, levels: Int?) {
    var chart = original
    // The other end of a dotted line is seldom on the same page.
    for line in chart.dottedLines {
      chart.cards[line.to].parts.append(("Dotted line to " + chart.cards[line.from].name, .detail))
    }
    // On paper, a border for every card that passes a condition is only noise.
    for card in chart.cards.indices { chart.cards[card].isHighlighted = false }
    self.chart = chart
    grid = PageGrid(
      paper, slideWidth: slideWidth,
      hasPhotos: chart.cards.contains { $0.portrait != nil }, hasLegend: chart.legend != nil)
    pages = Pagination(chart, grid: grid, levels: levels).pages
    homePages = chart.cards.map { _ in 0 }
    for (number, page) in pages.enumerated() {
      if let top = page.top, page.part == 0 { ownPages[top] = number }
      for card in page.assistants + page.columns.joined().map(\.card) { homePages[card] = number }
    }
    index = NameIndex.pages(of: self)
  }

  /// Lays a page out. Only one need be in memory at a time.
  func scene(ofPage number: Int) -> Scene {
    var scene = Scene(width: grid.width, height: grid.height, lineWidth: 0.9)
    if number < pages.count {
      var page = BookPage(pages[number], number: number, of: self)
      page.draw(in: &scene)
      addHeading(of: pages[number], number: number, to: &scene)
    } else {
      NameIndex.draw(index[number - pages.count], grid: grid, in: &scene)
      addHeading("Index", above: "", link: nil, to: &scene)
      if number == pages.count { scene.title = "Index" }
    }
    addFooter(number: number, to: &scene)
    return scene
  }

  private func addHeading(of page: Pagination.Page, number: Int, to scene: inout Scene) {
    let name = page.top.map { chart.cards[$0].name } ?? (number == page.part ? chart.title : "Outside the main chart")
    let ancestors =
      page.top.map { Array(sequence(first: $0) { self.chart.cards[$0].parent }.dropFirst().reversed()) } ?? []
    let parentPage = page.top.map { homePages[$0] }.flatMap { $0 < number - page.part ? $0 : nil }
    let heading = number == 0 && chart.hasOwnTitle ? chart.title : name
    let part = page.partCount == 1 ? "" : " (\(page.part + 1) of \(page.partCount))"
    addHeading(heading + part, above: path(ancestors.map { chart.cards[$0].name }), link: parentPage, to: &scene)
    guard page.part == 0 else { return }
    scene.title = name
    scene.parentPage = parentPage.map { $0 - pages[$0].part }
  }

  /// The near end of a path says the most, so a long one loses its start.
  private func path(_ names: [String]) -> String {
    let mostNames = 20
    let room = grid.textWidth / Self.pathSize
    let paths = names.indices.suffix(mostNames).lazy.map {
      ($0 == 0 ? "" : "… / ") + names[$0...].joined(separator: " / ")
    }
    return paths.first { WrappedText.width(of: $0, isBold: false) < room } ?? names.last ?? ""
  }

  private static let pathSize = 9.0
  private static let footerSize = 8.0

  private func addHeading(_ heading: String, above path: String, link: Int?, to scene: inout Scene) {
    let margin = PageGrid.margin
    let size = max(11, min(18, grid.textWidth / (WrappedText.width(of: heading, isBold: true) + 1)))
    scene.headingLabel = scene.labels.count
    scene.labels.append(
      Scene.Label(Scene.Line(text: heading, size: size, isBold: true), x: margin, y: 56 - size, width: grid.textWidth))
    if !path.isEmpty {
      let line = Scene.Line(text: path, size: Self.pathSize, color: Palette.quietText, link: link)
      scene.labels.append(Scene.Label(line, x: margin, y: 24, width: grid.textWidth))
    }
    let rule = Scene.Frame(x: margin, y: 66, width: grid.textWidth, height: 0.5)
    scene.boxes.append(Scene.Box(frame: rule, fill: Palette.rule, border: Palette.rule, borderWidth: 0.5))
  }

  private func addFooter(number: Int, to scene: inout Scene) {
    let margin = PageGrid.margin
    let top = grid.height - 28
    let numberWidth = 100.0
    let caption = [chart.basis, chart.title].compactMap(\.self).joined(separator: "  ·  ")
    let title = Scene.Line(text: caption, size: Self.footerSize, color: Palette.quietText)
    let count = Scene.Line(text: "Page \(number + 1) of \(pageCount)", size: Self.footerSize, color: Palette.quietText)
    scene.labels.append(Scene.Label(title, x: margin, y: top, width: grid.textWidth - numberWidth))
    scene.labels.append(
      Scene.Label(count, x: grid.width - margin - numberWidth, y: top, width: numberWidth, alignment: .right))
    if let legend = chart.legend, number < pages.count {
      scene.add(legend, at: (margin, grid.bottom + 4), width: grid.textWidth, size: Self.footerSize)
    }
  }
}
