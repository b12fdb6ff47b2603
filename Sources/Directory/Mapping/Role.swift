/// A part that a column can play. The raw values are the last part of a mapping's keys.
enum Role: String, CaseIterable, Sendable {
  case id, name, title, email, description, login, dn, path
  case department
  case departmentID = "department.id"
  case unit, levels, manager, dotted, reports, parent, head, members
  case status, active, inactive, vacant

  /// The roles that records of a kind have, in the order that a mapping lists them.
  static func all(for kind: Node.Kind) -> [Role] {
    kind == .person
      ? [.id, .name, .title, .email, .description, .login, .dn, .department, .departmentID, .unit, .levels, .manager]
        + [.dotted, .reports, .status, .active, .inactive, .vacant]
      : [.id, .name, .title, .email, .description, .dn, .path, .levels, .parent, .dotted, .head, .members]
  }

  /// Whether its values point at other records, by some key.
  var isReference: Bool { [.department, .manager, .dotted, .reports, .parent, .head, .members].contains(self) }

  /// Whether its values may be paths.
  var takesSeparator: Bool { self == .department || self == .path }

  func key(for kind: Node.Kind) -> String { "\(kind.mappingName).\(rawValue)" }
}

extension Node.Kind {
  /// What a mapping calls the records of this kind.
  var mappingName: String { self == .person ? "people" : "departments" }
}
