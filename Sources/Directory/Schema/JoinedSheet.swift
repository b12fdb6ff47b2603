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

  /// As it was named.
  let file: String
  let table: Table
  /// The columns that could say whom a row is about, the likeliest first. A mapping leaves one.
  var keyColumns: [Int] = []
  /// The columns whose headings say that they are about a department.
  var unitColumns: Set<Int> = []
  /// The field to match, if a mapping says.
  var key: String?
  /// Which columns are names, titles, phone numbers and so on.
  var roles = RoleSchema()

  /// `bonus` for `2026/bonus.csv`, which goes before a heading that is taken.
  var prefix: String { String(file.split(separator: "/").last?.split(separator: ".").first ?? "joined") }
}
