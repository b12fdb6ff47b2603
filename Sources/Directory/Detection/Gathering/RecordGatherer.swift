/// Puts the rows of the tables in use into one set of records for each kind, as a layout says.
struct RecordGatherer {
  private(set) var named: NamedTables
  private(set) var layout: TableLayout
  private(set) var records = ByKind { RecordSet(kind: $0, tables: []) }
  /// What is known of the columns that were made or brought in here, by name.
  private(set) var meanings = ByKind<[String: HeadingMeaning]> { _ in [:] }
  private(set) var skippedRows: [ReadingNotes.SkippedRow] = []
  private(set) var problems: [Problem] = []
  /// Whether any table had rows of both kinds.
  private(set) var isSplit = false

  /// The column for a sheet's row outline levels.
  static let outlineColumn = "#outline"

  /// Brings the fields of nested objects into the tables in use.
  init(_ named: consuming NamedTables, layout: TableLayout) throws {
    self.named = named
    self.layout = layout
    let used = Set(layout.kinds.keys).union(layout.auxiliaryTables)
    let heads = layout.tables.people.filter { index in
      let table = self.named.tables[index]
      let isInDepartment = table.parent.map(layout.tables.departments.contains) == true
      return isInDepartment && [.manager, .head].contains(HeadingMeaning.subject(ofTable: table.name))
    }
    try NestedFields.flatten(&self.named.tables, into: used, heads: heads, text: self.named.text)
  }

  mutating func gather(plannedJoins: [PlannedJoin]) throws {
    var kinds = layout.kinds
    for table in kinds.keys.sorted() {
      if let bands = layout.bandColumn { try Bands.lift(from: &named.tables[table], in: bands, text: &named.text) }
      if !layout.markColumns.isEmpty {
        try Marks.gather(layout.markColumns, in: &named.tables[table], text: &named.text)
        for name in layout.markColumns { meanings.people[name] = .other }
      }
    }
    try SheetNames.add(to: layout.tables.people, in: &named)
    try MonthSheets(among: layout.tables.people, in: named)?.addDays(to: &named)
    var leavers = LeaverStep()
    try leavers.apply(to: &named, layout: layout)
    skippedRows += leavers.skippedRows
    for kind in Node.Kind.both {
      if let column = layout.listed[kind] { addListed(kind, from: column, kinds: &kinds) }
    }
    if let key = layout.embeddedUnitKey { addEmbeddedUnits(by: key, kinds: &kinds) }
    if !layout.tiers.isEmpty {
      meanings = try TierStep(tiers: layout.tiers, people: layout.tables.people).apply(to: &named)
    }
    for (table, kind) in kinds.sorted(by: { $0.key < $1.key }) {
      meanings[kind].merge(named.tables[table].declaredMeanings) { known, _ in known }
    }
    let posts = layout.posts.map(PostStep.init)
    for table in try posts?.prepare(&named, people: layout.tables.people) ?? [] { kinds[table] = .person }
    let places = try split(kinds)
    posts?.mergeHolders(in: &records, places: places)
    for kind in Node.Kind.both {
      if records[kind].count == 0 { layout.joins[kind] = [] }
      for join in layout.joins[kind] {
        let known = plannedJoins.first { $0.kind == kind && $0.join == join }?.meanings ?? [:]
        let step = JoinStep(join, in: named, otherKeys: otherKeys(of: join, than: kind))
        let added = try step.apply(to: &records[kind], problems: &problems)
        for (own, name) in added { meanings[kind][name] = known[own] ?? meaning(ofJoined: own) }
      }
      FilledColumns.fill(layout.filledColumns, in: &records[kind])
      let ends = try EdgeList.complete(&records[kind], ends: layout.edgeColumns, text: named.text)
      meanings[kind].merge(ends) { _, end in end }
    }
  }

  /// The keys of the other kind, where one table of links serves both.
  private func otherKeys(of join: TableLayout.Join, than kind: Node.Kind) -> (column: Column, count: Int)? {
    let other = kind == .person ? Node.Kind.department : .person
    return records[other].columns.first { $0.name == join.key }.map { ($0, records[other].count) }
  }

  /// A joined table's own id is not the records'.
  private func meaning(ofJoined own: String) -> HeadingMeaning? {
    let meaning = HeadingMeaning(heading: own)
    return meaning?.subject == nil && meaning?.attribute == .id ? .other : meaning
  }

