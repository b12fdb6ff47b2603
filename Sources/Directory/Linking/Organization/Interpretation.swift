/// Writes a schema as a mapping file that can be edited and passed back.
struct Interpretation {
  private var lines = ["# How the input was understood. To change it, edit this and pass it back as a mapping."]
  private let schema: Schema

  var text: String { lines.joined(separator: "\n") + "\n" }

  /// How many files, tables or columns are named, and how many rows or sources are given as examples.
  private static let mostListed = 200
  private static let mostExamples = 8

  init(of schema: Schema, linker: Linker) {
    self.schema = schema
    describeReading()
    if schema.isExact {
      comment("This is orgdir's own format, which is read exactly and needs no mapping.")
    } else {
      describeLayout()
    }
    for kind in Node.Kind.both {
      let records = linker.nodes[kind].records
      describeTables(of: records, derivedCount: kind == .department ? linker.derived.names.count : 0)
      guard records.count > 0, !schema.isExact else { continue }
      describeAdditions(to: kind)
      describeRoles(of: records, tallies: linker.tallies[kind])
    }
    describeSheets(joinedBy: linker)
    describeConventions(sources: linker.sources)
  }

  private mutating func describeSheets(joinedBy linker: Linker) {
    for (sheet, (link, matchCount, several)) in zip(schema.sheets, linker.joins) {
      lines.append("")
      let matches = "\(Wording.number(matchCount)) of \(Wording.count(sheet.table.count, "row")) match"
      comment("\(sheet.file) adds its columns to \(link.kind.mappingName): \(matches)")
      set("\(sheet.file):join", to: ColumnExpression(allOf: link.columns).text(among: sheet.table.columns))
      set("\(sheet.file):join.key", to: link.key)
      if let several { set("\(sheet.file):join.several", to: several.rawValue) }
      for role in Role.all(for: .person) {
        guard let assignment = sheet.roles[role] else { continue }
        set("\(sheet.file):\(role.key(for: .person))", to: assignment.expression.text(among: sheet.table.columns))
      }
    }
  }

  private mutating func describeConventions(sources: [SourceLocation]) {
    let habits = schema.conventions.habits.map { $0.subtracting(.ofFile) }
    let isUniform = habits.allSatisfy { $0 == habits[0] }
    for (source, habits) in zip(sources, habits).prefix(isUniform ? 1 : Self.mostListed) {
      for (key, value) in Mapping.settings(for: habits) { set(isUniform ? key : "\(source.file):\(key)", to: value) }
    }
    for (name, field) in schema.conventions.aliases.sorted(by: { $0.key < $1.key }) {
      set(Mapping.aliasPrefix + name, to: field)
    }
  }

  private mutating func comment(_ text: String) { lines.append("# " + text.printable) }

  private mutating func set(_ key: String, to value: String) { lines.append("\(key)=\(value.printable)") }

  /// Sets a key to a list, unless that is empty.
  private mutating func set(_ key: String, to names: [String]) {
    if !names.isEmpty { set(key, to: names.map(ExpressionParser.protecting).joined(separator: "|")) }
  }

  private func names(ofTables tables: [Int]) -> [String] { tables.compactMap { schema.notes.usedTables[$0]?.name } }

  /// The names of a kind's tables, each once.
  private func tableNames(of kind: Node.Kind) -> [String] {
    if schema.notes.wholeFileKinds.contains(kind), !schema.layout.tables[kind].isEmpty { return ["*"] }
    return names(ofTables: schema.layout.tables[kind]).distinct()
  }

  private mutating func describeReading() {
    let notes = schema.notes
    for (document, headers) in zip(notes.documents, notes.headers).prefix(Self.mostListed) {
      var facts = [document.syntax.name] + (document.isCompressed ? ["gzip"] : [])
      if !document.syntax.isBinary { facts.append("encoding=\(document.encoding)") }
      if case .separated(let byte) = document.syntax { facts.append("separator=\(Mapping.name(ofSeparator: byte))") }
      comment("\(document.input.name): " + (facts + headers.map { "header=\($0)" }).joined(separator: ", "))
    }
    if let dialect = schema.dialect { comment("The fields are those of \(dialect).") }
    for table in Set(schema.layout.auxiliaryTables).sorted().compactMap({ notes.usedTables[$0] }) {
      comment("Table that adds to the records: \(table.name), \(Wording.count(table.rows, "row"))")
    }
    for table in notes.unusedTables { comment("Table not used: \(table.name), \(Wording.count(table.rows, "row"))") }
    for (reason, rows) in Dictionary(grouping: notes.skippedRows, by: \.reason).sorted(by: { $0.key < $1.key }) {
      let places = rows.prefix(Self.mostExamples).map(\.location.description)
      comment("Rows not used (\(reason)): \(Wording.list(places, of: rows.count))")
    }
    if !notes.droppedFields.isEmpty {
      comment("Dropped as secret or binary: \(Wording.list(notes.droppedFields.sorted()))")
    }
  }

