/// A directory under a name, to be set beside others: today's, or what a plan makes of it.
package struct Scenario {
  package let name: String
  package let organization: Organization

  /// The field whose values are the scenarios' names.
  package static let key = "scenario"

  package init(name: String, organization: Organization) {
    self.name = name
    self.organization = organization
  }

  /// Today's selection as it reads here, where its root may have another name. It is nil if the root is gone.
  package func selection(like selection: Selection, of today: Scenario) throws -> Selection? {
    guard name != today.name, let root = try today.organization.start(of: selection).root else { return selection }
    guard let successor = organization.lineage?.successors[root.index], successor >= 0 else { return nil }
    var own = selection
    own.rootNode = organization.store.node(Int(successor))
    let hierarchy = try organization.start(of: own).hierarchy
    return organization.store.view(hierarchy).forest.items.contains(successor) ? own : nil
  }
}

extension PivotTable {
  /// The same question of each scenario, in one table. Unless it names `scenario`, that is its column field, or else its
  /// first row field. No total is taken across scenarios.
  package init(
    comparing scenarios: [Scenario], selection: Selection, rows: [String], columns: String?, values: [Measure]
  ) throws {
    func isKey(_ field: String) -> Bool { field.matchKey == Scenario.key }
    let askedPlace = rows.firstIndex(where: isKey)
    let isColumns = askedPlace == nil && columns.map(isKey) != false
    let place = isColumns ? nil : askedPlace ?? 0
    let ownRows = rows.filter { !isKey($0) }
    let ownColumns = columns.flatMap { isKey($0) ? nil : $0 }
    let tables = try scenarios.map { scenario in
      try scenario.selection(like: selection, of: scenarios[0]).map {
        try PivotTable(
          grouping: scenario.organization, selection: $0, rows: ownRows, columns: ownColumns, values: values)
      }
    }
    let groups = Self.merged(tables.compactMap { $0?.rowKeys })
    let lines = Self.lines(of: groups, scenarioCount: scenarios.count, at: place)

    measures = values
    notes = tables.flatMap { $0?.notes ?? [] }.distinct()
    scenarioAxis = isColumns ? .columns : .rows
    rowFields = ownRows.inserting(Scenario.key, at: place)
    columnField = isColumns ? Scenario.key : ownColumns
    rowKeys = lines.map { groups[$0.group].inserting(scenarios[$0.scenario].name, at: place) }
    let columnKeys = isColumns ? scenarios.map(\.name) : Self.merged(tables.compactMap { $0?.columnKeys })
    self.columnKeys = columnKeys
    try Limit.pivotCells.check(lines.count * columnKeys.count)
    let grid = PivotGrid(
      rowCount: lines.count, columnCount: columnField == nil ? 1 : columnKeys.count, hasColumns: columnField != nil)
    self.grid = grid

    let rowNumbers = tables.map { Dictionary(zip($0?.rowKeys ?? [], 0...)) { first, _ in first } }
    let cells = (0..<grid.count).map { place -> [Value] in
      let (row, column) = grid.position(of: place)
      guard let scenario = isColumns ? column : row.map({ lines[$0].scenario }) else {
        return values.map { _ in Value() }
      }
      let ownRow = row.map { rowNumbers[scenario][groups[lines[$0].group]] }
      let ownColumn = (ownColumns == nil ? nil : column).map {
        tables[scenario]?.columnKeys.firstIndex(of: columnKeys[$0])
      }
      // A group that a scenario does not have is empty there.
      guard let table = tables[scenario], ownRow != .some(nil), ownColumn != .some(nil) else {
        return values.map { Value(number: $0.addsUp ? 0 : nil) }
      }
      return table.values(row: ownRow ?? nil, column: ownColumn ?? nil)
    }
    figures = values.indices.map { measure in cells.map { $0[measure] } }
  }

  /// The keys of all the lists. One that the first lacks follows the key that it follows in its own.
  private static func merged<Key: Hashable>(_ lists: [[Key]]) -> [Key] {
    lists.reduce([]) { known, list in
      let isKnown = Set(known)
      var followers: [Key?: [Key]] = [:]
      var latest: Key?
      for key in list {
        if isKnown.contains(key) { latest = key } else { followers[latest, default: []].append(key) }
      }
      return (followers[nil] ?? []) + known.flatMap { [$0] + (followers[$0] ?? []) }
    }
  }

  /// The table's rows, in the order of their keys when the scenario stands at this place among those.
  private static func lines(of groups: [[String]], scenarioCount: Int, at place: Int?) -> [(group: Int, scenario: Int)]
  {
    guard let place else { return groups.indices.map { ($0, 0) } }
    let sharing = Dictionary(grouping: groups.indices) { groups[$0].prefix(place) }
    return groups.map { $0.prefix(place) }.distinct().flatMap { start in
      (0..<scenarioCount).flatMap { scenario in (sharing[start] ?? []).map { ($0, scenario) } }
    }
  }
}

extension [String] {
  fileprivate func inserting(_ text: String, at place: Int?) -> [String] {
    place.map { Array(self[..<$0]) + [text] + self[$0...] } ?? self
  }
}
