/// The nodes of one kind, as columns.
struct NodeTable: Sendable {
  var origins: [Origin] = []
  var ids = Column()
  /// The ids that were not made for the nodes.
  var givenIDs = Column()
  /// The names as given. A node without one goes by its title or id.
  var names = Column()
  var titles = Column()
  var emails = Column()
  var descriptions = Column()
  var logins = Column()
  /// Pictures in base64. They are no field, so that nothing writes them unasked.
  var photos = Column()
  /// Every column of the source, those with a role included.
  var fields: [Column] = []
  /// The fields that the columns above and the links hold in full.
  var absorbedFields: Set<Int> = []
  /// The fields whose numbers are labels, such as ids, and not amounts.
  var labelFields: Set<Int> = []
  /// The fields that could tell its nodes apart, as an employee number does.
  var identifyingFields: [Int] = []
  /// The fields that a status of employment outweighs: those about an account, and a last day at work.
  var weakFields: Set<Int> = []
  /// The fields that fill each role that the source has a column for, if only an empty one.
  var fieldsOfRoles: [Role: [Int]] = [:]
  var joins: [Join] = []
  /// What makes rows of different dates one node, if the source has such rows.
  var identities = Column()
  /// With such rows, the days of the one that each node is made from.
  var periods: [RowPeriod] = []
  /// With such rows, when each department was there. The `Workforce` says that of people.
  var timeline: Timeline?
  /// How many of the leading nodes have records. The others are departments known only by name.
  var recordedCount = 0
  /// How many of the leading nodes took their ids from an id column. The others go by a name, address or path.
  var ownIDCount = 0

  var count: Int { origins.count }

  /// Fields that came from another file.
  struct Join: Sendable {
    let fields: Range<Int>
    let source: Int
    /// For each node its row of that file, or -1, and for each row its line.
    let rows: [Int32]
    let lines: [UInt32]

    func origin(ofRow row: Int) -> Origin {
      Origin(source: Int32(source), line: rows[row] < 0 ? 1 : lines[Int(rows[row])])
    }
  }

  func hasValues(for role: Role) -> Bool { fieldsOfRoles[role]?.contains { !fields[$0].isEmpty } == true }

  func join(holding field: Int) -> Join? { joins.first { $0.fields.contains(field) } }

  /// Whether both have the identities of dated rows, in columns of one name.
  func isSameHistory(as other: NodeTable) -> Bool {
    !identities.isEmpty && !other.identities.isEmpty && identities.name == other.identities.name
  }
}

/// Lists the columns that a row has values in, in time that follows the number of those values.
struct RowIndex: Sendable {
  /// The columns that many rows fill.
  private var common: [Int] = []
  /// The other columns' cells, by row.
  private var rare: [(row: Int32, column: Int32)] = []

  init(_ columns: [Column], count: Int, leavingOut omitted: Set<Int>) {
    for (index, column) in columns.enumerated() where !omitted.contains(index) {
      if column.filled * 16 >= count {
        common.append(index)
      } else {
        column.forEachFirstValue { row, _ in rare.append((Int32(row), Int32(index))) }
      }
    }
    rare.sort { $0.row < $1.row }
  }

  /// The columns that may have a value in the row, ascending.
  func columns(in row: Int) -> [Int] {
    let own = rare[rare.partitionPoint(where: { $0.row >= row })...].prefix { $0.row == row }
    return own.isEmpty ? common : (common + own.map { Int($0.column) }).sorted()
  }
}
