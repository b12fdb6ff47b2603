/// A file whose columns are added to the people, or the departments, that its rows match.
package struct JoinedSheet: Sendable {
  /// How its rows find their nodes.
  struct Link: Sendable {
    /// Its columns that say whom a row is about. Only a lookup has several.
    let columns: [Int]
    let kind: Node.Kind
    /// The field of those nodes that the column matches.
    let key: String
  }

  /// What several rows about one node are: payments, or a history.
  package enum Several: String, Sendable { case add, last }

  /// How far a column can be trusted to say whom a row is about, the least first.
  package enum Standing: Comparable, Sendable {
    /// It only counts the rows: `Row`, or a `No.` of 1, 2, 3.
    case counter
    /// It runs 1, 2, 3 under a heading such as `ID`, and may be either.
    case sequence
    /// Numbers, which may match ids by chance.
    case numbers
    /// Numbers under a heading that says whose they are: `Employee ID`.
    case ownNumbers
    case text
  }

  /// As it was named.
  package let file: String
  package let table: Table
  /// The columns that could say whom a row is about, the likeliest first. A mapping leaves its own.
  package var keyColumns: [Int] = []
  package var isKeyGiven = false
  /// Whether a heading says that it names people, or has their ids or addresses.
  package var isPersonal = false
  /// It is nil where that is unclear.
  package var several: Several?
  package var isSeveralGiven = false
  /// The column that says from when a row holds, and those that are added if the rows are payments.
  package var dateColumn: Int?
  package var paymentColumns: Set<Int> = []
  /// The standing of each column that could be the key, unless a mapping names one.
  package var standings: [Int: Standing] = [:]
  /// The columns whose headings say that they are about a department.
  package var unitColumns: Set<Int> = []
  /// Those whose headings say that they are of sites or countries.
  package var placeColumns: Set<Int> = []
  /// The field to match, if a mapping says.
  package var key: String?
  /// Which columns are names, titles, phone numbers and so on.
  package var roles = RoleSchema()

  package init(file: String, table: Table) {
    self.file = file
    self.table = table
  }

  /// `bonus` for `2026/bonus.csv`, which goes before a heading that is taken.
  var prefix: String { String(file.split(separator: "/").last?.split(separator: ".").first ?? "joined") }
}
