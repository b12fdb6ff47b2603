/// Everything found wrong with a directory, in a compact form that is worded only on demand.
package final class Diagnosis: Sendable {
  package let log: LinkLog

  /// Adds the directory's warnings to the findings of linking.
  init(of store: Store) {
    var log = store.draft.log
    log.findings += store.warnings
    self.log = log
  }

  /// Every problem, in order of file and line.
  func problems(in store: Store) -> [Problem] {
    var wording = ProblemWording(self, store: store)
    var problems = log.fileProblems
    for (number, finding) in log.findings.enumerated() {
      problems.append(wording.problem(for: finding))
      problems[problems.count - 1].findingNumber = number
    }
    problems += store.notices.map { wording.problem(for: $0) }
    return store.inSourceOrder(problems)
  }
}

extension Store {
  /// The problems by file and line.
  package func inSourceOrder(_ problems: [Problem]) -> [Problem] {
    let sourceNumbers = Dictionary(sources.enumerated().map { ($1, $0) }) { first, _ in first }
    let positions = problems.map { (sourceNumbers[$0.location.at(line: 1)] ?? 0, $0.location.line) }
    return problems.indices.sorted { positions[$0] < positions[$1] }.map { problems[$0] }
  }
}