  /// Makes a table of the names that departments list.
  private mutating func addListed(_ kind: Node.Kind, from name: String, kinds: inout [Int: Node.Kind]) {
    for index in layout.tables.departments {
      guard let position = named.tables[index].columns.index(named: name) else { continue }
      let column = named.tables[index].columns.remove(at: position)
      let table = named.tables[index]
      let cells = (0..<table.count).flatMap { row in column.values(row).map { (row: row, value: $0) } }
      kinds[named.tables.count] = kind
      named.tables.append(
        Table(
          name: column.name, source: table.source, parent: index, isList: true,
          lines: cells.map { table.lines[$0.row] },
          containers: cells.map { RowReference(table: Int32(index), row: Int32($0.row)) },
          columns: [Column(name: "name", values: cells.map(\.value))]))
    }
  }

  private mutating func addEmbeddedUnits(by key: String, kinds: inout [Int: Node.Kind]) {
    for people in layout.tables.people.map({ named.tables[$0] }) {
      guard let column = people.columns.index(named: key) else { continue }
      kinds[named.tables.count] = .department
      named.tables.append(EmbeddedUnits.table(from: people, key: people.columns[column], text: named.text))
    }
  }

  /// Sorts the rows by kind, and returns the record that each row of each table became, if any record is nested.
  private mutating func split(_ kinds: [Int: Node.Kind]) throws -> [Int: [RecordSet.Reference?]] {
    let isNested = kinds.keys.contains { !named.tables[$0].containers.isEmpty }
    var parts = ByKind<[Table]> { _ in [] }
    var counts = ByKind<Int32> { _ in 0 }
    var places: [Int: [RecordSet.Reference?]] = [:]
    let listed = layout.tables
    let hasDerivedRecords = layout.embeddedUnitKey != nil || layout.listed.people != nil
    let mayMix = !layout.rowKinds.columns.isEmpty || listed.people.contains(where: listed.departments.contains)
    let containers = Dictionary(grouping: mayMix ? kinds.keys.flatMap { named.tables[$0].containers } : [], by: \.table)
    layout.tables = ByKind { _ in [] }
    for (index, kind) in kinds.ranked(by: { Double($0.key) }) {
      var table = named.take(table: index)
      try addOutlineLevels(to: &table)
      // Records that are made from a table's columns have that table's name in a mapping, but not its rows.
      let isListedTwice = listed.people.contains(index) && listed.departments.contains(index) && !hasDerivedRecords
      let splitter = RowSplitter(table, kind: kind, isMixed: isListedTwice, rowKinds: layout.rowKinds, in: named) {
        RowJudge(
          of: table, containing: Set(containers[Int32(index), default: []].map { Int($0.row) }), text: named.text)
      }
      skippedRows += splitter?.skippedRows ?? []
      var place = [RecordSet.Reference?](repeating: nil, count: isNested ? table.count : 0)
      for part in splitter == nil ? [kind] : [Node.Kind.department, .person] {
        let split = splitter?.rows(of: part)
        let newRows = split?.newRows
        let count = split?.count ?? table.count
        guard count > 0 || splitter == nil else { continue }
        for row in place.indices where newRows?[row] != -1 {
          place[row] = RecordSet.Reference(kind: part, row: counts[part] + (newRows?[row] ?? Int32(row)))
        }
        counts[part] += Int32(count)
        if listed.people.contains(index) || listed.departments.contains(index) { layout.tables[part].append(index) }
        guard let newRows, count < table.count else {
          parts[part].append(table)
          continue
        }
        isSplit = true
        // The people come last and are the most, so they keep the table itself.
        if part == .person { table.select(newRows) }
        parts[part].append(part == .person ? table : table.selecting(newRows))
      }
      places[index] = place
    }
    for kind in Node.Kind.both {
      records[kind] = RecordSet(kind: kind, tables: parts[kind])
      guard isNested else { continue }
      records[kind].containers = parts[kind].flatMap { table in
        (0..<table.count).map { row -> RecordSet.Reference? in
          guard !table.containers.isEmpty else { return nil }
          return places[Int(table.containers[row].table)]?[Int(table.containers[row].row)]
        }
      }
    }
    return places
  }

  private mutating func addOutlineLevels(to table: inout Table) throws {
    guard !table.outlineLevels.isEmpty else { return }
    var new = TextBuilder(after: named.text)
    let levels = try table.outlineLevels.map { try new.add(String($0)) }
    named.text.append(new)
    table.columns.append(Column(name: Self.outlineColumn, values: levels))
  }
}
