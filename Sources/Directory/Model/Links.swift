/// What a reference from one node to another means.
enum Relation: UInt8, Sendable {
  /// A person's department, or a department's parent.
  case department
  case manager, dotted, head

  static let all: [Relation] = [.manager, .department, .dotted, .head]

  /// What conditions, field lists and plans call it.
  var fieldName: String {
    switch self {
    case .department: "department"
    case .manager: "manager"
    case .dotted: "dotted"
    case .head: "head"
    }
  }

  /// The hierarchy that a fault in such a reference shows in.
  var hierarchy: Hierarchy { self == .manager ? .manager : .department }
}

extension Hierarchy {
  /// The link that puts a node under another in it.
  var relation: Relation { self == .manager ? .manager : .department }
}

/// How nodes refer to one another. Nodes are numbered with the people first.
struct Links: Sendable {
  /// A reference that is not a node's first department or its manager, or that leads nowhere.
  struct Extra: Sendable {
    var node: Int32
    var relation: Relation
    /// The node referred to, or -1 if the reference is broken or was cut out of a loop.
    var target: Int32
    /// The reference as it was written, if it is broken and not private.
    var text = Extent.empty
  }

  /// Each node's first department or parent, or -1.
  var parents: [Int32] = []
  /// Each person's manager, or -1.
  var managers: [Int32] = []
  /// In order of node.
  var extras: [Extra] = []

  subscript(hierarchy: Hierarchy) -> [Int32] {
    get { hierarchy == .manager ? managers : parents }
    _modify { if hierarchy == .manager { yield &managers } else { yield &parents } }
  }

  /// Whether anybody has a manager.
  var hasManagers: Bool { managers.contains { $0 >= 0 } }

  func extras(of node: Int) -> ArraySlice<Extra> {
    extras[extras.partitionPoint(where: { $0.node >= node })...].prefix { $0.node == node }
  }
}

/// A problem with a node, as linking records it. It is worded only if someone asks.
struct Finding: Sendable {
  var name: ProblemName
  var severity: Problem.Severity
  var node: Int32
  var origin: Origin
  var relation = Relation.department
  /// The reference at fault.
  var text = Extent.empty
  /// Whether that is a national number or the like.
  var isPrivate = false
  /// The other node concerned.
  var other: Int32?
  /// The other row concerned, if that is no node.
  var otherOrigin: Origin?
  /// For an ambiguous reference, an index into the lists of candidates.
  var ambiguity: Int32?
  /// For a reference that matches nothing, an index into the keys that were searched.
  var key: Int32?
}
