/// Recognises orgdir's own XML and JSON, which are read exactly, with no guessing.
package struct NativeLayout {
  /// What the names of a record's other fields start with, once it is flat.
  package static let fieldPrefix = "fields."

  /// The columns of each role, and the kind that has it, if only one does.
  private static let roles: [(role: Role, kind: Node.Kind?, columns: [String])] = [
    (.id, nil, ["id"]), (.name, nil, ["name"]), (.title, nil, ["title"]), (.email, nil, ["email"]),
    (.description, nil, ["description"]), (.parent, .department, ["pid"]), (.head, .department, ["head"]),
    (.department, .person, ["pid", "memberOf", "member.of"]), (.manager, .person, ["manager"]),
    (.dotted, nil, ["dotted", "dotted.to"]), (.login, .person, ["login"]), (.vacant, .person, ["vacant"]),
    (.inactive, .person, ["inactive"]), (.assistant, .person, ["isAssistant"]), (.hired, .person, ["hired"]),
    (.rehired, .person, ["rehired"]), (.left, .person, ["left"]), (.contractEnd, .person, ["contractEnd"]),
    (.expires, .person, ["expires"]), (.employment, .person, ["standing"]), (.worker, .person, ["isContingent"]),
    (.from, nil, ["from"]), (.until, nil, ["until"]), (.sequence, nil, ["sequence"]),
    (.assignment, .person, ["postNumber"]), (.implied, .department, ["isImplied"]),
  ]
  private static let columnNames = Set(roles.flatMap(\.columns))
  private static let lists: [String: Node.Kind] = [
    "departments": .department, "users": .person, "departmentHistory": .department, "userHistory": .person,
  ]

  /// The tables of records, by index.
  private(set) var kinds: [Int: Node.Kind] = [:]

  /// Returns nil if the document is not native, and throws if it is of a newer version.
  init?(_ document: Document, in named: NamedTables) throws {
    guard let top = document.tables.first, let version = Self.version(of: document, in: named) else { return nil }
    let root = named.tables[top]
    let hasFields = document.tables.contains { named.tables[$0].name == "fields" }
    var isForeign = false
    var hasForeignColumn = false
    for index in document.tables.dropFirst() {
      let table = named.tables[index]
      guard let parent = table.parent else { return nil }
      let list = named.tables[document.syntax.isLikeJSON ? index : parent]
      if list.parent == top, let kind = Self.lists[list.name] {
        kinds[index] = kind
        if !hasFields, table.columns.contains(where: Self.isForeign) { hasForeignColumn = true }
        continue
      }
      let isUnknownList = parent == top && Self.lists[table.name] == nil
      let isUnknownPart = kinds[parent] != nil && !["fields", "member", "dotted"].contains(table.name)
      // Only a newer version may have parts that this one does not know.
      if isUnknownList || isUnknownPart, version == NativeFormat.version { isForeign = true }
    }
    let isEmptyFrame = root.columns.allSatisfy { ["version", "expandLevel", "departments", "users"].contains($0.name) }
    if hasOwnLists(in: named) { isForeign = false }
    guard !kinds.isEmpty || isEmptyFrame, !isForeign, !hasForeignColumn else { return nil }
    guard version <= NativeFormat.version else {
      throw DirectoryError(
        .unsupported,
        "this is version \(version) of orgdir's own format, and this orgdir reads up to version \(NativeFormat.version)",
        remedy: "Upgrade orgdir. If the file was not written by orgdir, name its table with \(map: "people=users").",
        file: document.input.name, line: Int(root.lines[0]))
    }
  }

  /// With both of its lists under its own keys, further parts are someone's additions.
  private func hasOwnLists(in named: NamedTables) -> Bool {
    func hasList(of kind: Node.Kind, with keys: Set<String>) -> Bool {
      kinds.contains { $1 == kind && keys.isSubset(of: named.tables[$0].columns.map(\.name)) }
    }
    return hasList(of: .department, with: ["id", "name"]) && hasList(of: .person, with: ["id", "name", "pid"])
  }

  /// The `version` at the top of JSON, or of XML's `<directory>`.
  private static func version(of document: Document, in named: NamedTables) -> Int? {
    guard let root = document.tables.first.map({ named.tables[$0] }), root.count == 1,
      document.syntax.isLikeJSON || (document.syntax == .xml && root.name == "directory"),
      let column = root.columns.first(where: { $0.name == "version" }),
      let version = Double(named.text[column[0]].string).flatMap(Int.init(exactly:))
    else { return nil }
    return version > 0 ? version : nil
  }

  /// Whether a column is another system's spelling of a name or a link, which shows that the `version` is not ours.
  private static func isForeign(_ column: Column) -> Bool {
    guard !columnNames.contains(column.name), !column.name.hasPrefix(fieldPrefix),
      let meaning = HeadingMeaning(heading: column.name), !meaning.isPartial
    else { return false }
    return [.manager, .parent, .parentUnit, .unit(.department)].contains(meaning.subject)
      || [.id, .fullName, .name, .firstName].contains(meaning.attribute)
  }

  /// Gives each native column its role, and the other fields their own names back. A mapping may still override roles.
  static func roles(of records: inout RecordSet, mapping: Mapping) throws -> RoleSchema {
    var schema = RoleSchema()
    for (role, kind, names) in roles where kind == nil || kind == records.kind {
      guard let column = merge(names, in: &records) else { continue }
      schema[role] = Assignment(ColumnExpression(column: column), grounds: .given)
    }
    for role in Role.all(for: records.kind) where records.count > 0 {
      guard let text = mapping[role, of: records.kind] else { continue }
      let expression = try ColumnExpression(text, among: records.columns, key: role.key(for: records.kind))
      schema[role] = expression.isEmpty ? nil : Assignment(expression, grounds: .given)
    }
    schema.absorbedColumns = Set(records.columns.indices.filter { columnNames.contains(records.columns[$0].name) })
    for (index, column) in records.columns.enumerated() where column.name.hasPrefix(fieldPrefix) {
      records.columns[index].name = String(decoding: column.name.utf8.dropFirst(fieldPrefix.utf8.count), as: UTF8.self)
    }
    return schema
  }

  /// What references point at: ids, unless a mapping names another role or a column.
  static func key(named name: String?, of records: RecordSet, roles: RoleSchema) throws -> Key {
    let name = name.flatMap { $0.isEmpty ? nil : $0 } ?? Role.id.rawValue
    guard let role = Role(rawValue: name) else {
      return Key(name: name, expression: try ColumnExpression(name, among: records.columns, key: "key"))
    }
    return roles.key(role) ?? Key(name: name, expression: role == .path ? nil : ColumnExpression(alternatives: []))
  }

  /// Moves the values of these columns into the first of them, and returns it.
  private static func merge(_ names: [String], in records: inout RecordSet) -> Int? {
    let columns = names.compactMap { name in records.columns.firstIndex { $0.name == name } }
    guard columns.count > 1 else { return columns.first }
    var merger = ColumnMerger()
    for column in columns {
      merger.add(records.columns[column], as: names[0]) { $0 }
      records.columns[column] = Column(name: records.columns[column].name)
    }
    records.columns[columns[0]] = merger.finish()[0]
    return columns[0]
  }
}
