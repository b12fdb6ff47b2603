/// Links the nested records that no column has placed: `{"name": "Ops", "staff": [{"name": "Ana"}]}`.
struct NestingStep {
  let kind: Node.Kind

  func apply(to linker: inout Linker) {
    let nodes = linker.nodes[kind]
    let units = kind == .person ? unitsAround(nodes.records) : []
    for (row, container) in nodes.records.containers.enumerated() {
      guard let container, !nodes.isSuperseded(row) || !nodes.isMerged(row) else { continue }
      let node = nodes.node(ofRow: row)
      let target = linker.nodes[container.kind].node(ofRow: Int(container.row))
      if container.kind == kind {
        let isOpen = !linker.hasSolidLine[Int(node)] || nodes.isMerged(row)
        if isOpen, node != target { linker.connect(node, to: target, as: kind.upwardRelation) }
      } else {
        // A department inside a person is one that they head.
        linker.connect(node, to: target, as: kind == .person ? .department : .head)
      }
      // A person inside a person is also in that person's department.
      if kind == .person, linker.links.parents[Int(node)] < 0, let unit = units[row] {
        linker.connect(node, to: linker.nodes.departments.node(ofRow: unit), as: .department)
      }
    }
    if kind == .department { linkThroughHeads(in: &linker) }
  }

  /// In a chart that goes unit, head, unit, the inner unit is under the outer one.
  private func linkThroughHeads(in linker: inout Linker) {
    let departments = linker.nodes.departments
    guard departments.records.isNested(in: .person) else { return }
    let units = unitsAround(linker.nodes.people.records)
    for (row, container) in departments.records.containers.enumerated() {
      let node = departments.node(ofRow: row)
      guard let container, container.kind == .person, !units.isEmpty, let unit = units[Int(container.row)],
        !linker.hasSolidLine[Int(node)]
      else { continue }
      linker.connect(node, to: departments.node(ofRow: unit), as: .department)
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
  static func inheritDepartments(in linker: inout Linker) {
    var isSettled = [Bool](repeating: false, count: linker.peopleCount)
    for person in 0..<linker.peopleCount {
      var chain: [Int] = []
      var step = person
      while !isSettled[step], linker.links.parents[step] < 0, linker.links.managers[step] >= 0 {
        isSettled[step] = true
        chain.append(step)
        step = Int(linker.links.managers[step])
      }
      for member in chain { linker.links.parents[member] = linker.links.parents[step] }
    }
  }
}
