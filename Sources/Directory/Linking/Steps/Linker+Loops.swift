import Platform

extension Linker {
  /// Cuts each loop at its first record, and decides which roots are faults and which are the top of the data.
  mutating func cutLoops(of kind: Node.Kind) {
    let relation = kind.upwardRelation
    let nodes = recordedNodes(of: kind)
    let parents = links[relation.hierarchy]
    let loops = firstMembersOfLoops(among: nodes, parents: parents)
    let hasPlainTop = nodes.contains { !hasSolidLine[$0] }
    let selfParentCount = loops.count { parents[Int($0)] == $0 }
    for node in loops {
      let target = parents[Int(node)]
      let isTop = target == node && selfParentCount == 1 && !hasPlainTop
      links[relation.hierarchy][Int(node)] = -1
      log.findings.append(
        Finding(
          name: target == node ? .selfParent : .cycle, severity: isTop ? .notice : .error, node: node,
          origin: origin(of: node), relation: relation, other: target))
    }
    if !hasPlainTop, selfParentCount == 0 { excuseOutsideRoot(among: nodes, by: relation) }
    if kind == .person { excusePeopleInOutsideRoot() }
  }

  private func firstMembersOfLoops(among nodes: Range<Int>, parents: [Int32]) -> [Int32] {
    // Each walk upwards stamps the nodes with its start, so meeting its own stamp again means a loop.
    var stamps = [Int32](repeating: -1, largeCount: parents.count)
    var loops: [Int32] = []
    for start in Links.distinct(parents[nodes], below: parents.count) where stamps[start] < 0 {
      var node = Int32(start)
      while node >= 0, stamps[Int(node)] < 0 {
        stamps[Int(node)] = Int32(start)
        node = parents[Int(node)]
      }
      guard node >= 0, stamps[Int(node)] == start else { continue }
      let members = sequence(first: node) { parents[Int($0)] == node ? nil : parents[Int($0)] }
      loops.append(members.min { position(of: $0) < position(of: $1) } ?? node)
    }
    return loops
  }

  /// Where a node stands in the input, for ordering.
  private func position(of node: Int32) -> (source: Int32, line: UInt32, node: Int32) {
    (origin(of: node).source, origin(of: node).line, node)
  }

  /// With no other top, references that all name one missing record show that the data is an extract.
  private mutating func excuseOutsideRoot(among nodes: Range<Int>, by relation: Relation) {
    let findings = log.findings
    let unmatched = findings.indices.filter {
      findings[$0].name == .missingParent && findings[$0].relation == relation && nodes.contains(Int(findings[$0].node))
    }
    guard let first = unmatched.first.map({ text[findings[$0].text] }), !NearMiss.isUnwrittenObject(first),
      unmatched.allSatisfy({ text[findings[$0].text] == first })
    else { return }
    for index in unmatched { log.findings[index].excuseAsOutsideRoot() }
  }

  /// In an extract, people may be in the same outside department that the top ones are under.
  private mutating func excusePeopleInOutsideRoot() {
    let findings = log.findings
    guard let top = findings.first(where: { $0.name == .outsideRoot && $0.relation == .department }) else { return }
    for (index, finding) in findings.enumerated()
    where finding.name == .missingParent && finding.relation == .department {
      if text[finding.text] == text[top.text] { log.findings[index].excuseAsOutsideRoot() }
    }
  }
}

extension Finding {
  fileprivate mutating func excuseAsOutsideRoot() {
    name = .outsideRoot
    severity = .notice
  }
}
