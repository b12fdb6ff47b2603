/// What was learned while references were followed.
package struct LinkLog: Sendable {
  /// How many of a column's references led somewhere.
  package struct Tally: Sendable {
    package var resolved = 0
    package var unresolved = 0

    package init() {}
  }

  /// The candidates of an ambiguous reference.
  package struct Ambiguity: Sendable {
    package let firstNodes: [Int32]
    package let count: Int

    package init(firstNodes: [Int32], count: Int) {
      self.firstNodes = firstNodes
      self.count = count
    }
  }

  /// A key that a reference was looked for in.
  package struct SearchedKey: Sendable {
    package let column: Column
    package let origins: [Origin]

    package init(column: Column, origins: [Origin]) {
      self.column = column
      self.origins = origins
    }
  }

  /// How a sheet was joined.
  package struct Join: Sendable {
    package let kind: Node.Kind
    package let column: String
    package let key: String
    package let matchCount: Int

    package init(kind: Node.Kind, column: String, key: String, matchCount: Int) {
      self.kind = kind
      self.column = column
      self.key = key
      self.matchCount = matchCount
    }
  }

  package var findings: [Finding] = []
  /// The problems that are about no node.
  package var fileProblems: [Problem] = []
  /// The records that were merged into others, and the rows that were no records.
  package var mergedCount = 0
  package var skippedRowCount = 0
  package var joins: [Join] = []
  package var ambiguities: [Ambiguity] = []
  package var searchedKeys: [SearchedKey] = []
  package var tallies = ByKind<[Role: Tally]> { _ in [:] }
  /// The first key that references to each kind resolved in, if it can stand in for ids.
  package var referencedKeys = ByKind<Column?> { _ in nil }

  package init() {}
}
