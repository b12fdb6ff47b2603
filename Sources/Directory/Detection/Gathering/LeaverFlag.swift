/// Gives a flag to leavers whose own rows do not say that they have left.
enum LeaverFlag {
  static let column = "#leaver"

  /// Looks at the tables of people and those joined to them. A list of leavers that is read alone is shown as it is.
  static func add(to named: inout NamedTables, layout: TableLayout) throws {
    let hasOthers = !layout.tables.people.allSatisfy(named.isOfLeavers)
    for index in (layout.tables.people + layout.joins.people.map(\.table)).distinct() {
      if hasOthers, named.isOfLeavers(index) {
        try add(to: &named.tables[index], text: &named.text)
      } else if let active = yesOrBlank(in: named.tables[index], text: named.text) {
        try add(to: &named.tables[index], except: active, text: &named.text)
      }
    }
  }

  /// Flags the rows that are blank in `active`. One with a leaving date needs no flag, and may be an earlier spell's.
  static func add(to table: inout Table, except active: Column = Column(), text: inout FrozenText) throws {
    let dates = table.columns.filter { HeadingCore($0.name).is(.left) }
    var builder = TextBuilder(after: text)
    let yes = try builder.add("yes")
    text.append(builder)
    var flags = Column(name: column)
    for row in 0..<table.count where active[row].isEmpty {
      if dates.allSatisfy({ NearMiss.isMarker(text[$0[row]]) }) { flags.put(yes, row: row) }
    }
    flags.finish()
    table.columns.removeAll { $0.name == column }
    if !flags.isEmpty { table.columns.append(flags) }
  }

  /// A Workday report's `Active Status` is `Yes`, or else blank.
  private static func yesOrBlank(in table: Table, text: FrozenText) -> Column? {
    guard table.isGrid, let active = table.columns.first(where: { $0.name.matchKey == "activestatus" }) else {
      return nil
    }
    var isAlwaysYes = !active.isEmpty
    active.forEachValue { _, value in isAlwaysYes = isAlwaysYes && text[value].equals(ignoringCase: "yes") }
    return isAlwaysYes ? active : nil
  }
}
