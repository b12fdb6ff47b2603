/// The steps that take a whole team.
extension Revision {
  /// Moves those of a manager's team who are in the manager's department, or in a unit below it. A unit that has
  /// nobody else in it goes whole.
  func moveTeam(of manager: Int, to destination: Int?) throws(StepFault) {
    let origin = parent(manager, by: .department)
    let members = team(of: manager)
    let isMember = Set(members)
    var aboveDestination: [Int] = []
    if let destination { aboveDestination = try line(from: destination) }
    var wholeUnits: [Int: Bool] = [:]
    func goesWhole(_ unit: Int) -> Bool {
      if let known = wholeUnits[unit] { return known }
      let others = team(of: unit).filter { kind($0) == .person && !isMember.contains($0) && !hasLeft($0) }
      wholeUnits[unit] = others.isEmpty && !aboveDestination.contains(unit)
      return wholeUnits[unit] == true
    }

    var movers: [Int] = []
    for member in members {
      let department = parent(member, by: .department)
      if department == origin { movers.append(member) }
      guard let department, department != origin, origin != destination else { continue }
      let above = try line(from: department)
      guard let depth = above.firstIndex(where: { $0 == origin }), !above[..<depth].contains(destination ?? -1) else {
        continue
      }
      movers.append(above[..<depth].last(where: goesWhole) ?? member)
    }
    for mover in movers.distinct() { try link(mover, to: destination, as: .department) }
  }

  /// Removes a node and all below it. The records of those who have left stay, as they tell of the past.
  func removeTeam(of top: Int) throws(StepFault) {
    let members = team(of: top)
    let leavers = members.filter { $0 != top && hasLeft($0) }
    var staying = Set(leavers)
    // A department that is known only by name stays in their records, and shows nowhere else.
    let firstByName = store.people.count + store.departments.recordedCount
    for department in leavers.compactMap({ parent($0, by: .department) }).distinct() {
      staying.formUnion(try line(from: department).filter((firstByName..<store.count).contains))
    }
    for member in members where !staying.contains(member) { try remove(member) }
  }

  private func hasLeft(_ node: Int) -> Bool { node < store.count && store.status(node).contains(.left) }
}
