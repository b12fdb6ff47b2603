/// A part that a column can play. The raw values are the last part of a mapping's keys.
enum Role: String, CaseIterable, Sendable {
  case id, name, title, email, description, login, dn, path, post
  case department
  case departmentID = "department.id"
  case mainDepartment = "department.main"
  case unit, levels, manager, dotted, reports, parent, head, members
  case code, depth, indent
  case status, active, inactive, vacant, assistant
  case phone, currency, hired, left
  case from, until, sequence, identity
  case otherName = "name.other"
  case currencyAmounts = "currency.amounts"

  /// The roles that records of a kind have, in the order that a mapping lists them.
  static func all(for kind: Node.Kind) -> [Role] {
    kind == .person ? ofPeople + ofHistory + ofFields : ofDepartments + ofHistory
  }

  private static let ofPeople: [Role] = [
    .id, .name, .title, .email, .description, .login, .dn, .post, .department, .departmentID, .mainDepartment, .unit,
    .levels, .manager, .dotted, .reports, .code, .depth, .indent, .status, .active, .inactive, .vacant, .assistant,
  ]
  private static let ofDepartments: [Role] = [
    .id, .name, .title, .email, .description, .dn, .path, .levels, .parent, .dotted, .head, .members, .code, .depth,
    .indent,
  ]

  /// The roles whose values a node holds itself.
  static let ofNodes: [Role] = [.id, .name, .title, .email, .description]

  /// The roles that only say what some of a person's fields mean. Each of a role's columns counts.
  static let ofFields: [Role] = [.otherName, .phone, .currency, .currencyAmounts, .hired, .left]
  static let ofDates: [Role] = [.hired, .left, .from, .until]
  /// The roles that make rows a history.
  static let ofHistory: [Role] = [.from, .until, .sequence, .identity]

  /// The roles that place a record under another of its kind by position, as an outline does.
  static let outlines: [Role] = [.code, .depth, .indent]

  /// Whether its values point at other records, by some key.
  var isReference: Bool { [.department, .manager, .dotted, .reports, .parent, .head, .members].contains(self) }

  /// Whether its values may be paths.
  var takesSeparator: Bool { self == .department || self == .path }

  /// Whether a record may list all that is above it there, from the top.
  var takesChain: Bool { [.department, .manager, .parent].contains(self) }

  /// The kind of record that a reference in this role points at, from a record of kind `source`.
  func target(from source: Node.Kind) -> Node.Kind {
    switch self {
    case .department, .mainDepartment, .parent: .department
    case .dotted: source
    default: .person
    }
  }

  func key(for kind: Node.Kind) -> String { "\(kind.mappingName).\(rawValue)" }
}

extension Node.Kind {
  /// People come first, as they do among nodes.
  static let both: [Node.Kind] = [.person, .department]

  /// What a mapping calls the records of this kind.
  var mappingName: String { self == .person ? "people" : "departments" }

  /// The role by which a record names the one of its own kind that is above it.
  var upwardRole: Role { self == .person ? .manager : .parent }

  /// The relation between a record and the one of its own kind that is above it.
  var upwardRelation: Relation { self == .person ? .manager : .department }
}
