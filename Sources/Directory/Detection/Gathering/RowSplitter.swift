/// Says of each row of a table whether it is a person, a department or neither, by the values that a layout lists.
struct RowSplitter {
  private enum RowKind: UInt8 { case person, department, unused, unknown }

  private var verdicts: [RowKind]
  private(set) var skippedRows: [ReadingNotes.SkippedRow] = []

  /// The types of a distinguished name's first component that make an entry a container.
  private static let containerTypes: [StaticString] = ["ou", "o", "dc", "c", "l"]

  /// Returns nil if all rows are of one kind. `isMixed` says that the table is known to hold both.
  init?(
    _ table: Table, kind: Node.Kind, isMixed: Bool, rowKinds: TableLayout.RowKinds, in named: NamedTables,
    judge: () -> RowJudge
  ) {
    let columns = rowKinds.columns.compactMap { table.columns.index(named: $0) }.map { table.columns[$0] }
    let isLDIF = named.isLDIF(table)
    guard !columns.isEmpty || isLDIF || isMixed else { return nil }
    verdicts = [RowKind](repeating: .unknown, count: table.count)
    for column in columns { read(column, rowKinds: rowKinds, text: named.text) }
    if verdicts.contains(.unknown) {
      let own = kind == .person ? RowKind.person : .department
      let other = kind == .person ? RowKind.department : .person
      if isLDIF {
        settleEntries(in: table, classes: columns.first ?? Column(), text: named.text)
      } else if isMixed || verdicts.contains(other) {
        let judge = judge()
        for row in verdicts.indices where verdicts[row] == .unknown {
          verdicts[row] = judge.kind(ofRow: row) == .person ? .person : .department
        }
      } else {
        verdicts = verdicts.map { $0 == .unknown ? own : $0 }
      }
    }
    skippedRows = verdicts.indices.filter { verdicts[$0] == .unused }.map { row in
      let place = named.sources[table.source].at(line: Int(table.lines[row]))
      return ReadingNotes.SkippedRow(location: place, reason: "neither a person nor a department")
    }
  }

  /// Each row's place among the rows of a kind, or -1, and the number of those.
  func rows(of kind: Node.Kind) -> (newRows: [Int32], count: Int) {
    let wanted = kind == .person ? RowKind.person : .department
    var count: Int32 = 0
    let newRows = verdicts.map { verdict -> Int32 in
      guard verdict == wanted else { return -1 }
      count += 1
      return count - 1
    }
    return (newRows, Int(count))
  }

  private mutating func read(_ column: Column, rowKinds: TableLayout.RowKinds, text: FrozenText) {
    let lists: [(values: Set<String>, verdict: RowKind)] = [
      (rowKinds.unusedValues, .unused), (rowKinds.values.people, .person), (rowKinds.values.departments, .department),
    ]
    let byKey = Dictionary(lists.flatMap { list in list.values.map { ($0.matchKey, list.verdict) } }) { first, _ in
      first
    }
    let otherwise = lists.first { $0.values.contains(TableLayout.RowKinds.anyValue) }?.verdict ?? .unknown
    var seen = TextSet()
    var meanings: [RowKind] = []
    column.forEachValue { row, value in
      let (number, isNew) = seen.insert(mostlyRepeated: text[value])
      if isNew { meanings.append(byKey[text[value].string.matchKey] ?? otherwise) }
      // Of an entry's several classes, one that rules it out wins: to Active Directory a computer is a user.
      if verdicts[row] == .unknown || meanings[number] == .unused { verdicts[row] = meanings[number] }
    }
  }

  /// An LDAP entry of no known class is a person if it has what only people have.
  private mutating func settleEntries(in table: Table, classes: Column, text: FrozenText) {
    let fields = table.fields(in: text)
    let personal = fields.own(.firstName, .lastName, .title).map(\.column)
    let names = fields.own(.distinguishedName).first?.column ?? Column()
    for row in verdicts.indices where verdicts[row] == .unknown {
      if personal.contains(where: { !$0[row].isEmpty }) {
        verdicts[row] = .person
      } else {
        let type = DistinguishedName.type(of: text[names[row]])
        let isOfAnotherClass = !classes[row].isEmpty || names[row].isEmpty
        verdicts[row] =
          Self.containerTypes.contains(where: type.equals(ignoringCase:))
          ? .department : isOfAnotherClass ? .unused : .person
      }
    }
  }
}

extension NamedTables {
  /// Whether a table holds LDAP entries.
  func isLDIF(_ table: Table) -> Bool {
    documents.contains { $0.syntax == .ldif && $0.input.name == sources[table.source].file }
  }
}
