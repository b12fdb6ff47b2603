/// How a column writes its numbers or dates. A new value must be written likewise, or it could change what the others
/// are read as: one `12/31/2026` would make a January of `01/12/2026`.
struct ColumnSpelling {
  private let name: String
  /// What the cells show, or else what a mapping says.
  private var habits: Habits = []
  /// The type of its cells, if any of them has two readings.
  private var openType: CellType?

  private static let sampleSize = 400
  private static let opposites: [(type: CellType, one: Habits, other: Habits)] = [
    (.number, .decimalPoint, .decimalComma), (.date, .dayFirst, .monthFirst),
  ]

  /// Whether a value shows any habit, without which it fits every column.
  static func showsHabit(_ value: String) -> Bool { opposites.contains { !habits(of: value, as: $0.type).isEmpty } }

  private static func habits(of value: String, as type: CellType) -> Habits {
    guard case .plain(_, let habits) = value.withBytes(type.read) else { return [] }
    return habits
  }

  init(of column: Int, kind: Node.Kind, in store: Store) {
    let table = store.table(of: kind)
    name = table.fields[column].name
    // The days of hiring and leaving settle one another.
    let dateColumns = [Role.hired, .left].flatMap { table.fieldsOfRoles[$0] ?? [] }
    let columns = (dateColumns.contains(column) ? dateColumns : [column]).map { table.fields[$0] }
    let sample = columns.flatMap { $0.sample(Self.sampleSize) }.map { store.arena[$0.value] }
    guard let type = CellType(ofMost: sample) else { return }
    var leans = false
    for cells in columns {
      cells.forEachValue { _, value in
        switch type.read(store.arena[value]) {
        case .plain(_, let shown): habits.formUnion(shown)
        case .ambiguous(let readings) where readings.leansToFirst: leans = true
        case .ambiguous: openType = type
        case .blank, .unreadable: break
        }
      }
    }
    if leans, habits.isEmpty { habits = .dayFirst }
    if habits.isEmpty { habits = Habits(store.conventions.habits).subtracting(.ofFile) }
  }

  /// Throws if the value is written in another way than the column's, or would settle what the column leaves open.
  func check(_ value: String) throws(StepFault) {
    for (type, one, other) in Self.opposites {
      let shown = Self.habits(of: value, as: type)
      let known = habits.intersection([one, other])
      guard !shown.isEmpty, known.isDisjoint(with: shown), !known.isEmpty || openType == type else { continue }
      let start = "\(Wording.quoted(value)) could change how the other cells of \(name) are read"
      if type == .date { throw StepFault("\(start); write it as in 2026-12-31") }
      if known.isEmpty { throw StepFault("\(start); say which they have, with the mapping decimal=point or comma") }
      throw StepFault("\(start), which have a decimal \(known == .decimalComma ? "comma" : "point"); write it so too")
    }
  }
}
