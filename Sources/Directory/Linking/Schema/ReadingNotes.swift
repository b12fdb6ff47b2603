/// What became of the files, tables and rows, kept for `orgdir inspect` and for the totals of `orgdir check`.
package struct ReadingNotes: Sendable {
  /// A table, under the name that a mapping knows it by.
  package struct TableNote: Sendable {
    package let name: String
    package let rows: Int

    package init(name: String, rows: Int) {
      self.name = name
      self.rows = rows
    }
  }

  /// A row that holds no record.
  package struct SkippedRow: Sendable {
    package let location: SourceLocation
    package let reason: String

    package init(location: SourceLocation, reason: String) {
      self.location = location
      self.reason = reason
    }
  }

  package var documents: [Document] = []
  /// For each document, the lines that its tables' headings are on, or `none`.
  package var headers: [[String]] = []
  package var skippedRows: [SkippedRow] = []
  package var droppedFields: Set<String> = []
  /// The tables that the layout names, by index.
  package var usedTables: [Int: TableNote] = [:]
  package var unusedTables: [TableNote] = []
  /// The kinds whose tables are the largest of every file, whatever the files are called.
  package var wholeFileKinds: Set<Node.Kind> = []
  /// Problems with files, tables and columns as wholes.
  package var problems: [Problem] = []

  package init() {}
}
