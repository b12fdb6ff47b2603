extension Linker {
  /// Links the nested records that no column has placed: `{"name": "Ops", "staff": [{"name": "Ana"}]}`.
  mutating func linkByNesting(_ kind: Node.Kind) {
    let own = nodes[kind]
    let units = kind == .person ? unitsAround(own.records) : []
    for (row, container) in own.records.containers.enumerated() {
      guard let container, !own.isSuperseded(row) || !own.isMerged(row) else { continue }
      let node = own.node(ofRow: row)
      let target = nodes[container.kind].node(ofRow: Int(container.row))
      if container.kind == kind {
        let isOpen = !hasSolidLine[Int(node)] || own.isMerged(row)
        if isOpen, node != target { connect(node, to: target, as: kind.upwardRelation) }
      } else {
        // A department inside a person is one that they head.
        connect(node, to: target, as: kind == .person ? .department : .head)
      }
      // A person inside a person is also in that person's department.
      if kind == .person, links.parents[Int(node)] < 0, let unit = units[row] {
        connect(node, to: nodes.departments.node(ofRow: unit), as: .department)
      }
    }
    if kind == .department { linkThroughHeads() }
  }

  /// In a chart that goes unit, head, unit, the inner unit is under the outer one.
  private mutating func linkThroughHeads() {
    let departments = nodes.departments
    guard departments.records.isNested(in: .person) else { return }
    let units = unitsAround(nodes.people.records)
    for (row, container) in departments.records.containers.enumerated() {
      let node = departments.node(ofRow: row)
      guard let container, container.kind == .person, !units.isEmpty, let unit = units[Int(container.row)],
        !hasSolidLine[Int(node)]
      else { continue }
      connect(node, to: departments.node(ofRow: unit), as: .department)
    }
  }

  /// The row of the nearest department around each person. It is empty if no person is nested.
  private func unitsAround(_ people: RecordSet) -> [Int?] {
    people.containers.map { container in
      var step = container
      for _ in 0..<Limit.hierarchyDepth.maximum {
        guard let current = step, current.kind == .person else { break }
        step = people.containers[Int(current.row)]
      }
      return step.flatMap { $0.kind == .department ? Int($0.row) : nil }
    }
  }

  /// Puts people whose `pid` is a person in the department of the nearest manager who has one.
  mutating func inheritDepartments() {
    var isSettled = [Bool](repeating: false, count: peopleCount)
    for person in 0..<peopleCount {
      var chain: [Int] = []
      var step = person
      while !isSettled[step], links.parents[step] < 0, links.managers[step] >= 0 {
        isSettled[step] = true
        chain.append(step)
        step = Int(links.managers[step])
      }
      for member in chain { links.parents[member] = links.parents[step] }
    }
  }
}
