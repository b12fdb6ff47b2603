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

  /// Its values, under the names that the native formats have for them.
  fileprivate var cells: [(name: String, value: String?)] {
    let own = [
      ("id", id), ("pid", departmentID), ("name", name), ("title", title), ("email", email), ("manager", managerID),
      ("vacant", isVacant ? "true" : nil),
    ]
    return own + fields.sorted { $0.key < $1.key }.map { (NativeLayout.fieldPrefix + $0.key, $0.value) }
  }
}

extension Organization {
  /// Links records that are in memory. Faults in them, such as a loop, are ``problems()``, as for a file.
  ///
  /// - Throws: ``DirectoryError``, if there are none, or they are past a limit.
  public init(records: [Record]) throws {
    guard !records.isEmpty else {
      throw DirectoryError(.invalidRequest, "there are no records", remedy: "Give at least one.")
    }
    var text = FrozenText()
    let sets = try ByKind { try RecordSet(kind: $0, among: records, text: &text) }
    var detection = try Detection(mapping: Mapping(), notes: ReadingNotes(), habits: [[]])
    let keyed = try detection.assignNativeRoles(to: sets, text: text, sources: [SourceLocation(file: "records")])
    try self.init(keyed, as: detection.schema, on: .today)
  }
}

extension RecordSet {
  /// A record's line is its place in the list.
  fileprivate init(kind: Node.Kind, among records: [Record], text: inout FrozenText) throws {
    var table = Table(name: kind.mappingName, source: 0)
    var merger = ColumnMerger()
    var values = TextBuilder(after: text)
    for (index, record) in records.enumerated() where record.kind == kind {
      for case (let name, let value?) in record.cells {
        merger.put(try values.add(value.tidied), column: merger.index(of: name), row: table.count)
      }
      table.lines.append(UInt32(index + 1))
    }
    table.columns = merger.finish()
    text.append(values)
    self.init(kind: kind, tables: [table])
  }
}
