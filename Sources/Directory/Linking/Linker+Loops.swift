import Platform

extension Linker {
  /// Cuts each loop at its first record, and decides which roots are faults and which are the top of the data.
  mutating func cutLoops(in hierarchy: Hierarchy) throws {
    let relation = hierarchy == .manager ? Relation.manager : .department
    let nodes =
      hierarchy == .manager ? 0..<people.nodeCount : people.nodeCount..<people.nodeCount + departments.nodeCount
    let parents = links[hierarchy]
    // Each walk upwards stamps the nodes with its start, so meeting its own stamp again means a loop.
    var stamps = [Int32](repeating: -1, largeCount: parents.count)
    var loops: [Int32] = []
    for start in nodes where stamps[start] < 0 && parents[start] >= 0 {
      var node = Int32(start)
      while node >= 0, stamps[Int(node)] < 0 { (stamps[Int(node)], node) = (Int32(start), parents[Int(node)]) }
      guard node >= 0, stamps[Int(node)] == start else { continue }
      let members = sequence(first: node) { parents[Int($0)] == node ? nil : parents[Int($0)] }
      loops.append(
        members.min {
          (origin(of: $0).source, origin(of: $0).line, $0) < (origin(of: $1).source, origin(of: $1).line, $1)
        } ?? node)
    }

    let hasEmptyParent = nodes.contains { !hasReference[$0] }
    let selfParents = loops.count { parents[Int($0)] == $0 }
    for node in loops {
      let target = parents[Int(node)]
      let isTop = target == node && selfParents == 1 && !hasEmptyParent
      links[hierarchy][Int(node)] = -1
      findings.append(
        Finding(
          name: target == node ? .selfParent : .cycle, severity: isTop ? .notice : .error, node: node,
          origin: origin(of: node), relation: relation, other: target))
    }

    let unmatched = findings.indices.filter {
      findings[$0].name == .missingParent && findings[$0].relation == relation && nodes.contains(Int(findings[$0].node))
    }
    if !hasEmptyParent, selfParents == 0,
      unmatched.allSatisfy({ arena[findings[$0].text] == arena[findings[unmatched[0]].text] })
    {
      for index in unmatched { (findings[index].name, findings[index].severity) = (.outsideRoot, .notice) }
    }
  }

  /// Refuses a hierarchy that is deeper than any organisation's, before anything is drawn from it.
  func checkDepth(of hierarchy: Hierarchy) throws {
    let parents = links[hierarchy]
    let nodes = hierarchy == .manager ? parents.indices : people.nodeCount..<parents.count
    guard nodes.count(where: { parents[$0] >= 0 }) > Limit.hierarchyDepth.maximum else { return }
    var levels = [Int16](repeating: 0, count: parents.count)
    var chain: [Int] = []
    for start in nodes where levels[start] == 0 {
      var node = start
      while node >= 0, levels[node] == 0 {
        chain.append(node)
        node = Int(parents[node])
      }
      var level = node < 0 ? 0 : levels[node]
      while let node = chain.popLast() {
        level += 1
        levels[node] = level
        if level > Limit.hierarchyDepth.maximum { try checkDepth(Int(level) - 1, at: origin(of: Int32(node))) }
      }
    }
  }

  func checkDepth(_ depth: Int, at origin: Origin) throws {
    guard depth > Limit.hierarchyDepth.maximum else { return }
    throw Limit.hierarchyDepth.exceeded(file: plan.sources[origin].file, line: Int(origin.line))
  }
}
