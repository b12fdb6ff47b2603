/// Rows among people that name a department and nobody in it: `Archive,,,` under `Department,Name,Phone,Email`.
struct UnstaffedUnits {
  /// Those rows alone.
  let records: KeyedRecords
  /// The records without them.
  let rest: KeyedRecords

  /// Returns nil if there are none.
  init?(among keyed: KeyedRecords, roles: ByKind<RoleSchema>) {
    let people = keyed[.person]
    guard keyed[.department].count == 0, people.containers.isEmpty,
      let placing = roles.people[.department] ?? roles.people[.levels], let name = roles.people[.name],
      name.expression.columns.allSatisfy({ people.columns[$0].filled < people.count })
    else { return nil }
    let own = Set(placing.expression.columns + (roles.people[.departmentID]?.expression.columns ?? []))
    let others = people.columns.indices.filter { !own.contains($0) }.map { people.columns[$0] }
    let isUnit = (0..<people.count).map { row in others.allSatisfy { $0[row].isEmpty } }
    guard isUnit.contains(true) else { return nil }
    func part(_ wanted: Bool) -> KeyedRecords {
      let rows = ByKind(people: isUnit.indices.filter { isUnit[$0] == wanted }, departments: [])
      return keyed.selecting(rows, columns: ByKind { Set(keyed[$0].columns.indices) })
    }
    records = part(true)
    rest = part(false)
  }
}
