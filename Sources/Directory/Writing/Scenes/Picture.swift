import TreeOutline

/// A whole chart as one scene, by the tidy layout, under its title and its legend.
struct Picture {
  private static let mostCards = 2000
  private static let margin = 24.0
  private static let titleSize = 20.0
  private static let legendSize = 12.0
  /// A chart with a title or a legend is at least this wide.
  private static let leastHeadedWidth = 480.0
  /// Between an assistant's card and the line that it sits beside, or the card before it.
  private static let assistantGap = 14.0

  private let chart: Chart
  private var options: ChartLayout.Options
  private var cards: [Scene.Card]
  /// The assistants of each card that has any.
  private let assistants: [Int: [Int]]

  private var isTurned: Bool { options.direction == .right }

  static func checkSize(_ count: Int) throws {
    guard count > mostCards else { return }
    throw DirectoryError(
      .limit, "the chart would have \(Wording.number(count)) cards, and the limit is \(Wording.number(mostCards))",
      remedy: "Draw a part with \(.level) or \(.root), or use \(.format("pdf")) for a book of pages, or html.")
  }

  static func scene(of chart: Chart, direction: ExportOptions.Direction) throws -> Scene {
    try checkSize(chart.cards.count)
    var picture = Picture(chart, direction: direction)
    return try picture.scene()
  }

  private init(_ chart: Chart, direction: ExportOptions.Direction) {
    self.chart = chart
    // Turned, a line of leaves is already a column, and stays readable for longer.
    options =
      direction == .right
      ? ChartLayout.Options(direction: .right, levelSpacing: 48, maximumUnstackedLeaves: 16)
      : ChartLayout.Options(levelSpacing: 44, maximumUnstackedLeaves: 2)
    options.stacksLoneRoots = true
    var style = CardStyle.screen
    if chart.cards.contains(where: { $0.portrait != nil }) { style.width += style.portraitSize }
    cards = chart.cards.indices.map { style.layOut(chart.cards[$0], index: $0) }
    let beside = chart.cards.indices.filter { chart.cards[$0].isAssistant && chart.cards[$0].parent != nil }
    assistants = Dictionary(grouping: beside) { chart.cards[$0].parent ?? 0 }
  }

  private mutating func scene() throws -> Scene {
    let beside = Set(assistants.values.joined())
    let placed = cards.indices.filter { !beside.contains($0) }
    let numbers = Dictionary(uniqueKeysWithValues: placed.enumerated().map { ($1, $0) })
    let boxes = placed.map { index in
      let room = room(for: index)
      return ChartLayout.Box(
        parent: chart.cards[index].parent.flatMap { numbers[$0] }, width: room.width, height: room.height)
    }
    let layout = try ChartLayout(boxes, options: options)

    let isHeaded = chart.hasOwnTitle || chart.legend != nil || chart.basis != nil
    let width = max(layout.width, isHeaded ? Self.leastHeadedWidth : 0) + 2 * Self.margin
    var scene = Scene(width: width, title: chart.title)
    let origin = (x: (width - layout.width) / 2, y: addHeading(to: &scene))
    scene.height = origin.y + layout.height + Self.margin
    for (number, index) in placed.enumerated() {
      let frame = layout.frames[number]
      scene.connectors += place(
        index, in: Scene.Frame(x: frame.x + origin.x, y: frame.y + origin.y, width: frame.width, height: frame.height))
      guard let parent = chart.cards[index].parent else { continue }
      let corners = layout.connectors[number].map { (x: $0.x + origin.x, y: $0.y + origin.y) }
      scene.connectors.append(
        Scene.Connector(from: parent, to: index, points: reaching(corners, from: parent, to: index)))
    }
    let routes = DottedRoutes(cards.map { turned($0.box.frame) }, clearance: options.siblingSpacing / 2)
    for (from, to) in chart.dottedLines {
      let points = routes.route(between: from, and: to).map(turned)
      scene.connectors.append(Scene.Connector(from: from, to: to, points: points, isDotted: true))
    }
    scene.cards = cards
    return scene
  }

  /// Returns where the chart starts below it.
  private func addHeading(to scene: inout Scene) -> Double {
    var top = Self.margin
    let width = scene.width - 2 * Self.margin
    let title = chart.hasOwnTitle ? Scene.Line(text: chart.title, size: Self.titleSize, isBold: true) : nil
    let basis = chart.basis.map { Scene.Line(text: $0, size: Self.legendSize, color: Palette.quietText) }
    for line in [title, basis].compactMap(\.self) {
      let lines = line.wrapped(to: width, mostLines: 3).lines
      let height = lines.reduce(0) { $0 + $1.height }
      scene.labels.append(
        Scene.Label(frame: Scene.Frame(x: Self.margin, y: top, width: width, height: height), lines: lines))
      top += height + Self.legendSize / 2
    }
    if let legend = chart.legend {
      top += scene.add(legend, at: (Self.margin, top), width: width, size: Self.legendSize)
    }
    return (top > Self.margin ? top + Self.legendSize : top).rounded()
  }

  // Assistants and dotted lines are placed in the axes of a chart that grows down, and turned if it does not.

  private func turned(_ frame: Scene.Frame) -> Scene.Frame {
    isTurned ? Scene.Frame(x: frame.y, y: frame.x, width: frame.height, height: frame.width) : frame
  }

  private func turned(_ point: Scene.Point) -> Scene.Point { isTurned ? (point.y, point.x) : point }

  /// The room for a card and its assistants, which stays even about the line below it.
  private func room(for index: Int) -> Scene.Frame {
    var room = turned(cards[index].box.frame)
    for assistant in assistants[index] ?? [] {
      let frame = turned(cards[assistant].box.frame)
      room.width = max(room.width, 2 * (frame.width + Self.assistantGap))
      room.height += Self.assistantGap + frame.height
    }
    return turned(room)
  }

  /// Puts a card and its assistants in their room, and returns the lines between them.
  private mutating func place(_ index: Int, in room: Scene.Frame) -> [Scene.Connector] {
    let room = turned(room)
    var own = turned(cards[index].box.frame)
    own.x = room.middle.x - own.width / 2
    own.y = room.y
    cards[index].box.frame = turned(own)
    var bottom = own.bottom
    return (assistants[index] ?? []).map { assistant in
      var frame = turned(cards[assistant].box.frame)
      frame.x = room.middle.x + Self.assistantGap
      frame.y = bottom + Self.assistantGap
      bottom = frame.bottom
      cards[assistant].box.frame = turned(frame)
      let points: [Scene.Point] = [
        (room.middle.x, own.bottom), (room.middle.x, frame.middle.y), (frame.x, frame.middle.y),
      ]
      return Scene.Connector(from: index, to: assistant, points: points.map(turned))
    }
  }

  /// A line between two rooms, drawn on to the cards in them.
  private func reaching(_ corners: [Scene.Point], from parent: Int, to child: Int) -> [Scene.Point] {
    guard assistants[parent] != nil || assistants[child] != nil else { return corners }
    var points = corners.map(turned)
    points[0].y = turned(cards[parent].box.frame).bottom
    let frame = turned(cards[child].box.frame)
    if points.count > 2, points[points.count - 1].y == points[points.count - 2].y {
      points[points.count - 2].y = frame.middle.y
      points[points.count - 1] = (frame.x, frame.middle.y)
    }
    return points.map(turned)
  }
}
