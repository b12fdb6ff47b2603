/// Finds ways between the cards of a top-down chart that cross no card.
///
/// The cards of a level start on one line, so a free lane runs in front of each level. A route goes along the lanes,
/// and passes from one to the next beside whichever card is in its way.
struct DottedRoutes {
  private let cards: [Scene.Frame]
  /// From the bottom up.
  private let levels: [(top: Double, cards: [Scene.Frame])]
  private let clearance: Double

  init(_ cards: [Scene.Frame], clearance: Double) {
    self.cards = cards
    levels = Dictionary(grouping: cards, by: \.y).map { ($0, $1) }.sorted { $0.top > $1.top }
    self.clearance = clearance
  }

  /// The corners of a line between two cards.
  func route(between one: Int, and other: Int) -> [Scene.Point] {
    let (upper, lower) = cards[one].y <= cards[other].y ? (cards[one], cards[other]) : (cards[other], cards[one])
    // The ends are off centre, where the solid lines are not.
    let goal = upper.right - (upper.right - upper.x) / 5
    var x = lower.right - (lower.right - lower.x) / 5
    var lane = lower.y - clearance
    var points: [Scene.Point] = [(x, lower.y), (x, lane)]
    for level in levels where level.top < lower.y && level.top > upper.y {
      let obstacle = level.cards.first { $0.x - clearance < x && x < $0.right + clearance }
      x = obstacle.map { $0.right + clearance } ?? x
      points += [(x, lane), (x, level.top - clearance)]
      lane = level.top - clearance
    }
    return points + [(goal, lane), (goal, upper.y == lower.y ? upper.y : upper.bottom)]
  }
}
