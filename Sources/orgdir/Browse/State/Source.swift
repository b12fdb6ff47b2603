import Directory
import TreeOutline

/// What is browsed and how, as the command line settled it.
struct Source: Sendable {
  var selection = Selection()
  var fields: FieldList?
  var style = TextStyle()
  var choice = Choice.id
  /// Reads the directory again, unless it came from a pipe.
  var read: (@Sendable () throws -> Organization)?

  /// The selection for the hierarchy that the session did not start in. A root that would leave nothing there is
  /// dropped.
  func selection(forSecond hierarchy: Hierarchy, of organization: Organization) -> Selection {
    var second = selection
    second.hierarchy = hierarchy
    let kind = selection.root.flatMap { try? organization.node(named: $0) }?.kind
    if (kind == .person) != (hierarchy == .manager) { second.root = nil }
    return second
  }

  /// The level to start at: the one asked for, or else the deepest whose rows fit in `height`, and at least 1.
  func level(for forest: Forest, of organization: Organization, height: Int) -> Int {
    if let level = selection.level { return level }
    guard selection.conditions.isEmpty else { return .max }
    if let level = organization.expandLevel { return level }
    var counts = [Int](repeating: 0, count: max(0, height) + 1)
    for depth in forest.depths where depth < counts.count { counts[Int(depth)] += 1 }
    var total = 0
    let crowded = counts.firstIndex { count in
      total += count
      return total > height
    }
    return crowded.map { max(1, $0 - 1) } ?? .max
  }
}

extension Hierarchy {
  var other: Hierarchy { self == .manager ? .department : .manager }
}
