/// What was learned about one input while reading it.
package struct Document: Sendable {
  package let input: Input
  package var syntax = Syntax.xml
  package var encoding = "UTF-8"
  package var isCompressed = false
  /// Its tables, in the list of all tables.
  package var tables = 0..<0
  /// Fields that held binary data, which is dropped.
  package var binaryFields: Set<String> = []
  /// The last row's line and number of cells, in a CSV file that does not end with a line break.
  package var unfinishedRow: (line: Int, cells: Int)?

  package init(input: Input) { self.input = input }
}
