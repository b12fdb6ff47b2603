/// What a database knows of a table beside its rows.
package struct TableDeclaration: Sendable {
  package var comment: String?
  /// By column.
  package var columnComments: [String: String] = [:]
  /// The table that each foreign key refers to, by column.
  package var references: [String: String] = [:]
  /// How the rows may differ from the database's. Most tables are no part of the directory, and nobody hears of theirs.
  package var caveats: [Problem] = []

  package init() {}
}
