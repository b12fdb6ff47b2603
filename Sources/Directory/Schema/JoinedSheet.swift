/// A file whose columns are added to the people, or the departments, that its rows match.
struct JoinedSheet: Sendable {
  /// How its rows find their nodes.
  struct Link: Sendable {
    /// Its column that says whom a row is about.
    let column: Int
    let kind: Node.Kind
    /// The field of those nodes that the column matches.
    let key: String
  }

  /// How far a column can be trusted to say whom a row is about, the least first.
  enum Standing: Comparable, Sendable {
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
  let file: String
  let table: Table
  /// The columns that could say whom a row is about, the likeliest first. A mapping leaves one.
  var keyColumns: [Int] = []
  /// The standing of each of those, unless a mapping names one.
  var standings: [Int: Standing] = [:]
  /// The columns whose headings say that they are about a department.
  var unitColumns: Set<Int> = []
  /// The field to match, if a mapping says.
  var key: String?
  /// Which columns are names, titles, phone numbers and so on.
  var roles = RoleSchema()

  /// `bonus` for `2026/bonus.csv`, which goes before a heading that is taken.
  var prefix: String { String(file.split(separator: "/").last?.split(separator: ".").first ?? "joined") }
}
