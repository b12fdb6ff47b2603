/// The highest groups that a selection parts into: departments, or failing those the teams of its top managers.
struct Divisions {
  let selection: Selection
  /// What to group by: each level down to theirs.
  let fields: [String]
  private let name: String

  /// A level does not part people if one group has more of them than this.
  private static let mostShareOfOne = 0.9
  private static let deepest = 8

  init?(in statistics: Statistics, of whole: Organization, selection given: Selection) throws {
    let store = whole.store
    guard store.departments.count > 0 || store.links.hasManagers else { return nil }
    let hierarchy = given.hierarchy ?? (store.departments.count > 0 ? .department : .manager)
    let isAsCounted = hierarchy == statistics.arrangement.hierarchy
    // A manager's people are found in one hierarchy, and grouped in the other.
    selection =
      isAsCounted ? given : Selection(hierarchy: hierarchy, among: given.isWhole ? nil : statistics.arrangement)
    let arrangement = isAsCounted ? statistics.arrangement : try Arrangement(selection, of: whole)

    var largest = [Int32](repeating: 0, count: Self.deepest + 1)
    for row in 0..<arrangement.forest.count where arrangement.forest.depths[row] <= Self.deepest {
      let depth = Int(arrangement.forest.depths[row])
      largest[depth] = max(largest[depth], arrangement.headcounts[row])
    }
    let parting = largest.firstIndex { Double($0) <= Double(statistics.peopleCount) * Self.mostShareOfOne } ?? 0
    let depth = largest[parting] == 0 ? max(0, parting - 1) : parting
    let isFlat = !store.nodes(of: .department).contains { store.parent($0, in: .department) != nil }
    let isHeadedSo =
      store.people.fieldsOfRoles[.department]?.map { store.people.fields[$0].name.matchKey } == ["division"]
    name = hierarchy == .manager ? "Team" : isHeadedSo || (!isFlat && given.isWhole) ? "Division" : "Department"
    fields = (0...depth).map { "level.\($0)" }
  }

  /// A table by ``fields`` with one name for each row. Whoever is above the divisions is in the group that they are in.
  func naming(_ table: PivotTable) -> PivotTable { table.withLastKeys(as: name) }
}
