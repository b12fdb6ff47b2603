/// Gathers the objects whose keys are data into one table, with the key as a column.
///
/// In `{"u1": {…}, "u2": {…}}` the keys are ids, in `{"Sales": […], "Ops": […]}` groups, and in
/// `{"Sales": {"North": ["Ana"]}}` the names of departments.
struct KeyedObjects {
  /// The column for keys that cannot serve as ids.
  static let keyColumn = "#key"

  private var tables: [Table]
  private var children: [[Int]]
  private var text: FrozenText
  /// Where the rows of each table that was merged into another went.
  private var moves: [Int: RowReference] = [:]
  private var aliases: [String: Int] = [:]
  /// The tables that were gathered from keys, and those inside them.
  private var keyed: Set<Int> = []
  private var inside: Set<Int> = []

  static func gather(in named: inout NamedTables) throws {
    guard
      named.documents.contains(where: { $0.tables.contains { !named.tables[$0].isGrid && !named.tables[$0].isList } })
    else { return }
    var objects = KeyedObjects(tables: named.tables, children: named.children, text: named.text)
    var pending = named.tables.indices.filter { named.tables[$0].parent == nil }
    while let parent = pending.popLast() {
      try objects.gather(in: parent)
      pending += objects.children[parent]
    }
    if !objects.keyed.isEmpty { objects.renumber(into: &named) }
  }

  private init(tables: [Table], children: [[Int]], text: FrozenText) {
    self.tables = tables
    self.children = children
    self.text = text
  }

  private mutating func gather(in parent: Int) throws {
    let isAmongKeys = keyed.contains(parent) || inside.contains(parent)
    if isAmongKeys { mergeNamesakes(in: parent) }
    let keys = DataKeys(in: parent, of: tables, children: children, isAmongKeys: isAmongKeys, text: text)
    var records = keys.objects
    for index in records { try addKey(to: index, as: Self.keyColumn) }
    if isAmongKeys || !records.isEmpty {
      // Among departments named by their keys, a list is one more of them.
      records += try keys.lists.map { try wrap(list: $0, in: parent) }
    } else if !keys.lists.isEmpty {
      for index in keys.lists { try addKey(to: index, as: "group") }
      try flagLeavers(among: keys.lists)
      mergeKeyed(keys.lists, in: parent)
    }
    records += try makeRecords(ofColumns: keys.columns, in: parent)
    if !records.isEmpty { mergeKeyed(records.ranked { Double(tables[$0].lines[0]) }, in: parent) }
    if isAmongKeys { inside.formUnion(children[parent]) }
  }

  /// Records that were merged each brought their own table of `members` or `address`.
  private mutating func mergeNamesakes(in parent: Int) {
    let groups = Dictionary(grouping: children[parent]) { tables[$0].name }
    children[parent] = children[parent].filter { groups[tables[$0].name]?.first == $0 }
    for group in groups.values where group.count > 1 { merge(group) }
  }

  private mutating func mergeKeyed(_ group: [Int], in parent: Int) {
    let members = Set(group)
    // A key that deeper objects use again stands for the outermost.
    let keys = group.map { tables[$0].name.lowercased() }
    for key in keys where !key.isEmpty && aliases[key] == nil { aliases[key] = group[0] }
    children[parent] = children[parent].filter { !members.contains($0) } + [group[0]]
    merge(group)
    tables[group[0]].name = ""
    tables[group[0]].isList = true
    keyed.insert(group[0])
  }

  /// Moves the rows of the later tables, and the tables inside them, into the first.
  private mutating func merge(_ group: [Int]) {
    var merged = tables[group[0]]
    var merger = ColumnMerger()
    for column in merged.columns { merger.add(column, as: column.name) { $0 } }
    for index in group.dropFirst() {
      let start = merged.count
      moves[index] = RowReference(table: Int32(group[0]), row: Int32(start))
      for column in tables[index].columns { merger.add(column, as: column.name) { start + $0 } }
      merged.lines += tables[index].lines
      merged.containers += tables[index].containers
      merged.isList = merged.isList || tables[index].isList
      children[group[0]] += children[index]
    }
    merged.columns = merger.finish()
    tables[group[0]] = merged
  }

  private mutating func addKey(to index: Int, as name: String) throws {
    try tables[index].addColumn(name, allHolding: tables[index].name, text: &text)
  }

  /// Once the lists are one, nothing else tells `alumni` from `current`.
  private mutating func flagLeavers(among lists: [Int]) throws {
    let leavers = lists.filter { LeaverListName.matches(tables[$0].name) }
    guard leavers.count < lists.count else { return }
    for index in leavers { try LeaverStep.flag(&tables[index], text: &text) }
  }

