import TreeOutline

extension Listing {
  /// A row as plain values, to store, to send, or to show in a list view. It has no private field.
  public struct Item: Identifiable, Hashable, Codable, Sendable {
    /// Unique in its listing, and the same after the file is read again. Someone in two departments has two.
    public let id: String
    /// The `id` of the item above it.
    public let parentID: String?
    /// The node's own id.
    public let nodeID: String
    /// Whether it is a department or a person.
    public let kind: Node.Kind
    /// The node's name.
    public let name: String
    /// The job title.
    public let title: String?
    /// The number of ancestors.
    public let depth: Int
    /// The people below it.
    public let headcount: Int
    /// Whether it is here for its own sake, and not only as an ancestor of a match.
    public let isMatch: Bool
    /// Whether it is an unfilled post.
    public let isVacant: Bool
  }

  /// The rows as plain values, in O(n).
  public var items: [Item] {
    var used: Set<String> = []
    var uses: [String: Int] = [:]
    var ids: [Int32: String] = [:]
    return zip(rows, self).map { index, row in
      let node = row.node
      let plain = node.kindAndID
      var id = plain
      while !used.insert(id).inserted {
        uses[plain, default: 1] += 1
        id = "\(plain)#\(uses[plain, default: 1])"
      }
      if row.isGroup { ids[index] = id }
      return Item(
        id: id, parentID: selection.isFlat ? nil : ids[forest.parents[Int(index)]], nodeID: node.id, kind: node.kind,
        name: node.name,
        title: node.title, depth: row.depth, headcount: row.headcount, isMatch: row.isMatch, isVacant: node.isVacant)
    }
  }

  /// The rows as an outline that a list view can open and close. Items above `expandLevel` start open.
  public func outline(expandLevel: Int = 0) throws -> Outline<Item> {
    try Outline(items, parent: \.parentID, expandLevel: expandLevel)
  }
}
