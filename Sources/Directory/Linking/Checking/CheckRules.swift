/// A check of a finished directory. Faults in references are found while they are followed, and are no rules.
protocol CheckRule {
  func findings(in store: Store) -> [Finding]
}

/// A person has no department, though departments exist: the third row of `Ana,Sales` / `Bo,Ops` / `Cy,`.
struct NoDepartmentRule: CheckRule {
  func findings(in store: Store) -> [Finding] {
    guard store.departments.count > 0 else { return [] }
    let parents = store.links.parents
    return store.nodes(of: .person)
      .filter { parents[$0] < 0 && !store.hasLeft($0) && store.brokenReferences($0, .department).isEmpty }
      .map { store.warning(.noDepartment, about: $0, relation: .department) }
  }
}

/// A person has no manager, though others do. The head of the largest tree needs none.
struct NoManagerRule: CheckRule {
  func findings(in store: Store) -> [Finding] {
    let managers = store.links.managers
    guard store.links.hasManagers else { return [] }
    let unmanaged = managers.indices.filter {
      managers[$0] < 0 && !store.hasLeft($0) && store.brokenReferences($0, .manager).isEmpty
    }
    guard unmanaged.count > 1 else { return [] }
    let sizes = treeSizes(managers)
    let head = unmanaged.max { sizes[$0] < sizes[$1] }
    return unmanaged.filter { $0 != head }.map { store.warning(.noManager, about: $0, relation: .manager) }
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
}

/// An active person reports to someone who has gone: `2,Bo,1,Left` above `3,Cy,2,Active`.
struct InactiveManagerRule: CheckRule {
  func findings(in store: Store) -> [Finding] {
    guard store.workforce.timeline != nil else { return [] }
    var findings: [Finding] = []
    for (person, manager) in store.links.managers.enumerated() where manager >= 0 {
      guard store.hasLeft(Int(manager)), !store.hasLeft(person) else { continue }
      var finding = store.warning(.inactiveManager, about: person, relation: .manager)
      finding.other = manager
      findings.append(finding)
    }
    return findings
  }
}

/// A record has no name, title or id, so it may be a note: `,,(per week)` under the headings.
struct UnnamedRecordRule: CheckRule {
  func findings(in store: Store) -> [Finding] {
    Node.Kind.both.flatMap { kind -> [Finding] in
      let table = store.table(of: kind)
      guard table.names.filled < table.count else { return [] }
      return (0..<table.count)
        .filter { table.names[$0].isEmpty && table.titles[$0].isEmpty && table.givenIDs[$0].isEmpty }
        .map { store.warning(.unnamedRecord, about: store.nodes(of: kind).lowerBound + $0, relation: .department) }
    }
  }
}

/// Two people who work here have one address: `1,Ana,ana@example.com` and `2,Bo,Ana@example.com`.
struct SharedAddressRule: CheckRule {
  func findings(in store: Store) -> [Finding] {
    let addresses = store.people.emails
    guard let index = try? KeyIndex(addresses, arena: store.arena, normalise: Folding.lowercase) else { return [] }
    return index.rowsByDuplicateKey.sorted { $0.key < $1.key }.flatMap { _, rows -> [Finding] in
      let holders = rows.filter { store.isEmployed(Int($0)) && store.email(Int($0)).contains { $0.is("@") } }
      // Records with one id have been reported already.
      let others = holders.dropFirst().filter { store.id(Int($0)) != store.id(Int(holders[0])) }
      return others.map {
        Finding(name: .duplicateValue, severity: .notice, node: $0, origin: store.origin(Int($0)), other: holders[0])
      }
    }
  }
}

/// Somebody left before they were hired, or one of those days is no date. Dated rows are checked as they are folded.
struct DateRule: CheckRule {
  func findings(in store: Store) -> [Finding] {
    guard store.hasDates, store.people.periods.isEmpty else { return [] }
    let backwards = store.nodes(of: .person).filter(store.workforce.dates.leavesBeforeJoining)
    return backwards.map { Finding(name: .dateOrder, severity: .notice, node: Int32($0), origin: store.origin($0)) }
      + store.workforce.dates.unreadable.map {
        Finding(name: .unreadableDate, severity: .notice, node: Int32($0.row), origin: $0.origin)
      }
  }
}

/// A status and a date disagree: `Active` beside a last day that has passed, or `Pre-hire` beside a first day that has.
struct StatusConflictRule: CheckRule {
  func findings(in store: Store) -> [Finding] {
    guard store.hasDates, store.people.periods.isEmpty else { return [] }
    let hired = store.workforce.dates.days(of: .hired)
    let conflicting = store.nodes(of: .person).filter { person in
      guard let stated = store.workforce.standing(of: person).employment else { return false }
      if stated == .starting { return store.status(person).contains(.starting) && hired[person] ?? .last <= store.day }
      return stated.isEmployed && store.hasLeft(person)
    }
    return conflicting.map {
      Finding(name: .statusConflict, severity: .notice, node: Int32($0), origin: store.origin($0))
    }
  }
}

extension Store {
  fileprivate func hasLeft(_ person: Int) -> Bool { statuses[person].contains(.left) }

  fileprivate func warning(_ name: ProblemName, about node: Int, relation: Relation) -> Finding {
    Finding(name: name, severity: .warning, node: Int32(node), origin: origin(node), relation: relation)
  }
}
