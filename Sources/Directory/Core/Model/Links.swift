/// What a reference from one node to another means.
@usableFromInline package enum Relation: UInt8, Sendable {
  /// A person's department, or a department's parent.
  case department
  case manager, dotted, head

  package static let all: [Relation] = [.manager, .department, .dotted, .head]

  /// What conditions, field lists and plans call it.
  package var fieldName: String {
    switch self {
    case .department: "department"
    case .manager: "manager"
    case .dotted: "dotted"
    case .head: "head"
    }
  }

  /// The hierarchy that a fault in such a reference shows in.
  package var hierarchy: Hierarchy { self == .manager ? .manager : .department }
}

extension Hierarchy {
  /// The link that puts a node under another in it.
  package var relation: Relation { self == .manager ? .manager : .department }
}

/// How nodes refer to one another. Nodes are numbered with the people first.
@usableFromInline package struct Links: Sendable {
  /// A reference that is not a node's first department or its manager, or that leads nowhere.
  package struct Extra: Sendable {
    package var node: Int32
    package var relation: Relation
    /// The node referred to, or -1 if the reference is broken or was cut out of a loop.
    package var target: Int32
    /// The reference as it was written, if it is broken and not private.
    package var text = Extent.empty

    package init(node: Int32, relation: Relation, target: Int32, text: Extent = .empty) {
      self.node = node
      self.relation = relation
      self.target = target
      self.text = text
    }
  }

  /// Each node's first department or parent, or -1.
  @usableFromInline package var parents: [Int32] = []
  /// Each person's manager, or -1.
  @usableFromInline package var managers: [Int32] = []
  /// In order of node.
  package var extras: [Extra] = []

  package init() {}

  package subscript(hierarchy: Hierarchy) -> [Int32] {
    get { hierarchy == .manager ? managers : parents }
    _modify { if hierarchy == .manager { yield &managers } else { yield &parents } }
  }

  /// Whether anybody has a manager.
  package var hasManagers: Bool { managers.contains { $0 >= 0 } }

  package func extras(of node: Int) -> ArraySlice<Extra> {
    extras[extras.partitionPoint(where: { $0.node >= node })...].prefix { $0.node == node }
  }
}

/// A problem with a node, as linking records it. It is worded only if someone asks.
package struct Finding: Sendable {
  package var name: ProblemName
  package var severity: Problem.Severity
  package var node: Int32
  package var origin: Origin
  package var relation = Relation.department
  /// The reference at fault.
  package var text = Extent.empty
  /// Whether that is a national number or the like.
  package var isPrivate = false
  /// The other node concerned.
  package var other: Int32?
  /// The other row concerned, if that is no node.
  package var otherOrigin: Origin?
  /// For an ambiguous reference, an index into the lists of candidates.
  package var ambiguity: Int32?
  /// For a reference that matches nothing, an index into the keys that were searched.
  package var key: Int32?

  package init(
    name: ProblemName, severity: Problem.Severity, node: Int32, origin: Origin, relation: Relation = .department,
    text: Extent = .empty, isPrivate: Bool = false, other: Int32? = nil, otherOrigin: Origin? = nil
  ) {
    self.name = name
    self.severity = severity
    self.node = node
    self.origin = origin
    self.relation = relation
    self.text = text
    self.isPrivate = isPrivate
    self.other = other
    self.otherOrigin = otherOrigin
  }
}
