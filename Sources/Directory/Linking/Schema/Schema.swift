/// Everything that was decided about the input. Linking follows it, `inspect` prints it, and a mapping can say all of
/// it.
package struct Schema: Sendable {
  /// Which tables hold the records, and how they were put together.
  package var layout = TableLayout()
  /// What the columns of each kind of record are.
  package var roles = ByKind { _ in RoleSchema() }
  /// The words that mark a post as unfilled or a person as gone.
  package var statusWords = StatusWords()
  /// The roles of employment that a mapping has set, or turned off.
  package var mappedEmployment: Set<Role> = []
  /// How numbers and dates are written, and further names for fields.
  package var conventions = Conventions()
  /// The files whose columns are added to the nodes.
  package var sheets: [JoinedSheet] = []
  /// The roles that differ from file to file, as a mapping says them.
  package var fileSettings: [(key: String, value: String)] = []
  /// Whether every value is to be taken as it stands, as in orgdir's own files: no record is merged with another, and
  /// no cell is split into a list.
  package var isExact = false
  /// The level that the file asks to be opened to.
  package var expandLevel: Int?
  /// The system whose documented fields were recognised.
  package var dialect: String?
  /// What was left out or left in doubt.
  package var notes = ReadingNotes()

  package init() {}
}

/// The roles that the columns of one kind of record play.
package struct RoleSchema: Sendable {
  package private(set) var assignments: [Role: Assignment] = [:]
  /// The columns that say nothing beyond what the node itself holds.
  package var absorbedColumns: Set<Int> = []
  /// The columns with no role that say where a person works, such as a department's code beside its name.
  package var placingColumns: [Int] = []
  /// The columns whose numbers are labels, such as ids, and not amounts.
  package var labelColumns: Set<Int> = []

  /// The columns that a status of employment outweighs: those about an account, and a last day at work.
  package var weakColumns: Set<Int> = []
  /// The columns that could tell a record from the others, as an employee number does.
  package var identifyingColumns: [Int] = []
  /// The columns whose whole heading is about what a link leads to: `Manager Name`, but not `Previous Manager`.
  package var columnsAboutLinks: [Relation: [Int]] = [:]

  package init() {}

  package subscript(role: Role) -> Assignment? {
    get { assignments[role] }
    set { assignments[role] = newValue }
  }

  /// The columns that have a role.
  package var usedColumns: Set<Int> { Set(assignments.values.flatMap(\.expression.columns)) }
}
