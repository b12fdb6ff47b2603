/// Everything found wrong with a directory, in a compact form that is worded only on demand.
package final class Diagnosis: Sendable {
  package let log: LinkLog

  /// Runs the rules, and adds their findings to those of linking.
  init(of store: Store) {
    let rules: [any CheckRule] = [NoDepartmentRule(), NoManagerRule(), InactiveManagerRule(), UnnamedRecordRule()]
    var log = store.draft.log
    log.findings += rules.flatMap { $0.findings(in: store) }
    self.log = log
  }

  /// The notices that only a check needs, and that are looked for when it asks.
  func lateFindings(in store: Store) -> [Finding] {
    let rules: [any CheckRule] = [SharedAddressRule(), DateRule(), StatusConflictRule()]
    return rules.flatMap { $0.findings(in: store) }
  }

  /// Every problem, in order of file and line.
  func problems(in store: Store) -> [Problem] {
    var wording = ProblemWording(self, store: store)
    var problems = log.fileProblems
    for (number, finding) in log.findings.enumerated() {
      problems.append(wording.problem(for: finding))
      problems[problems.count - 1].findingNumber = number
    }
    problems += lateFindings(in: store).map { wording.problem(for: $0) }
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
