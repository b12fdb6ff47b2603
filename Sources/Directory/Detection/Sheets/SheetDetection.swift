/// Reads a file that is to be joined: finds its table and its headings, and which columns could be its key.
struct SheetDetection {
  /// The share of different values that a key has at least.
  private static let leastDistinctness = 0.5
  private static let mostKeys = 40

  /// `tables` holds one file. The text that is returned has whatever reshaping added to it.
  static func sheet(in tables: consuming SourceTables, mapping: Mapping, notes: inout ReadingNotes) throws -> (
    JoinedSheet, FrozenText
  ) {
    var named = NamedTables(tables)
    let document = named.documents[0]
    try named.reshapeWithHeadings(mapping: mapping, dialect: Dialect.recognised(in: named), notes: &notes)
    let index = try table(of: named, mapping: mapping)
    try NestedFields.flatten(&named.tables, into: [index], heads: [], text: named.text)
    var table = named.take(table: index)
    notes.problems += table.declaration?.caveats ?? []
    SensitiveFields.drop(from: &table.columns, text: named.text, isExact: false, notes: &notes)

    let fields = table.fields(in: named.text)
    var sheet = JoinedSheet(file: document.input.name, table: table)
    sheet.key = mapping["join.key"]
    sheet.keyColumns =
      try mapping["join"].map { try ColumnExpression($0, among: table.columns, key: "\(sheet.file):join").columns }
      ?? keys(among: fields)
    sheet.isKeyGiven = mapping["join"] != nil
    sheet.isPersonal = !fields.own(.id, .privateID, .email, .login, .fullName, .name, .lastName).isEmpty
    let given = mapping["join.several"].flatMap(JoinedSheet.Several.init)
    let rows = SeveralRows(among: fields, given: given)
    sheet.several = rows.meaning
    sheet.isSeveralGiven = given != nil
    sheet.dateColumn = rows.dates?.index
    sheet.paymentColumns = Set(rows.amounts.map(\.index))
    for field in fields where mapping["join"] == nil && sheet.keyColumns.contains(field.index) {
      sheet.standings[field.index] = field.standingAsKey
    }
    sheet.placeColumns = Set(fields.filter { $0.core.rankAsSite != nil }.map(\.index))
    sheet.unitColumns = Set(fields.hinting(\.isUnit).map(\.index))
    sheet.roles = try roles(among: fields, of: table, mapping: mapping)
    return (sheet, named.text)
  }

  private static func table(of named: NamedTables, mapping: Mapping) throws -> Int {
    let names = TableNames(named)
    let given = try mapping.names(for: "people").first.map { try names.tables(named: $0, key: "people") }
    let shown = named.documents[0].tables.filter { !named.tables[$0].isHidden && !named.tables[$0].columns.isEmpty }
    // A list inside the records may have more rows than they do.
    let outer = shown.filter { index in !named.ancestors(of: index).contains { named.tables[$0].count > 1 } }
    guard let index = given?.first ?? outer.max(by: { named.tables[$0].count < named.tables[$1].count }) else {
      throw Unrecognised.error(for: named.documents[0], in: named)
    }
    return index
  }

  /// Columns that are headed as ids or names, then those that no heading explains, and then units.
  static func keys(among fields: [Field]) -> [Int] {
    let headed = fields.hinting { $0.isOwn && $0.isReference }
    let others = fields.filter { $0.meaning == nil } + fields.hinting { $0.tier != nil && $0.isReference }
    let distinct = (headed + others).filter { field in
      // A sheet of payments has each person's id many times.
      let mayRepeat = headed.contains { $0.index == field.index }
      return field.profile.mayIdentify && (mayRepeat || field.profile.distinctness >= leastDistinctness)
    }
    return (distinct.isEmpty ? fields : distinct).prefix(mostKeys).map(\.index)
  }

  private static func roles(among fields: [Field], of table: Table, mapping: Mapping) throws -> RoleSchema {
    var roles = RoleSchema()
    let attributes: [Role: [HeadingMeaning.Attribute?]] = [
      .name: [.fullName, .name, .lastName], .title: [.title], .email: [.email], .login: [.login],
    ]
    for role in Array(attributes.keys) + Role.ofFields + Role.ofJoinedStatuses {
      if let text = mapping[role, of: .person] {
        let expression = try ColumnExpression(text, among: table.columns, key: role.key(for: .person))
        if !expression.isEmpty { roles[role] = Assignment(expression, grounds: .given) }
      } else if let wanted = attributes[role] {
        let headed = fields.saying { $0.isOwn && wanted.contains($0.attribute) }
        roles[role] = headed.first { $0.profile.mayName && !$0.isPrivate }.map { Assignment($0) }
      }
    }
    roles.labelColumns = fields.labelColumns
    var headings = FieldRoleRules(among: fields, names: roles[.name]?.expression)
    headings.isJoined = true
    headings.apply(to: &roles) { mapping[$0, of: .person] == nil }
    let statuses = StatusRule(among: fields).roles
    for role in Role.ofJoinedStatuses where mapping[role, of: .person] == nil { roles[role] = statuses[role] }
    // With no currencies of its own, a bonus is in those that the directory has.
    if roles[.currencyAmounts] == nil, mapping[.currencyAmounts, of: .person] == nil {
      roles[.currencyAmounts] = headings.units.amounts.together
    }
    return roles
  }
}
