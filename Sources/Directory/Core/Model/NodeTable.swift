/// The nodes of one kind, as columns.
@usableFromInline package struct NodeTable: Sendable {
  @usableFromInline package var origins: [Origin] = []
  @usableFromInline package var ids = Column()
  /// The ids that were not made for the nodes.
  package var givenIDs = Column()
  /// The names as given. A node without one goes by its title or id.
  @usableFromInline package var names = Column()
  @usableFromInline package var titles = Column()
  @usableFromInline package var emails = Column()
  @usableFromInline package var descriptions = Column()
  @usableFromInline package var logins = Column()
  /// Pictures in base64. They are no field, so that nothing writes them unasked.
  package var photos = Column()
  /// Every column of the source, those with a role included.
  package var fields: [Column] = []
  /// The fields that the columns above and the links hold in full.
  package var absorbedFields: Set<Int> = []
  /// The fields whose numbers are labels, such as ids, and not amounts.
  package var labelFields: Set<Int> = []
  /// The fields that could tell its nodes apart, as an employee number does.
  package var identifyingFields: [Int] = []
  /// The fields that a status of employment outweighs: those about an account, and a last day at work.
  package var weakFields: Set<Int> = []
  /// The fields that fill each role that the source has a column for, if only an empty one.
  package var fieldsOfRoles: [Role: [Int]] = [:]
  package var joins: [Join] = []
  /// What makes rows of different dates one node, if the source has such rows.
  package var identities = Column()
  /// With such rows, the days of the one that each node is made from.
  package var periods: [RowPeriod] = []
  /// With such rows, when each department was there. The `Workforce` says that of people.
  package var timeline: Timeline?
  /// How many of the leading nodes have records. The others are departments known only by name.
  package var recordedCount = 0
  /// How many of the leading nodes took their ids from an id column. The others go by a name, address or path.
  package var ownIDCount = 0

  package init() {}

  @inlinable package var count: Int { origins.count }

  /// Fields that came from another file.
  package struct Join: Sendable {
    package let fields: Range<Int>
    package let source: Int
    /// For each node its row of that file, or -1, and for each row its line.
    package var rows: [Int32]
    package let lines: [UInt32]
    /// The fields whose several values for one node are payments, to be added.
    package var addedFields: Set<Int> = []
    /// What stops a figure, if some node has several rows that could be payments or a history.
    package var doubt: DirectoryError?
    /// If the sheet is keyed by fields that people share, this finds their rows and their values.
    package var lookUp: (@Sendable (NodeTable, FrozenText) -> (rows: [Int32], columns: [Column]))?

    package init(fields: Range<Int>, source: Int, rows: [Int32], lines: [UInt32]) {
      self.fields = fields
      self.source = source
      self.rows = rows
      self.lines = lines
    }

    package func origin(ofRow row: Int) -> Origin {
      Origin(source: Int32(source), line: rows[row] < 0 ? 1 : lines[Int(rows[row])])
    }
  }

  /// Gives the nodes what a looked-up sheet has for their values as they now are.
  package mutating func lookUp(_ join: Int, text: FrozenText) {
    guard let (rows, columns) = joins[join].lookUp?(self, text) else { return }
    joins[join].rows = rows
    fields.replaceSubrange(joins[join].fields, with: columns)
  }

  package func hasValues(for role: Role) -> Bool { fieldsOfRoles[role]?.contains { !fields[$0].isEmpty } == true }

  package func join(holding field: Int) -> Join? { joins.first { $0.fields.contains(field) } }

  /// Whether both have the identities of dated rows, in columns of one name.
  package func isSameHistory(as other: NodeTable) -> Bool {
    !identities.isEmpty && !other.identities.isEmpty && identities.name == other.identities.name
  }
}

/// Lists the columns that a row has values in, in time that follows the number of those values.
package struct RowIndex: Sendable {
  /// The columns that many rows fill.
  private var common: [Int] = []
  /// The other columns' cells, by row.
  private var rare: [(row: Int32, column: Int32)] = []

  package init(_ columns: [Column], count: Int, leavingOut omitted: Set<Int>) {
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
  package func columns(in row: Int) -> [Int] {
    let own = rare[rare.partitionPoint(where: { $0.row >= row })...].prefix { $0.row == row }
    return own.isEmpty ? common : (common + own.map { Int($0.column) }).sorted()
  }
}
