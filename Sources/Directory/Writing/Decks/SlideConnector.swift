/// A line between two cards as one of PowerPoint's elbow connectors, which it routes anew when a card is dragged.
///
/// Those presets start to the right from a frame's top left corner, and end at its bottom right. A line that starts
/// downwards is one turned by a quarter, and flips put its end in any other corner.
struct SlideConnector {
  typealias End = (id: Int, frame: Scene.Frame)

  /// What a preset's adjustments are parts of.
  static let whole = 100_000.0
  /// The least size of a frame, so that the bends of a straight line still have something to be a part of.
  private static let leastSize = 0.01

  let points: [Scene.Point]
  let from: End
  let to: End

  func xml(id: Int, width: Double) -> String {
    """
    <p:cxnSp><p:nvCxnSpPr><p:cNvPr id="\(id)" name="Line"/><p:cNvCxnSpPr>\
    <a:stCxn id="\(from.id)" idx="\(Self.site(points[0], on: from.frame))"/>\
    <a:endCxn id="\(to.id)" idx="\(Self.site(points[points.count - 1], on: to.frame))"/></p:cNvCxnSpPr><p:nvPr/></p:nvCxnSpPr>\
    <p:spPr>\(geometry)<a:ln w="\(width.emu)">\(Slide.fill(Palette.line))</a:ln></p:spPr></p:cxnSp>
    """
  }

  /// A rounded rectangle's sites are the middles of its top, left, bottom and right.
  private static func site(_ point: Scene.Point, on frame: Scene.Frame) -> Int {
    let distances = [point.y - frame.y, point.x - frame.x, frame.bottom - point.y, frame.right - point.x].map(abs)
    return distances.indices.min { distances[$0] < distances[$1] } ?? 0
  }

  private var geometry: String {
    let start = points[0]
    let end = points[points.count - 1]
    let isTurned = points[1].x == start.x
    // Each point along the preset's own two axes.
    let own = points.map { isTurned ? (x: $0.y - start.y, y: start.x - $0.x) : (x: $0.x - start.x, y: $0.y - start.y) }
    let size = [own[own.count - 1].x, own[own.count - 1].y].map { abs($0) < Self.leastSize ? Self.leastSize : $0 }
    let bends = own.indices.dropFirst().dropLast(2).map { $0 % 2 == 1 ? own[$0].x / size[0] : own[$0].y / size[1] }
    let adjustments = bends.enumerated().map { #"<a:gd name="adj\#($0 + 1)" fmla="val \#(Int($1 * Self.whole))"/>"# }
    let turns =
      (isTurned ? #" rot="5400000""# : "") + (size[0] < 0 ? #" flipH="1""# : "") + (size[1] < 0 ? #" flipV="1""# : "")
    let corner = (x: (start.x + end.x - abs(size[0])) / 2, y: (start.y + end.y - abs(size[1])) / 2)
    return """
      <a:xfrm\(turns)><a:off x="\(corner.x.emu)" y="\(corner.y.emu)"/><a:ext cx="\(abs(size[0]).emu)" cy="\(abs(size[1]).emu)"/></a:xfrm>\
      <a:prstGeom prst="\(points.count == 2 ? "straight" : "bent")Connector\(points.count - 1)"><a:avLst>\(adjustments.joined())</a:avLst></a:prstGeom>
      """
  }
}
