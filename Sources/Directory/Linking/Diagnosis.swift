/// Everything found wrong with a directory, in the compact form that linking leaves it in.
struct Diagnosis: Sendable {
  let fileProblems: [Problem]
  let findings: [Finding]
  let ambiguities: [(nodes: [Int32], count: Int)]
  let searchedKeys: [(column: Column, origins: [Origin])]
  let recordCount: Int
  let derivedCount: Int
  let skippedRowCount: Int

  func problems(in store: Store) -> [Problem] {
    var wording = ProblemWording(self, store: store)
    let all = fileProblems + findings.map { wording.problem(for: $0) }
    let order = Dictionary(store.sources.enumerated().map { ($1, $0) }) { first, _ in first }
    let keys = all.map { (order[$0.location.at(line: 1)] ?? 0, $0.location.line) }
    return all.indices.sorted { keys[$0] < keys[$1] }.map { all[$0] }
  }
}
