/// The problems of a directory as a plan: certain mends as steps, likely ones as comments.
package struct Mends {
  private let store: Store
  private let wording: ProblemWording
  private let findings: [Problem: Finding]
  private let diagnosis: Diagnosis
  /// The nodes that their id alone names. The others need their kind too, if that is enough.
  private var words: [Int: String] = [:]

  private init(_ organization: Organization) {
    let store = organization.wholeStore
    self.store = store
    diagnosis = organization.diagnosis
    var wording = ProblemWording(diagnosis, store: store)
    findings = Dictionary(diagnosis.findings.map { (wording.problem(for: $0), $0) }) { first, _ in first }
    self.wording = wording

    let candidates = diagnosis.ambiguities.flatMap(\.firstNodes)
    let others = diagnosis.findings.flatMap {
      [$0.node, $0.other, $0.other.flatMap { store.parent(Int($0), in: .manager) }.map(Int32.init)]
    }
    let nodes = (others.compactMap { $0 } + candidates).map(Int.init).distinct()
    let references = nodes.flatMap { ["\(store.kind($0).rawValue):\(store.id($0).string)", store.id($0).string] }
    for (index, found) in NodeFinder(references, in: store).found.enumerated() where found == [nodes[index / 2]] {
      if references[index] == references[index].printable { words[found[0]] = PlanSyntax.spelled(references[index]) }
    }
  }

  package static func lines(for problems: [Problem], of organization: Organization) -> [String] {
    let mends = Mends(organization)
    var lines = [
      "# Mends for \(mends.store.name.printable). A step is certain. One behind a # is likely: remove the # to take it."
    ]
    for problem in problems {
      var own = problem
      own.node = problem.node.map { mends.store.node($0.index) }
      lines += ["", "# \(problem.location): \(problem.message)".printable]
      if let finding = mends.findings[own] { lines += mends.steps(for: finding) }
    }
    return lines
  }

  private func steps(for finding: Finding) -> [String] {
    let node = Int(finding.node)
    guard let subject = words[node] else { return [] }
    let field = String(describing: finding.relation)
    func step(to target: String?) -> [String] {
      guard let target else { return [] }
      return [
        finding.relation == .head || finding.relation == .dotted
          ? "set \(subject) \(field)=\(target)" : "move \(subject) to \(target)"
      ]
    }
    func likely(_ steps: [String]) -> [String] { steps.map { "# " + $0.printable } }

    if let ambiguity = finding.ambiguity {
      return likely(diagnosis.ambiguities[Int(ambiguity)].firstNodes.flatMap { step(to: words[Int($0)]) })
    }
    switch finding.name {
    case .looseMatch:
      // A step would also replace any other links of that sort.
      guard let other = finding.other.map(Int.init), store.targets(node, finding.relation) == [other] else { return [] }
      return store.brokenReferences(node, finding.relation).isEmpty ? step(to: words[other]) : []
    case .missingParent, .missingLink:
      return likely(step(to: wording.likelyKey(for: finding).map { PlanSyntax.spelled($0.text.string) }))
    case .cycle, .selfParent: return likely(["set \(subject) \(field)="])
    case .inactiveManager:
      return likely(step(to: finding.other.flatMap { store.parent(Int($0), in: .manager) }.flatMap { words[$0] }))
    default: return []
    }
  }
}
