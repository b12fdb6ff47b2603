/// Reads orgdir's own formats, in which nothing is guessed.
extension Detection {
  /// The layout of inputs that are all in orgdir's own format, unless a mapping chooses the tables.
  func nativeLayout(of named: NamedTables) throws -> TableLayout? {
    guard mapping["people"] == nil, mapping["departments"] == nil else { return nil }
    let layouts = try named.documents.compactMap { try NativeLayout($0, in: named) }
    guard layouts.count == named.documents.count else { return nil }
    var layout = TableLayout()
    for (table, kind) in layouts.flatMap(\.kinds).ranked(by: { Double($0.key) }) { layout.tables[kind].append(table) }
    return layout
  }

  mutating func readNative(_ named: NamedTables, layout: TableLayout) throws -> KeyedRecords {
    schema.isExact = true
    self = try following(layout, choice: nil, in: TableTree(named))
    var gatherer = try RecordGatherer(named, layout: layout)
    try gatherer.gather(plannedJoins: [])
    return try assignNativeRoles(to: gatherer.records, text: gatherer.named.text, sources: gatherer.named.sources)
  }

  package mutating func assignNativeRoles(to records: ByKind<RecordSet>, text: FrozenText, sources: [SourceLocation])
    throws
    -> KeyedRecords
  {
    schema.isExact = true
    var sets = records
    for kind in Node.Kind.both {
      dropColumns(of: &sets[kind], text: text)
      schema.roles[kind] = try NativeLayout.roles(of: &sets[kind], mapping: mapping)
      let fields = TableProfile(sets[kind], text: text).fields()
      schema.roles[kind].describe(fields, of: kind)
      guard kind == .person else { continue }
      // The fields that were carried over from the first source still mean what their headings say.
      let carried = fields.filter { !schema.roles.people.absorbedColumns.contains($0.index) }
      let own = schema.roles.people
      let hasOwnStatuses = own[.employment] != nil
      let hasOwnDates = hasOwnStatuses || Role.ofDates.contains { own[$0] != nil }
      FieldRoleRules(among: carried, names: own[.name]?.expression).apply(to: &schema.roles.people) { [mapping] in
        mapping[$0, of: .person] == nil && !(hasOwnDates && Role.ofDates.contains($0))
      }
      guard !hasOwnStatuses else { continue }
      for (role, assignment) in StatusRule(among: carried).roles
      where own[role] == nil && mapping[role, of: .person] == nil {
        schema.roles.people[role] = assignment
      }
      schema.roles.people.noteWeakColumns(among: sets.people.columns)
    }
    for kind in Node.Kind.both {
      for role in Role.all(for: kind) where role.isReference {
        let target = role.target(from: kind)
        let key = try NativeLayout.key(
          named: mapping[role.key(for: kind) + ".key"], of: sets[target], roles: schema.roles[target])
        schema.roles[kind][role]?.key = key
      }
    }
    explainStatuses()
    return KeyedRecords(sets, text: text, sources: sources)
  }
}
