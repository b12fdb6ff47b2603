import TreeOutline

/// Reads what depends on where a row stands in its tree. It keeps scratch space, so each thread needs its own.
///
/// It is a class so that it can be optional at no cost. Unwrapping an arrangement copies it, and threads that do so for
/// every cell wait on the same reference counts.
final class PlaceValues {
  let arrangement: Arrangement
  private let store: Store
  private let forest: Forest
  private let scratch = ByteBuffer()
  private var trail = Trail()

  init(_ arrangement: Arrangement) {
    self.arrangement = arrangement
    store = arrangement.store
    forest = arrangement.forest
  }

  /// The bytes last until the next call.
  func value(_ derived: FieldPath.Derived, row: Int) -> Bytes {
    scratch.truncate()
    switch derived {
    case .pid: return parentID(row)
    case .path: return path(above: row)
    case .depth: scratch.append(number: Int(forest.depths[row]))
    case .people: scratch.append(number: Int(arrangement.peopleBelow[row]))
    case .group: scratch.append(literal: forest.isGroup(row) ? "true" : "false")
    case .problem: scratch.append(arrangement.mark(row)?.rawValue ?? "")
    default: break
    }
    return scratch.bytes
  }

  /// The department that a row is in, if the tree is one of departments.
  func department(above row: Int) -> Int? { arrangement.hierarchy == .department ? arrangement.parentNode(row) : nil }

  /// The node at a depth above a row, or in it. A person with no reports is no group.
  func group(atDepth depth: Int, onWayTo row: Int) -> Int? {
    guard depth <= forest.depths[row] else { return nil }
    var step = row
    while forest.depths[step] > depth { step = Int(forest.parents[step]) }
    let node = arrangement.node(step)
    return forest.isGroup(step) || store.kind(node) == .department ? node : nil
  }

  /// The id of the row's parent, or the reference that leads nowhere.
  private func parentID(_ row: Int) -> Bytes {
    if let parent = arrangement.parentNode(row) { return store.id(parent) }
    guard !arrangement.isRerooted else { return .empty }
    return store.brokenReferences(arrangement.node(row), arrangement.hierarchy.relation).first ?? .empty
  }

  private func path(above row: Int) -> Bytes {
    trail.text(above: row, in: forest) { ancestor, buffer in
      if forest.parents[ancestor] >= 0 { buffer.append(literal: " / ") }
      buffer.append(store.name(arrangement.node(ancestor)))
    }
  }
}
