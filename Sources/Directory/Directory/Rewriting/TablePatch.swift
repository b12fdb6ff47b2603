/// The cells and rows of one table of a file in which a planned directory differs from the file's own.
struct TablePatch {
  /// A row's new values, by the place of their columns, from 0.
  typealias Cells = [Int: Bytes]

  /// The rows of records, by their lines.
  let lines: [Int]
  private(set) var changed: [Int: Cells] = [:]
  private(set) var removedLines: [Int] = []
  /// They go after the last record.
  private(set) var added: [Cells] = []
  /// The heading of each place.
  private(set) var names: [Int: String] = [:]
  /// The places of the columns that only say again what a link says, as `Manager Name` does.
  private(set) var repeatingPlaces: Set<Int> = []
  /// The places of the columns that have a role.
  private(set) var decidingPlaces: Set<Int> = []
  let sheet: String?

  /// How many rows above the records may be the one of headings.
  static let mostHeadingRows = 20

  var isEmpty: Bool { changed.isEmpty && removedLines.isEmpty && added.isEmpty }

  /// One for each kind of record on each sheet.
  ///
  /// - Parameter rowsAbove: The texts of the rows above a line of a sheet, nearest first.
  static func all(
    from old: Organization, to planned: Organization, rowsAbove: (_ sheet: String?, _ line: Int) -> [[String]]
  ) throws -> [TablePatch] {
    let store = old.store
    let records = Node.Kind.both.map { store.nodes(of: $0).prefix(store.table(of: $0).recordedCount) }
    let firstLines = Dictionary(records.joined().map { (store.origin($0).source, Int(store.origin($0).line)) }) {
      min($0, $1)
    }
    return try zip(Node.Kind.both, records).flatMap { kind, nodes in
      let roster = store.sourceForNewcomers(of: kind)
      return try Dictionary(grouping: nodes) { store.origin($0).source }.sorted { $0.key < $1.key }.map { source, own in
        try TablePatch(
          of: own, takingNewcomers: source == roster, from: old, to: planned,
          headings: rowsAbove(store.sources[Int(source)].sheet, firstLines[source] ?? 1))
      }
    }
  }

  private init(
    of nodes: [Int], takingNewcomers: Bool, from source: Organization, to planned: Organization, headings: [[String]]
  ) throws {
    let (old, new) = (source.store, planned.store)
    let kind = old.kind(nodes[0])
    let (before, after) = (old.table(of: kind), new.table(of: kind))
    let successors = planned.lineage?.successors ?? []
    let places = Self.places(of: before.fields.map(\.name), among: headings)
    lines = nodes.map { Int(old.origin($0).line) }
    sheet = old.location(nodes[0]).sheet
    describe(places, of: before, roles: source.form.roles[kind])
    func cells(ofRow row: Int, where isWanted: (Int) -> Bool) throws -> Cells {
      var cells: Cells = [:]
      for column in after.fields.indices where isWanted(column) {
        guard let place = places[column] else {
          throw Plan.refusal("the column \(after.fields[column].name) cannot be found in it")
        }
        cells[place] = new.arena[after.fields[column][row]]
      }
      return cells
    }

    let firstNode = old.nodes(of: kind).lowerBound
    for (node, line) in zip(nodes, lines) {
      guard successors[node] >= 0 else {
        removedLines.append(line)
        continue
      }
      let newRow = Int(successors[node]) - new.nodes(of: kind).lowerBound
      let own = try cells(ofRow: newRow) {
        old.arena[before.fields[$0][node - firstNode]] != new.arena[after.fields[$0][newRow]]
      }
      if !own.isEmpty { changed[line] = own }
    }
    guard takingNewcomers else { return }
    let keptCount = successors[firstNode...].prefix(before.recordedCount).count { $0 >= 0 }
    // In a table of both kinds, a column says which a row is.
    let kindPlaces = places.filter {
      old.departments.recordedCount > 0 && ["kind", "type"].contains(before.fields[$0.key].name.matchKey)
    }
    added = try (keptCount..<after.recordedCount).map { row in
      var own = try cells(ofRow: row) { !after.fields[$0][row].isEmpty }
      for (column, place) in kindPlaces where own[place] == nil {
        own[place] = old.arena[before.fields[column][before.recordedCount - 1]]
      }
      return own
    }
  }

  private mutating func describe(_ places: [Int: Int], of table: NodeTable, roles: RoleSchema) {
    let aboutLinks = Set(roles.columnsAboutLinks.values.joined())
    for (column, place) in places {
      names[place] = table.fields[column].name
      if roles.usedColumns.contains(column) {
        decidingPlaces.insert(place)
      } else if aboutLinks.contains(column) {
        repeatingPlaces.insert(place)
      }
    }
  }

  /// The place of each of these columns, by its index: under its heading, or else by its number.
  private static func places(of names: [String], among rows: [[String]]) -> [Int: Int] {
    let keys = names.map(\.matchKey)
    let wanted = Set(keys)
    let candidates = rows.map { $0.map(\.matchKey) }
    let headings = candidates.max { $0.count(where: wanted.contains) < $1.count(where: wanted.contains) } ?? []
    var open = Dictionary(grouping: headings.indices.reversed()) { headings[$0] }
    var places: [Int: Int] = [:]
    for (index, key) in keys.enumerated() {
      places[index] =
        open[key]?.popLast() ?? Int(key).flatMap { (1...Limit.gridColumns.maximum).contains($0) ? $0 - 1 : nil }
    }
    return places
  }
}

extension Store {
  /// The sheet that a plan adds its records to: the last, but never one of nothing but leavers.
  func sourceForNewcomers(of kind: Node.Kind) -> Int32? {
    let recorded = nodes(of: kind).prefix(table(of: kind).recordedCount)
    return (recorded.last(where: isEmployed) ?? recorded.last).map { origin($0).source }
  }
}
