extension ChartLayout {
  /// A box to be placed.
  public struct Box: Hashable, Sendable {
    /// The index of the parent among the boxes, which may be later than this one's, or nil for a root.
    public var parent: Int?
    /// The horizontal size, whichever way the chart grows.
    public var width: Double
    /// The vertical size.
    public var height: Double

    /// Creates a box.
    public init(parent: Int?, width: Double, height: Double) {
      self.parent = parent
      self.width = width
      self.height = height
    }
  }

  /// The way a chart grows from its roots. Later versions may add directions.
  public struct Direction: Hashable, Sendable {
    package let name: String

    /// Children are below their parent.
    public static let down = Direction(name: "down")
    /// Children are to the right of their parent, and stacks of leaves run to the right too.
    public static let right = Direction(name: "right")
  }

  /// The choices that shape a chart. Lengths are in the unit of the boxes.
  public struct Options: Hashable, Sendable {
    /// The way the chart grows.
    public var direction: Direction
    /// The least gap between any two neighbouring boxes of a level or a column.
    public var siblingSpacing: Double
    /// The gap between a level of parents and their children, in the middle of which the lines branch.
    public var levelSpacing: Double
    /// The most leaves of one parent that are never stacked. With `.max` there are no columns.
    public var maximumUnstackedLeaves: Int
    /// Whether roots with no children are stacked like the leaves of a parent.
    package var stacksLoneRoots = false

    /// Creates options.
    public init(
      direction: Direction = .down, siblingSpacing: Double = 16, levelSpacing: Double = 40,
      maximumUnstackedLeaves: Int = 3
    ) {
      self.direction = direction
      self.maximumUnstackedLeaves = maximumUnstackedLeaves
      self.siblingSpacing = siblingSpacing
      self.levelSpacing = levelSpacing
    }
  }

  /// The rectangle that a box takes.
  public struct Frame: Hashable, Sendable {
    /// The left edge.
    public internal(set) var x: Double
    /// The top edge.
    public internal(set) var y: Double
    /// The horizontal size.
    public let width: Double
    /// The vertical size.
    public let height: Double

    var turned: Frame { Frame(x: y, y: x, width: height, height: width) }
  }

  /// A corner or an end of a line.
  public struct Point: Hashable, Sendable {
    /// The distance from the left of the chart.
    public let x: Double
    /// The distance from the top of the chart.
    public let y: Double
  }
}
