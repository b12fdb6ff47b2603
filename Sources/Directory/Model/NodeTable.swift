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
  /// Every column of the source, those with a role included.
  var fields: [Column] = []
  /// The fields that the columns above and the links hold in full.
  var absorbedFields: Set<Int> = []
  /// The fields whose numbers are labels, such as ids, and not amounts.
  var labelFields: Set<Int> = []
  /// The fields that hold phone numbers, dates and so on.
  var fieldsOfRoles: [Role: [Int]] = [:]
  /// The roles that the source has a column for, if only an empty one.
  var roles: Set<Role> = []
  /// How many of the leading nodes took their ids from an id column. The others go by a name, address or path.
  var ownIDCount = 0

  var count: Int { origins.count }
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
