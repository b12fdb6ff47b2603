extension Relation {
  /// The kind of node that has this link as a field.
  var fieldOwner: Node.Kind { self == .head ? .department : .person }

  /// What users are told that the link is, when a node of this kind has it.
  package func label(on kind: Node.Kind) -> String {
    switch self {
    case .department: kind == .person ? "department" : "parent"
    case .manager: "manager"
    case .dotted: "dotted line"
    case .head: "head"
    }
  }
}
