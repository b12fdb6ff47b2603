/// What was learned while references were followed.
struct LinkLog: Sendable {
  /// How many of a column's references led somewhere.
  struct Tally: Sendable {
    var resolved = 0
    var unresolved = 0
  }

  /// The candidates of an ambiguous reference.
  struct Ambiguity: Sendable {
    let firstNodes: [Int32]
    let count: Int
  }

  /// A key that a reference was looked for in.
  struct SearchedKey: Sendable {
    let column: Column
    let origins: [Origin]
  }

  /// How a sheet was joined.
  struct Join: Sendable {
    let kind: Node.Kind
    let column: String
    let key: String
    let matchCount: Int
  }

  var findings: [Finding] = []
  /// The problems that are about no node.
  var fileProblems: [Problem] = []
  /// The records that were merged into others, and the rows that were no records.
  var mergedCount = 0
  var skippedRowCount = 0
  var joins: [Join] = []
  var ambiguities: [Ambiguity] = []
  var searchedKeys: [SearchedKey] = []
  var tallies = ByKind<[Role: Tally]> { _ in [:] }
  /// The first key that references to each kind resolved in, if it can stand in for ids.
  var referencedKeys = ByKind<Column?> { _ in nil }
}
