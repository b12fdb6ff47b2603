/// A column for each department, with a mark for those who are in it: `Ana,✓,` under `Name,Sales,Legal`.
struct Marks {
  /// The column that the headings of a row's marks are put in.
  static let column = "#marked"

  private let marked: [Field]
  private let hasDepartment: Bool

  static func candidate(among fields: [Field]) -> Candidate<[String]>? {
    let open = fields.filter { $0.meaning?.attribute == nil && $0.profile.holdsMarks }
    let units = open.filter(readsAsUnit)
    guard units.count(where: { !$0.column.isEmpty }) > 1 else { return nil }
    let marked = open.filter { readsAsUnit($0) || fillsGaps($0, of: units) }
    let others = fields.filter { field in !marked.contains { $0 === field } }
    let marks = Marks(marked: marked, hasDepartment: TableEvidence(fields: others).hasDepartment)
    return Candidate(marked.map(\.name), Evidence(features, of: marks))
  }

  private static let features: [Feature<Self>] = [
    .flag("marks", -7) { _ in true },
    .share("marks: one or two to a row", 10) { marks in
      let table = marks.marked[0].table
      let count = table.sampledRows.count { row in (1...2).contains(marks.marked.count { isMark($0[row]) }) }
      return ratio(count, of: table.sampledRows.count)
    },
    .flag("marks: beside a column of departments", -12) { $0.hasDepartment },
  ]

  /// `sales_count` is a programmer's name.
  private static func readsAsUnit(_ field: Field) -> Bool {
    !field.name.contains("_") && field.name.withBytes(NameSort.init) == .unit
  }

  /// A heading that is no known unit's names one if it marks some whom no unit does, and leaves others blank.
  private static func fillsGaps(_ field: Field, of units: [Field]) -> Bool {
    let unplaced = field.table.sampledRows.filter { row in !units.contains { isMark($0[row]) } }
    let isSparse = field.column.filled < field.table.rowCount
    return isSparse && field.meaning == nil && unplaced.count { isMark(field[$0]) }.isMost(of: unplaced.count)
  }

  private static func isMark(_ cell: Bytes) -> Bool {
    !NearMiss.isMarker(cell) && !Vocabulary.has(cell.string.matchKey, as: .no)
  }

  static func gather(_ names: [String], in table: inout Table, text: inout FrozenText) throws {
    var headings = TextBuilder(after: text)
    var gathered = Column(name: column)
    for name in names {
      let heading = try headings.add(name)
      table.columns[try table.columns.index(named: name, key: "marks")].forEachFirstValue { row, cell in
        if isMark(text[cell]) { gathered.put(heading, row: row) }
      }
    }
    gathered.finish()
    text.append(headings)
    table.columns.append(gathered)
  }
}
