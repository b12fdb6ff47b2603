/// Everything that was decided about the input. Linking follows it, `inspect` prints it, and a mapping can say all of
/// it.
struct Schema: Sendable {
  /// Which tables hold the records, and how they were put together.
  var layout = TableLayout()
  /// What the columns of each kind of record are.
  var roles = ByKind { _ in RoleSchema() }
  /// The words that mark a post as unfilled or a person as gone.
  var statusWords = StatusWords()
  /// The roles of employment that a mapping has set, or turned off.
  var mappedEmployment: Set<Role> = []
  /// How numbers and dates are written, and further names for fields.
  var conventions = Conventions()
  /// The files whose columns are added to the nodes.
  var sheets: [JoinedSheet] = []
  /// The roles that differ from file to file, as a mapping says them.
  var fileSettings: [(key: String, value: String)] = []
  /// Whether every value is to be taken as it stands, as in orgdir's own files: no record is merged with another, and
  /// no cell is split into a list.
  var isExact = false
  /// The level that the file asks to be opened to.
  var expandLevel: Int?
  /// The system whose documented fields were recognised.
  var dialect: String?
  /// What was left out or left in doubt.
  var notes = ReadingNotes()
}

/// The roles that the columns of one kind of record play.
struct RoleSchema: Sendable {
  private(set) var assignments: [Role: Assignment] = [:]
  /// The columns that say nothing beyond what the node itself holds.
  var absorbedColumns: Set<Int> = []
  /// The columns with no role that say where a person works, such as a department's code beside its name.
  var placingColumns: [Int] = []
  /// The columns whose numbers are labels, such as ids, and not amounts.
  var labelColumns: Set<Int> = []

  /// The columns that a status of employment outweighs: those about an account, and a last day at work.
  var weakColumns: Set<Int> = []
  /// The columns that could tell a record from the others, as an employee number does.
  var identifyingColumns: [Int] = []
  /// The columns whose whole heading is about what a link leads to: `Manager Name`, but not `Previous Manager`.
  var columnsAboutLinks: [Relation: [Int]] = [:]

  subscript(role: Role) -> Assignment? {
    get { assignments[role] }
    set { assignments[role] = newValue }
  }

  /// The columns that have a role.
  var usedColumns: Set<Int> { Set(assignments.values.flatMap(\.expression.columns)) }
}
