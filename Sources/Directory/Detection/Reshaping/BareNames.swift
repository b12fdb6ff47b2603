/// Makes records of the names that stand among records. Whoever writes a tree by hand gives a leaf no more than its name:
/// `reports: [{name: Bo Ek, title: Lead}, Cy Oz]`.
enum BareNames {
  static func adopt(in named: inout NamedTables) {
    let children = named.children
    for owner in named.tables.indices where !named.tables[owner].isGrid && named.tables[owner].declaration == nil {
      let hosts = children[owner] + (named.tables[owner].parent == nil ? [] : [owner])
      for host in hosts where named.tables[host].isList {
        let key = named.tables[host].name
        guard let column = named.tables[owner].columns.firstIndex(where: { $0.name == key }),
          [.reports, .children, .members].contains(HeadingMeaning.subject(ofTable: key)),
          let name = nameColumn(of: named.tables[host]), areNew(named.tables[owner].columns[column], in: named)
        else { continue }
        let values = named.tables[owner].columns[column]
        named.tables[owner].columns[column] = Column(name: key)
        add(values, of: owner, to: host, as: name, in: &named.tables)
      }
    }
  }

  private static func nameColumn(of table: Table) -> Int? {
    table.columns.firstIndex {
      HeadingMeaning(heading: $0.name).map { $0.isOwn && $0.isNaming && !$0.isPartial } == true
    }
  }

  /// Whether they are words that no record goes by, and so no references.
  private static func areNew(_ values: Column, in named: NamedTables) -> Bool {
    var words = TextSet()
    values.forEachValue { _ = words.insert(named.text[$1]) }
    guard words.count > 0, (0..<words.count).allSatisfy({ ValueShape(words[$0]) == .text }) else { return false }
    var isKnown = false
    for column in named.tables.lazy.flatMap(\.columns) where column.name != values.name {
      column.forEachValue { isKnown = isKnown || words.find(named.text[$1]) != nil }
    }
    return !isKnown
  }

  private static func add(_ values: Column, of owner: Int, to host: Int, as name: Int, in tables: inout [Table]) {
    var names = Column(name: tables[host].columns[name].name)
    tables[host].columns[name].forEachValue { names.put($1, row: $0) }
    values.forEachValue { row, value in
      names.put(value, row: tables[host].count)
      tables[host].lines.append(tables[owner].lines[row])
      tables[host].containers.append(RowReference(table: Int32(owner), row: Int32(row)))
    }
    names.finish()
    tables[host].columns[name] = names
  }
}
