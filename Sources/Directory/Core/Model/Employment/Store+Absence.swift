extension Store {
  /// The day that the directory is seen on.
  package var day: Day { conventions.day }

  /// Whether the node is a person who works here.
  @inlinable package func isEmployed(_ node: Int) -> Bool { isCounted(node) && status(node).employment.isEmployed }

  /// Whether the node is a department that is known only through its people.
  package func isImplied(_ node: Int) -> Bool {
    let row = node - people.count
    let flags = departments.fieldsOfRoles[.implied] ?? []
    return row >= departments.recordedCount || (row >= 0 && flags.contains { !departments.fields[$0][row].isEmpty })
  }

  /// The directory with everybody marked as on a day, and nobody left out.
  package func marked(on day: Day) -> Store {
    guard day != self.day else { return self }
    var draft = draft
    draft.conventions.day = day
    return Store(draft)
  }

  /// The directory without those who do not work here, but for some. They stay only as context for those below them,
  /// and a department that was known only through them goes too.
  package func leavingOutTheAbsent(except kept: Set<Int> = []) -> Store {
    guard statuses.contains(where: { !$0.employment.isEmployed }) else { return self }
    var absent = statuses.map { !$0.employment.isEmployed }
    for person in kept { absent[person] = false }
    let holdsNobody = links.keepingOccupiedDepartments(among: (0..<count).map { kind($0) == .department })
    absent += nodes(of: .department).map { (isImplied($0) && !holdsNobody[$0]) || isAbsent($0) }
    return Store(draft, statuses: statuses, absent: links.keepingOccupiedDepartments(among: absent))
  }
}

extension Draft {
  /// The departments whose rows are not in effect, and that hold nothing.
  var closedDepartments: [Bool] {
    guard let timeline = tables.departments.timeline else { return [] }
    let closed = (0..<tables.departments.count).map {
      $0 < tables.departments.recordedCount && !timeline.isPresent($0, on: conventions.day)
    }
    return links.keepingOccupiedDepartments(among: Array(repeating: false, count: tables.people.count) + closed)
  }
}

extension Links {
  /// The absent nodes, less the departments that hold something which is not absent.
  package func keepingOccupiedDepartments(among candidates: [Bool]) -> [Bool] {
    var absent = candidates
    func occupy(_ department: Int32) {
      var step = Int(department)
      while step >= 0, absent[step] {
        absent[step] = false
        step = Int(parents[step])
      }
    }
    for node in parents.indices where !candidates[node] { occupy(parents[node]) }
    for extra in extras where extra.relation == .department && !candidates[Int(extra.node)] { occupy(extra.target) }
    return absent
  }
}
