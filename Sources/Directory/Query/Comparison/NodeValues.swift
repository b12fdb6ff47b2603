import Platform

/// Any field's values, by node. One that depends on the place in the tree is read in each node's first row.
package struct NodeValues: Sendable {
  package let cells: FieldCells
  /// For each node its slot, or -1. It is empty if the slots are nodes.
  private var slots: [Int32] = []

  init(_ path: FieldPath, named name: String, of organization: Organization, hierarchy: Hierarchy? = nil) throws {
    guard path.isOfRow else {
      cells = FieldCells(path, named: name, in: organization.store)
      return
    }
    let arrangement = try Arrangement(Selection(hierarchy: hierarchy), of: organization)
    cells = FieldCells(path, named: name, in: arrangement)
    slots = Array(repeating: -1, count: organization.store.count)
    for row in (0..<arrangement.forest.count).reversed() { slots[arrangement.node(row)] = Int32(row) }
  }

  private func slot(of node: Int) -> Int? { slots.isEmpty ? node : slots[node] < 0 ? nil : Int(slots[node]) }

  package func values(of node: Int) -> [String] { slot(of: node).map(cells.values(ofSlot:)) ?? [] }

  /// A hash of each node's values as they are spelled, or 0 for a node with none.
  var fingerprints: [UInt64] {
    let bySlot = fillInParallel(cells.count, with: UInt64(0)) { hashes in
      cells.forEach(in: hashes.indices) { slot, text in hashes[slot] &+= text.wideHash() | 1 }
    }.values
    return slots.isEmpty ? bySlot : slots.map { $0 < 0 ? 0 : bySlot[Int($0)] }
  }

  /// The pairs, of a node here and one of another directory, whose values are not the same in any spelling.
  func differences(from other: NodeValues, in pairs: [(old: Int, new: Int)]) -> [(old: Int, new: Int)] {
    let olds = fingerprints
    let news = other.fingerprints
    let comparer = ValueComparer(old: cells, new: other.cells)
    return pairs.filter { old, new in
      guard olds[old] != news[new] else { return false }
      return !comparer.isSame(
        values(of: old), slot: slot(of: old) ?? 0, other.values(of: new), slot: other.slot(of: new) ?? 0)
    }
  }
}
