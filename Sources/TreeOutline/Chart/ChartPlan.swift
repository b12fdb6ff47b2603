/// The tree that is laid out: that of the boxes, under one added root, with stacked leaves rehung as columns.
///
/// A column is a chain of nodes, each the only child of the one above. The tidy layout therefore keeps it straight
/// and clear of its neighbours at every level, with no special case.
struct ChartPlan {
  /// The room that a box takes across its level.
  struct Node {
    /// The index of the box, or -1 for the added root.
    let box: Int
    /// The width of the box, or of the widest in its column.
    let width: Double
    /// The room kept on the left for the line that runs down a column.
    var gutter = 0.0
    /// How many boxes are above this one in its column, if it is in one.
    var placeInColumn: Int?
  }

  /// The size of each box.
  let sizes: [ChartLayout.Frame]
  /// The nodes, each after its parent and its earlier siblings.
  private(set) var nodes = [Node(box: -1, width: 0)]
  /// The index of each node's parent.
  private(set) var parents: [Int32] = [-1]

  init(_ forest: Forest, sizes: [ChartLayout.Frame], options: ChartLayout.Options) {
    self.sizes = sizes
    var nodeOfRow = [Int32](repeating: 0, count: forest.count)
    for row in -1..<forest.count where row < 0 || forest.isGroup(row) {
      let parent = row < 0 ? 0 : nodeOfRow[row]
      let children = forest.children(of: row < 0 ? nil : row)
      let leaves = children.filter { !forest.isGroup($0) }
      let boxes = leaves.map { Int(forest.items[$0]) }
      let columns = row < 0 && !options.stacksLoneRoots ? boxes.count : columnCount(for: boxes, options: options)
      for child in children {
        if columns == boxes.count || forest.isGroup(child) {
          let box = Int(forest.items[child])
          nodeOfRow[child] = add(Node(box: box, width: sizes[box].width), under: parent)
        } else if child == leaves.first {
          stack(boxes, in: columns, under: parent, gutter: row < 0 ? 0 : options.siblingSpacing * 0.75)
        }
      }
    }
  }

  /// The number of columns that makes the leaves about square. With one for each leaf, they are not stacked.
  private func columnCount(for boxes: [Int], options: ChartLayout.Options) -> Int {
    guard boxes.count > max(1, options.maximumUnstackedLeaves) else { return boxes.count }
    let length = boxes.reduce(0) { $0 + sizes[$1].height + options.siblingSpacing }
    let width = boxes.reduce(0) { max($0, sizes[$1].width) } + options.siblingSpacing
    let columns = (length / width).squareRoot().rounded()
    return columns < Double(boxes.count) ? max(1, Int(columns)) : boxes.count
  }

  private mutating func stack(_ boxes: [Int], in columns: Int, under parent: Int32, gutter: Double) {
    var rest = boxes[...]
    for remaining in (1...columns).reversed() {
      let column = rest.prefix((rest.count + remaining - 1) / remaining)
      rest = rest.dropFirst(column.count)
      let width = column.reduce(0) { max($0, sizes[$1].width) }
      var above = parent
      for (place, box) in column.enumerated() {
        above = add(Node(box: box, width: width, gutter: gutter, placeInColumn: place), under: above)
      }
    }
  }

  private mutating func add(_ node: Node, under parent: Int32) -> Int32 {
    nodes.append(node)
    parents.append(parent)
    return Int32(nodes.count - 1)
  }
}
