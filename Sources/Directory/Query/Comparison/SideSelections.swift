/// A selection as it applies to each side of a comparison.
///
/// A root that only one side has by that name is followed to the other, where it may have been renamed. If it is not
/// there at all, nobody is under it.
struct SideSelections {
  private(set) var old: Selection
  private(set) var new: Selection

  init(_ selection: Selection, old before: Organization, new after: Organization, pairing: Pairing) throws {
    old = selection
    new = selection
    guard selection.hasRoot else { return }
    var oldRoot = try Self.root(of: selection, in: before)
    var newRoot = try Self.root(of: selection, in: after)
    if let root = oldRoot, newRoot == nil { newRoot = pairing.newNode(of: root.index).map(after.store.node) }
    if let root = newRoot, oldRoot == nil { oldRoot = pairing.oldNode(of: root.index).map(before.store.node) }
    // Where neither has it, asking either for it gives the error.
    guard let root = [newRoot, oldRoot].compactMap(\.self).first(where: \.hasRow) else { return }
    let hierarchy = selection.hierarchy ?? root.kind.upwardRelation.hierarchy
    old = Self.selection(selection, from: oldRoot, in: hierarchy)
    new = Self.selection(selection, from: newRoot, in: hierarchy)
  }

  private static func root(of selection: Selection, in organization: Organization) throws -> Node? {
    if let node = selection.rootNode {
      return node.store.hasSameNodes(as: organization.store) ? organization.store.node(node.index) : nil
    }
    guard let name = selection.root, !NodeFinder([name], in: organization.store).found[0].isEmpty else { return nil }
    return try organization.node(named: name)
  }

  private static func selection(_ selection: Selection, from root: Node?, in hierarchy: Hierarchy) -> Selection {
    var own = selection
    own.hierarchy = hierarchy
    own.root = nil
    own.rootNode = root?.hasRow == true ? root : nil
    if own.rootNode == nil { own.members = [] }
    return own
  }
}
