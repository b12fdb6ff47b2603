/// One of the parts that a directory is handed out in: a manager's people, a department, or those with one value.
package struct Pack {
  package let id: String
  package let name: String
  /// It holds nobody outside the part, not even as context.
  package let selection: Selection
  /// The same part on any day, with those who have left it.
  package let question: Selection

  /// A pack for each `manager`, each `department`, or each value of a field, within a selection.
  package static func all(by key: String, of organization: Organization, in selection: Selection) throws -> [Pack] {
    var own = selection
    own.dropsContext = true
    if let hierarchy = Hierarchy(rawValue: key.lowercased()) {
      return try groups(of: hierarchy, of: organization, in: own)
    }

    var unsorted = selection
    unsorted.order = .source
    let arrangement = try Arrangement(unsorted, of: organization)
    let groups = try PivotGroups(rows: [key], in: arrangement)
    var members = groups.rowKeys.map { _ in [Int]() }
    groups.forEachMember { place, row in
      if place < members.count { members[place].append(arrangement.node(row)) }
    }
    try Limit.packs.check(members.count)
    own.conditions = []
    own.only = nil
    let forest = arrangement.forest
    let rowsByNode = Dictionary(grouping: 0..<forest.count, by: arrangement.node)
    return zip(groups.rowKeys, members).map { keys, people in
      let rows = people.flatMap { rowsByNode[$0] ?? [] }
      let departments = arrangement.hierarchy == .department ? rows.flatMap(forest.ancestors) : []
      own.members = people
      own.memberRows = Set(rows + departments).sorted().map(Int32.init)
      let name = keys[0].isEmpty ? "none" : keys[0]
      var question = selection
      question.furtherConditions.append(.field(key, equals: keys[0]))
      return Pack(id: name, name: name, selection: own, question: question)
    }
  }

  private static func groups(of hierarchy: Hierarchy, of organization: Organization, in selection: Selection) throws
    -> [Pack]
  {
    var own = selection
    own.hierarchy = hierarchy
    var whole = own
    whole.dropsContext = false
    let arrangement = try Arrangement(whole, of: organization)
    let rows = (0..<arrangement.forest.count).filter {
      arrangement.headcounts[$0] > 0 && !arrangement.store.isAbsent(arrangement.node($0))
    }
    try Limit.packs.check(rows.count)
    return rows.map { row in
      let node = arrangement.record(row)
      own.rootNode = node
      // A root leaves the hierarchy to follow from it.
      var question = selection
      question.hierarchy = nil
      question.rootNode = node
      question.dropsContext = false
      return Pack(id: node.id, name: node.name, selection: own, question: question)
    }
  }
}
