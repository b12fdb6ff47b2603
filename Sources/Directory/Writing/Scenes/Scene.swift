/// A picture or a page, laid out. SVG, PDF, PNG and PowerPoint each paint it, lines first, and decide nothing.
struct Scene {
  typealias Point = (x: Double, y: Double)

  struct Frame {
    var x = 0.0
    var y = 0.0
    var width: Double
    var height: Double

    var right: Double { x + width }
    var bottom: Double { y + height }
    var middle: Point { (x + width / 2, y + height / 2) }

    func moved(x: Double, y: Double) -> Frame { Frame(x: self.x + x, y: self.y + y, width: width, height: height) }

    /// Gives up some room at its edges.
    mutating func cut(left: Double = 0, top: Double = 0, bottom: Double = 0) {
      self = Frame(x: x + left, y: y + top, width: max(1, width - left), height: max(1, height - top - bottom))
    }
  }

  /// A line through some points, which only a plot has.
  struct Stroke {
    let points: [Point]
    let color: String
    let width: Double
  }

  /// A line of text.
  struct Line {
    var text: String
    var size: Double
    var color = Palette.text
    var isBold = false
    /// The whole of what was wrapped, on the first of its lines, for a format that wraps text itself.
    var paragraph: String?
    /// Set at the right edge, as a page's number is in an index.
    var trailer = ""
    /// The page that it leads to, from 0.
    var link: Int?

    /// From its top to that of the next.
    var height: Double { size * 1.28 }
  }

  /// Lines of text, one below the other.
  struct Label {
    enum Alignment { case left, centre, right }

    var frame: Frame
    var lines: [Line]
    var alignment = Alignment.left

    /// Each line with its own frame. Its baseline is its size below the top.
    var placedLines: [(line: Line, frame: Frame)] {
      var top = frame.y
      return lines.map { line in
        defer { top += line.height }
        return (line, Frame(x: frame.x, y: top, width: frame.width, height: line.height))
      }
    }
  }

  struct Box {
    var frame: Frame
    var fill: String
    var border: String
    var borderWidth = 1.0
    var cornerRadius = 0.0
    var isDashed = false
  }

  /// A box with its text, whose frames count from the box's own corner.
  struct Card {
    /// Its index among the chart's cards.
    let index: Int
    let source: ChartCard
    var box: Box
    var label: Label
    var portraitFrame: Frame?
    /// All that it would say with more room, if anything was cut.
    var wholeText: String?
    /// The page that it leads to, from 0.
    var link: Int?
  }

  /// A line between two cards. It starts and ends in the middle of a side, unless it is dotted.
  struct Connector {
    /// Positions among the scene's cards.
    let from: Int
    let to: Int
    var points: [Point]
    var isDotted = false
    /// Which of its points it turns down at, if it runs down the side of a column of cards.
    var sideCorner: Int?
  }

  let width: Double
  var height = 0.0
  /// What its bookmark says, and the page whose bookmark that is under.
  var title: String?
  var parentPage: Int?
  var connectors: [Connector] = []
  var cards: [Card] = []
  var boxes: [Box] = []
  var labels: [Label] = []
  var strokes: [Stroke] = []
  /// A deck has them as native charts, and the painters draw them.
  var plots: [(plot: Plot, frame: Frame)] = []
  /// Which of the labels is its heading.
  var headingLabel: Int?
  var lineWidth = 1.25
}

extension Scene.Line {
  /// A text broken into lines of a width.
  func wrapped(to width: Double, mostLines: Int) -> (lines: [Scene.Line], isCut: Bool) {
    let wrapped = WrappedText(text, width: width / size, isBold: isBold, mostLines: mostLines)
    let lines = wrapped.lines.enumerated().map { index, part in
      var line = self
      line.text = part
      line.paragraph = index > 0 ? nil : wrapped.isCut ? wrapped.lines.joined(separator: " ") : text.printable
      line.trailer = index == wrapped.lines.count - 1 ? trailer : ""
      return line
    }
    return (lines, wrapped.isCut)
  }
}

extension Scene.Label {
  /// One line, cut if it does not fit.
  @inline(never)
  init(_ line: Scene.Line, x: Double, y: Double, width: Double, alignment: Alignment = .left) {
    let frame = Scene.Frame(x: x, y: y, width: width, height: line.height)
    self.init(frame: frame, lines: line.wrapped(to: width, mostLines: 1).lines, alignment: alignment)
  }
}

extension Scene.Card {
  /// The initials that stand for a missing photo, with the disc behind them. Their frames count from the card's corner.
  var initials: (disc: Scene.Box, label: Scene.Label)? {
    guard let frame = portraitFrame, case .letters(let letters) = source.portrait else { return nil }
    let line = Scene.Line(
      text: letters, size: frame.height * 0.36, color: Palette.quietText, isBold: true, paragraph: letters)
    let place = Scene.Frame(x: frame.x, y: frame.middle.y - line.height / 2, width: frame.width, height: line.height)
    let disc = Scene.Box(frame: frame, fill: Palette.rule, border: Palette.rule, cornerRadius: frame.width / 2)
    return (disc, Scene.Label(frame: place, lines: [line], alignment: .centre))
  }

  var photo: (thumbnail: Thumbnail, frame: Scene.Frame)? {
    guard let frame = portraitFrame, case .photo(let thumbnail) = source.portrait else { return nil }
    return (thumbnail, frame)
  }

  /// The box behind a closed group's, which makes it the top of a pile.
  var pile: Scene.Box? {
    var pile = box
    pile.frame = box.frame.moved(x: box.cornerRadius * 0.6, y: box.cornerRadius * 0.6)
    return source.isClosed ? pile : nil
  }
}
