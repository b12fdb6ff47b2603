/// The checks of a finished directory. Faults in references are found while they are followed, and are not among them.
extension Store {
  /// What every directory is checked for.
  var warnings: [Finding] { peopleWithNoDepartment() + peopleWithNoManager() + reportsOfLeavers() + unnamedRecords() }

  /// What only a check needs, and is looked for when it asks.
  var notices: [Finding] { sharedAddresses() + faultyDates() + statusConflicts() }

  /// A person has no department, though departments exist: the third row of `Ana,Sales` / `Bo,Ops` / `Cy,`.
  private func peopleWithNoDepartment() -> [Finding] {
    guard departments.count > 0 else { return [] }
    let parents = links.parents
    return nodes(of: .person)
      .filter { parents[$0] < 0 && !hasLeft($0) && brokenReferences($0, .department).isEmpty }
      .map { warning(.noDepartment, about: $0) }
  }

  /// A person has no manager, though others do. The head of the largest tree needs none.
  private func peopleWithNoManager() -> [Finding] {
    let managers = links.managers
    guard links.hasManagers else { return [] }
    let unmanaged = managers.indices.filter {
      managers[$0] < 0 && !hasLeft($0) && brokenReferences($0, .manager).isEmpty
    }
    guard unmanaged.count > 1 else { return [] }
    let sizes = treeSizes(managers)
    let head = unmanaged.max { sizes[$0] < sizes[$1] }
    return unmanaged.filter { $0 != head }.map { warning(.noManager, about: $0, relation: .manager) }
  }

  /// How many people are below each root. Each walk points those that it passes straight at their root.
  private func treeSizes(_ managers: [Int32]) -> [Int32] {
    var above = managers
    var sizes = [Int32](repeating: 0, count: above.count)
    for person in above.indices where above[person] >= 0 {
      var root = Int(above[person])
      while above[root] >= 0 { root = Int(above[root]) }
      var step = person
      while step != root {
        let next = Int(above[step])
        above[step] = Int32(root)
        step = next
      }
      sizes[root] += 1
    }
    return sizes
  }

  /// An active person reports to someone who has gone: `2,Bo,1,Left` above `3,Cy,2,Active`.
  private func reportsOfLeavers() -> [Finding] {
    guard workforce.timeline != nil else { return [] }
    var findings: [Finding] = []
    for (person, manager) in links.managers.enumerated() where manager >= 0 {
      guard hasLeft(Int(manager)), !hasLeft(person) else { continue }
      var finding = warning(.inactiveManager, about: person, relation: .manager)
      finding.other = manager
      findings.append(finding)
    }
    return findings
  }

  /// A record has no name, title or id, so it may be a note: `,,(per week)` under the headings.
  private func unnamedRecords() -> [Finding] {
    Node.Kind.both.flatMap { kind -> [Finding] in
      let table = self.table(of: kind)
      guard table.names.filled < table.count else { return [] }
      return (0..<table.count)
        .filter { table.names[$0].isEmpty && table.titles[$0].isEmpty && table.givenIDs[$0].isEmpty }
        .map { warning(.unnamedRecord, about: nodes(of: kind).lowerBound + $0) }
    }
  }

  /// Two people who work here have one address: `1,Ana,ana@example.com` and `2,Bo,Ana@example.com`.
  private func sharedAddresses() -> [Finding] {
    let addresses = people.emails
    guard let index = try? KeyIndex(addresses, arena: arena, normalise: Folding.lowercase) else { return [] }
    return index.rowsByDuplicateKey.sorted { $0.key < $1.key }.flatMap { _, rows -> [Finding] in
      let holders = rows.filter { isEmployed(Int($0)) && email(Int($0)).contains { $0.is("@") } }
      // Records with one id have been reported already.
      let others = holders.dropFirst().filter { id(Int($0)) != id(Int(holders[0])) }
      return others.map { notice(.duplicateValue, about: Int($0), other: holders[0]) }
    }
  }

  /// Somebody left before they were hired, or one of those days is no date. Dated rows are checked as they are folded.
  private func faultyDates() -> [Finding] {
    guard hasDates, people.periods.isEmpty else { return [] }
    let backwards = nodes(of: .person).filter(workforce.dates.leavesBeforeJoining)
    return backwards.map { notice(.dateOrder, about: $0) }
      + workforce.dates.unreadable.map {
        Finding(name: .unreadableDate, severity: .notice, node: Int32($0.row), origin: $0.origin)
      }
  }

  /// A status and a date disagree: `Active` beside a last day that has passed, or `Pre-hire` beside a first day that has.
  private func statusConflicts() -> [Finding] {
    guard hasDates, people.periods.isEmpty else { return [] }
    let hired = workforce.dates.days(of: .hired)
    let conflicting = nodes(of: .person).filter { person in
      guard let stated = workforce.standing(of: person).employment else { return false }
      if stated == .starting { return status(person).contains(.starting) && hired[person] ?? .last <= day }
      return stated.isEmployed && hasLeft(person)
    }
    return conflicting.map { notice(.statusConflict, about: $0) }
  }

  private func hasLeft(_ person: Int) -> Bool { statuses[person].contains(.left) }

  private func warning(_ name: ProblemName, about node: Int, relation: Relation = .department) -> Finding {
    Finding(name: name, severity: .warning, node: Int32(node), origin: origin(node), relation: relation)
  }

  private func notice(_ name: ProblemName, about node: Int, other: Int32? = nil) -> Finding {
    Finding(name: name, severity: .notice, node: Int32(node), origin: origin(node), other: other)
  }
}