  /// A record for each key of `{"Sales": [{…}]}`, with the list inside it.
  private mutating func wrap(list: Int, in parent: Int) throws -> Int {
    let table = tables[list]
    let wrapper = tables.count
    let firstRows = table.firstRowsOfContainers
    tables.append(
      Table(
        name: table.name, source: table.source, parent: table.parent, lines: firstRows.map { table.lines[$0] },
        containers: firstRows.map { table.containers[$0] }))
    children.append([list])
    children[parent].removeAll { $0 == list }
    tables[list].name = "children"
    tables[list].containers = table.containers.indices.map { row in
      RowReference(table: Int32(wrapper), row: Int32(firstRows.partitionPoint { $0 > row } - 1))
    }
    try addKey(to: wrapper, as: Self.keyColumn)
    return wrapper
  }

  /// A record for each plain value among keys: a name in `{"01": "Looms"}`, members in `{"Looms": ["Ana", "Bo"]}`.
  private mutating func makeRecords(ofColumns names: Set<String>, in parent: Int) throws -> [Int] {
    let columns = tables[parent].columns.filter { names.contains($0.name) && !$0.isEmpty }
    tables[parent].columns.removeAll { names.contains($0.name) }
    return try columns.map { column in
      var table = Table(name: column.name, source: tables[parent].source, parent: parent)
      let isCode =
        column.name.utf8.contains(where: \.isDigit) || (column.repeats.isEmpty && column.name.withBytes(\.isAcronym))
      var values = Column(name: isCode ? Table.textColumn : "members")
      column.forEachFirstValue { row, _ in
        for value in column.values(row) { values.put(value, row: table.count) }
        table.lines.append(tables[parent].lines[row])
        table.containers.append(RowReference(table: Int32(parent), row: Int32(row)))
      }
      values.finish()
      table.columns = [values]
      tables.append(table)
      children.append([])
      try addKey(to: tables.count - 1, as: Self.keyColumn)
      return tables.count - 1
    }
  }

  /// Keys are ids if no two are the same and the records have none of their own.
  private mutating func promoteKeysToIDs(in order: [Int]) {
    var seen = TextSet()
    var areDistinct = true
    let holders = order.filter { keyed.contains($0) }
    for column in holders.flatMap({ tables[$0].columns }) where column.name == Self.keyColumn {
      column.forEachValue { _, key in if !seen.insert(text[key]).isNew { areDistinct = false } }
    }
    for index in holders where areDistinct {
      let meanings = tables[index].columns.compactMap { HeadingMeaning(heading: $0.name) }
      guard !meanings.contains(where: { $0.attribute == .id && ($0.isOwn || $0.isUnit) && !$0.isPartial }),
        let key = tables[index].columns.firstIndex(where: { $0.name == Self.keyColumn })
      else { continue }
      // Where nothing else names the records, the keys do that too.
      let isNamed = meanings.contains { $0.isOwn && [.name, .fullName, .firstName, .title].contains($0.attribute) }
      if !isNamed { tables[index].columns.append(tables[index].columns[key]) }
      tables[index].columns[key].name = "id"
    }
  }

  /// Numbers the tables that are left, each after the one that it is in.
  private mutating func renumber(into named: inout NamedTables) {
    var order: [Int] = []
    for (number, document) in named.documents.enumerated() {
      let start = order.count
      var pending = Array(document.tables.filter { named.tables[$0].parent == nil }.reversed())
      while let index = pending.popLast() {
        order.append(index)
        for child in children[index] { tables[child].parent = index }
        pending += children[index].reversed()
      }
      named.documents[number].tables = start..<order.count
      promoteKeysToIDs(in: Array(order[start...]))
    }
    let newIndices = Dictionary(uniqueKeysWithValues: order.enumerated().map { ($1, $0) })
    func renumbered(_ reference: RowReference) -> RowReference {
      var current = reference
      while let move = moves[Int(current.table)] {
        current = RowReference(table: move.table, row: move.row + current.row)
      }
      return newIndices[Int(current.table)].map { RowReference(table: Int32($0), row: current.row) } ?? .nowhere
    }
    named.tables = order.map { index in
      var table = tables[index]
      table.parent = table.parent.flatMap { newIndices[$0] }
      table.containers = table.containers.map(renumbered)
      return table
    }
    named.aliases = aliases.compactMapValues { newIndices[$0] }
    named.text = text
  }
}
