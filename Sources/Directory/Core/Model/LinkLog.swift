/// What was learned while references were followed.
package struct LinkLog: Sendable {
  /// The candidates of an ambiguous reference.
  package struct Ambiguity: Sendable {
    package let firstNodes: [Int32]
    package let count: Int

    package init(firstNodes: [Int32], count: Int) {
      self.firstNodes = firstNodes
      self.count = count
    }
  }

  package var findings: [Finding] = []
  /// The problems that are about no node.
  package var fileProblems: [Problem] = []
  /// The records that were merged into others, and the rows that were no records.
  package var mergedCount = 0
  package var skippedRowCount = 0
  package var ambiguities: [Ambiguity] = []
  /// The keys that references were looked for in, with where each of their rows is.
  package var searchedKeys: [(column: Column, origins: [Origin])] = []

  package init() {}
}
