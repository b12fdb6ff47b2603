/// Pages of one size, which PDF and PowerPoint paint one at a time.
protocol PagedScenes {
  var title: String { get }
  var size: Scene.Frame { get }
  var pageCount: Int { get }
  /// No fewer than its photos and its plots.
  var mostPhotos: Int { get }
  var plotCount: Int { get }

  func scene(ofPage number: Int) -> Scene
}

/// Pages that are laid out already. There is at least one.
struct SceneList: PagedScenes {
  let title: String
  let scenes: [Scene]

  var size: Scene.Frame { Scene.Frame(width: scenes[0].width, height: scenes[0].height) }
  var pageCount: Int { scenes.count }
  var mostPhotos: Int { scenes.reduce(0) { $0 + $1.cards.count { $0.photo != nil } } }
  var plotCount: Int { scenes.reduce(0) { $0 + $1.plots.count } }

  func scene(ofPage number: Int) -> Scene { scenes[number] }
}

extension Scene {
  /// Adds the cards and lines of another scene, scaled to fit at the top of a frame.
  mutating func add(_ other: Scene, in frame: Frame, largestScale: Double) {
    let frames = other.cards.map(\.box.frame)
    let left = (frames.map(\.x).min() ?? 0) - PageGrid.gutter
    let top = frames.map(\.y).min() ?? 0
    let width = (frames.map(\.right).max() ?? 1) + PageGrid.gutter - left
    let height = (frames.map(\.bottom).max() ?? 1) - top
    let scale = min(largestScale, frame.width / width, frame.height / height)
    let origin = (
      x: frame.middle.x - (left + width / 2) * scale, y: frame.y - top * scale + (frame.height - height * scale) / 8
    )
    connectors += other.connectors.map { connector in
      Connector(
        from: connector.from + cards.count, to: connector.to + cards.count,
        points: connector.points.map { (origin.x + $0.x * scale, origin.y + $0.y * scale) },
        sideCorner: connector.sideCorner)
    }
    for card in other.cards {
      cards.append(card.scaled(by: scale, from: origin))
      cards[cards.count - 1].link = nil
    }
  }
}
