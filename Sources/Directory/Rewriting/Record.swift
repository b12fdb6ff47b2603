/// A department or a person as a program holds it, from which an ``Organization`` can be made.
public struct Record: Hashable, Codable, Sendable {
  /// Whether it is a department or a person. Each kind has its own ids.
  public var kind: Node.Kind
  /// What others refer to it by.
  public var id: String
  /// The name.
  public var name: String
  /// The job title.
  public var title: String?
  /// The e-mail address.
  public var email: String?
  /// The id of a person's department, or of the one that a department is under.
  public var departmentID: String?
  /// The id of a person's manager.
  public var managerID: String?
  /// Whether it is an unfilled post.
  public var isVacant = false
  /// Any other values, by name.
  public var fields: [String: String]

  /// Creates a record.
  public init(
    _ kind: Node.Kind, id: String, name: String, title: String? = nil, email: String? = nil,
    departmentID: String? = nil,
    managerID: String? = nil, fields: [String: String] = [:]
  ) {
    self.kind = kind
    self.id = id
    self.name = name
    self.title = title
    self.email = email
    self.departmentID = departmentID
    self.managerID = managerID
    self.fields = fields
  }

  /// As the native JSON has it.
  fileprivate var json: JSONValue {
    let texts = [
      ("id", id), ("pid", departmentID), ("name", name), ("title", title), ("email", email), ("manager", managerID),
    ]
    let others = fields.sorted { $0.key < $1.key }.map { ($0.key, Optional(JSONValue.text($0.value))) }
    return .object(
      texts.map { ($0, $1.map(JSONValue.text)) } + [
        ("vacant", isVacant ? .flag(true) : nil), ("fields", .object(others)),
      ])
  }
}

extension Organization {
  /// Links records that are in memory. Faults in them, such as a loop, are ``problems()``, as for a file.
  ///
  /// - Throws: ``DirectoryError``, if there are none, or they are past a limit.
  public init(records: [Record]) throws {
    func list(_ kind: Node.Kind) -> JSONValue { .list(records.filter { $0.kind == kind }.map(\.json)) }
    let whole = JSONValue.object([("version", .whole(1)), ("departments", list(.department)), ("users", list(.person))])
    var bytes: [UInt8] = []
    try Output.send(to: { bytes += $0 }, whole.writeLine)
    try self.init(reading: [.bytes(bytes, name: "records")])
  }
}
