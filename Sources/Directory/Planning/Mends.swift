/// The problems of a directory as a plan: certain mends as steps, likely ones as comments.
package struct Mends {
  private let store: Store
  private let diagnosis: Diagnosis
  private let wording: ProblemWording
  /// How a step names each node that a finding is about. One that neither its id nor its kind and id tell has none.
  private var words: [Int: String] = [:]

  private init(_ organization: Organization) {
    store = organization.wholeStore
    diagnosis = organization.diagnosis
    wording = ProblemWording(diagnosis, store: store)
    let nodes = nodesConcerned
    for spelling in [\Node.id, \Node.kindAndID] {
      let references = nodes.map { store.node($0)[keyPath: spelling] }
      let found = NodeFinder(references, in: store).found
      for (index, node) in nodes.enumerated() where words[node] == nil && found[index] == [node] {
        if references[index] == references[index].printable { words[node] = PlanSyntax.spelled(references[index]) }
      }
    }
  }

  /// Those at fault, and those whom a mend could link them to.
  private var nodesConcerned: [Int] {
    var nodes = diagnosis.log.ambiguities.flatMap(\.firstNodes).map(Int.init)
    for finding in diagnosis.log.findings {
      nodes.append(Int(finding.node))
      guard let other = finding.other.map(Int.init) else { continue }
      nodes.append(other)
      if let manager = store.parent(other, in: .manager) { nodes.append(manager) }
    }
    return nodes.distinct()
  }

  package static func lines(for problems: [Problem], of organization: Organization) -> [String] {
    let mends = Mends(organization)
    var lines = [
      "# Mends for \(mends.store.name.printable). A step is certain. One behind a # is likely: remove the # to take it."
    ]
    for problem in problems {
      lines += ["", "# \(problem.location): \(problem.message)".printable]
      if let number = problem.findingNumber { lines += mends.steps(for: mends.diagnosis.log.findings[number]) }
    }
    return lines
  }

  private func steps(for finding: Finding) -> [String] {
    if finding.name == .looseMatch { return certainStep(for: finding).map { [$0] } ?? [] }
    return likelyTargets(for: finding).compactMap { step(linking: finding, to: $0) }.map { "# " + $0.printable }
  }

  /// Writes a near miss as it was read, unless the step would also replace other links of that sort.
  private func certainStep(for finding: Finding) -> String? {
    let node = Int(finding.node)
    guard let other = finding.other.map(Int.init), let target = words[other] else { return nil }
    let isOnlyLink =
      store.targets(node, finding.relation) == [other] && store.brokenReferences(node, finding.relation).isEmpty
    return isOnlyLink ? step(linking: finding, to: target) : nil
  }

  /// As a step names them. The empty one clears the link.
  private func likelyTargets(for finding: Finding) -> [String] {
    if let ambiguity = finding.ambiguity {
      return diagnosis.log.ambiguities[Int(ambiguity)].firstNodes.compactMap { words[Int($0)] }
    }
    switch finding.name {
    case .missingParent, .missingLink:
      guard !finding.isPrivate, let key = wording.likelyKey(for: finding) else { return [] }
      return [PlanSyntax.spelled(key.text.string)]
    case .cycle, .selfParent: return [""]
    case .inactiveManager:
      guard let gone = finding.other, let above = store.parent(Int(gone), in: .manager) else { return [] }
      return words[above].map { [$0] } ?? []
    default: return []
    }
  }

  private func step(linking finding: Finding, to target: String) -> String? {
    guard let subject = words[Int(finding.node)] else { return nil }
    let isMove = !target.isEmpty && (finding.relation == .manager || finding.relation == .department)
    return isMove ? "move \(subject) to \(target)" : "set \(subject) \(finding.relation.fieldName)=\(target)"
  }
}
