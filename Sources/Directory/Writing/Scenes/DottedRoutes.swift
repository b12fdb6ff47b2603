import TreeOutline

/// Finds ways between the cards of a chart that cross no card.
///
/// The cards of a level start on one line, so a free lane runs in front of each level. A route goes along the lanes,
/// and passes from one to the next beside whichever card is in its way.
struct DottedRoutes {
  typealias Point = (x: Double, y: Double)
  /// A card in the axes of a top-down chart.
  private typealias Area = (left: Double, right: Double, top: Double, bottom: Double)

  private let areas: [Area]
  private let levels: [(top: Double, areas: [Area])]
  private let isTurned: Bool
  private let clearance: Double

  init(_ frames: [Scene.Frame], options: ChartLayout.Options) {
    let isTurned = options.direction == .right
    areas = frames.map {
      isTurned ? ($0.y, $0.y + $0.height, $0.x, $0.x + $0.width) : ($0.x, $0.x + $0.width, $0.y, $0.y + $0.height)
    }
    levels = Dictionary(grouping: areas, by: \.top).map { ($0, $1) }.sorted { $0.top < $1.top }
    self.isTurned = isTurned
    clearance = options.siblingSpacing / 2
  }

  /// The corners of a line between two cards.
  func route(between one: Int, and other: Int) -> [Point] {
    let (upper, lower) = areas[one].top <= areas[other].top ? (areas[one], areas[other]) : (areas[other], areas[one])
    // The ends are off centre, where the solid lines are not.
    let goal = upper.right - (upper.right - upper.left) / 5
    var x = lower.right - (lower.right - lower.left) / 5
    var points: [Point] = [(x, lower.top), (x, lower.top - clearance)]
    var lane = lower.top - clearance
    for level in levels.reversed() where level.top < lower.top && level.top > upper.top {
      let obstacle = level.areas.first { $0.left - clearance < x && x < $0.right + clearance }
      x = obstacle.map { $0.right + clearance } ?? x
      points += [(x, lane), (x, level.top - clearance)]
      lane = level.top - clearance
    }
    points += [(goal, lane), (goal, upper.top == lower.top ? upper.top : upper.bottom)]
    return isTurned ? points.map { ($0.y, $0.x) } : points
  }
}