  private mutating func describeLayout() {
    let layout = schema.layout
    lines.append("")
    if Node.Kind.both.allSatisfy({ tableNames(of: $0).count <= Self.mostListed }) {
      comment("Only the tables and roles below are used. Without this line, any others are detected.")
      set("detection", to: "off")
    }
    set("kind", to: layout.rowKinds.columns)
    for kind in Node.Kind.both { set(kind.mappingName + ".kinds", to: layout.rowKinds.values[kind].sorted()) }
    set("kind.unused", to: layout.rowKinds.unusedValues.sorted())
    set("fill", to: layout.filledColumns)
    set("bands", to: layout.bandColumn.map { [$0] } ?? [])
    set("marks", to: layout.markColumns)
    set("edges", to: layout.edgeColumns)
    for kind in Node.Kind.both {
      if let column = layout.listed[kind] { set(kind.mappingName + ".listed", to: [column]) }
    }
    if let column = layout.embeddedUnitKey { set("departments.embedded", to: [column]) }
  }

  private mutating func describeTables(of records: RecordSet, derivedCount: Int) {
    let tables = schema.layout.tables[records.kind].compactMap { schema.notes.usedTables[$0] }
    let examples = tables.prefix(Self.mostExamples).map { "\($0.name) (\(Wording.count($0.rows, "row")))" }
    var summary = "\(records.kind == .person ? "People" : "Departments"): \(Wording.count(records.count, "record"))"
    if !tables.isEmpty { summary += " from \(Wording.list(examples, of: tables.count))" }
    if derivedCount > 0 { summary += ", and \(Wording.number(derivedCount)) known only by name" }
    lines.append("")
    comment(summary)
    guard records.count > 0, !schema.isExact else { return }
    let names = tableNames(of: records.kind)
    if names.count <= Self.mostListed { set(records.kind.mappingName, to: names) }
    if records.containers.contains(where: { $0 != nil }) { comment("Nested records are placed by their nesting.") }
  }

  private mutating func describeAdditions(to kind: Node.Kind) {
    let layout = schema.layout
    set(kind.mappingName + ".join", to: names(ofTables: layout.joins[kind].map(\.table)))
    set(kind.mappingName + ".join.column", to: layout.joins[kind].map(\.column))
    set(kind.mappingName + ".join.key", to: layout.joins[kind].map(\.key))
    guard kind == .person else {
      set("departments.tiers", to: names(ofTables: layout.tiers.map(\.table)))
      set("departments.tiers.key", to: layout.tiers.map(\.key))
      set("departments.tiers.column", to: layout.tiers.map(\.link))
      return
    }

    set("posts", to: names(ofTables: layout.posts?.tables ?? []))
    if let link = layout.posts?.link {
      set("posts.column", to: [link.column])
      set("posts.key", to: [link.key])
    }
  }

  private mutating func describeRoles(of records: RecordSet, tallies: [Role: ReferenceStep.Tally]) {
    let roles = schema.roles[records.kind]
    for role in Role.all(for: records.kind) {
      let key = role.key(for: records.kind)
      guard let assignment = roles[role] else {
        // These would be looked for again, even with detection off.
        if records.kind == .person, schema.mappedEmployment.contains(role) { set(key, to: "") }
        continue
      }
      describe(assignment.grounds)
      if let tally = tallies[role] {
        let total = Wording.count(tally.resolved + tally.unresolved, "reference")
        comment("\(Wording.number(tally.resolved)) of \(total) resolved")
      }
      let byFile = schema.fileSettings.filter { Mapping.split($0.key).key == key }
      for setting in byFile { set(setting.key, to: setting.value) }
      if byFile.isEmpty { set(key, to: assignment.expression.text(among: records.columns)) }
      describeOptions(of: assignment, role: role, key: key)
    }
    for (key, _) in StatusWords.keys where records.kind == .person { set(key, to: schema.statusWords.given[key] ?? []) }
    let kindColumns = schema.layout.rowKinds.columns
    let used = roles.usedColumns.union(roles.absorbedColumns)
    let others = records.columns.enumerated().filter {
      !used.contains($0) && !$1.isEmpty && !kindColumns.contains($1.name)
    }
    guard !others.isEmpty else { return }
    let names = others.prefix(Self.mostListed).map(\.element.name)
    comment("Columns with no role, kept as fields: \(Wording.list(names, most: Self.mostListed, of: others.count))")
  }

  private mutating func describeOptions(of assignment: Assignment, role: Role, key: String) {
    if let target = assignment.key { set(key + ".key", to: target.name) }
    if role.takesSeparator, assignment.separator != nil || assignment.key == nil {
      set(key + ".separator", to: assignment.separator.map(Mapping.name(ofPathSeparator:)) ?? "none")
    }
    if assignment.listSeparator != Assignment.usualListSeparator {
      set(key + ".list", to: Mapping.name(ofSeparator: assignment.listSeparator))
    }
    if assignment.isChain { set(key + ".take", to: "last") }
    if assignment.endsWithParent { set(key + ".end", to: "parent") }
    if role == .left, schema.conventions.leavingIsDayAfter { set(key + ".is", to: "day-after") }
  }

  /// A heading that plainly says what its column is needs no comment.
  private mutating func describe(_ grounds: Grounds) {
    let fit = "\(Int((grounds.score * 100).rounded()))% fit"
    var parts: [String] =
      switch grounds.reason {
      case .given, .heading: []
      case .headingAndValues: ["By a part of its heading and its values (\(fit))."]
      case .values: ["By its values alone (\(fit))."]
      }
    if let runnerUp = grounds.runnerUp { parts.append("The next best is \(runnerUp).") }
    if !parts.isEmpty { comment(parts.joined(separator: " ")) }
  }
}
