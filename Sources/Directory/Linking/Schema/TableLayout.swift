/// Which tables hold the records, and how other tables add to them. Tables are given by index.
package struct TableLayout: Sendable {
  /// The tables of each kind. One with rows of both kinds is in both lists.
  package var tables = ByKind<[Int]> { _ in [] }
  package var rowKinds = RowKinds()
  package var joins = ByKind<[Join]> { _ in [] }
  /// Tables of departments that each hold one level and count their ids from the start, the widest first.
  package var tiers: [Tier] = []
  package var posts: Posts?
  /// The columns of departments whose values are the names of people, and of further departments, that have no table.
  package var listed = ByKind<String?> { _ in nil }
  /// The column of people that tells apart the departments described on their rows.
  package var embeddedUnitKey: String?
  /// The columns in which a blank cell repeats the one above, the widest level first.
  package var filledColumns: [String] = []
  /// The column in which a row may stand alone, to name the unit of the rows below it.
  package var bandColumn: String?
  /// The columns that are each headed with a department's name, and mark who is in it.
  package var markColumns: [String] = []
  /// The upper and the lower column of records that are nothing but pairs of names.
  package var edgeColumns: [String] = []

  package init() {}

  /// The kind of each table that holds records. One of both kinds counts as people's.
  package var kinds: [Int: Node.Kind] {
    let pairs = tables.departments.map { ($0, Node.Kind.department) } + tables.people.map { ($0, Node.Kind.person) }
    return Dictionary(pairs) { _, later in later }
  }

  /// The tables that add to records, and hold none themselves.
  package var auxiliaryTables: [Int] { (joins.people + joins.departments).map(\.table) + (posts?.tables ?? []) }

  /// A table whose rows add their values to the records that they match: `user_id,department_id`, or a list of edges.
  package struct Join: Equatable, Sendable {
    package let table: Int
    /// The table's column that says whom a row is about.
    package let column: String
    /// The records' column that it matches.
    package let key: String

    package init(table: Int, column: String, key: String) {
      self.table = table
      self.column = column
      self.key = key
    }
  }

  /// One level of departments.
  package struct Tier: Sendable {
    package let table: Int
    /// Its id column.
    package let key: String
    /// The column by which narrower departments and people refer to it.
    package let link: String

    package init(table: Int, key: String, link: String) {
      self.table = table
      self.key = key
      self.link = link
    }
  }

  /// Posts that people hold. Each holder takes the post's fields, and a post with no holder is a vacancy.
  package struct Posts: Sendable {
    package var tables: [Int]
    /// The people's column that names their post, and the posts' that it matches. Without them, holders are nested.
    package var link: (column: String, key: String)?

    package init(tables: [Int], link: (column: String, key: String)? = nil) {
      self.tables = tables
      self.link = link
    }
  }

  /// The columns that say of each row what it is, and their values for each answer.
  package struct RowKinds: Sendable {
    /// Among the values for a kind, it stands for any value that is not listed.
    package static let anyValue = "*"

    package var columns: [String] = []
    package var values = ByKind<Set<String>> { _ in [] }
    package var unusedValues: Set<String> = []

    package init() {}

    package mutating func formUnion(_ other: RowKinds) {
      columns = (columns + other.columns).distinct()
      values = ByKind { values[$0].union(other.values[$0]) }
      unusedValues.formUnion(other.unusedValues)
    }
  }
}
