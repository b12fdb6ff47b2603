/// The fields of a trend's rows that only leavers have, such as a reason for leaving. Nobody has a value in them until
/// they leave, so they split the leavers alone.
struct LeaverFields: Sendable {
  /// Among the fields of the rows.
  let positions: [Int]
  private let rowFields: [String]

  init(among rows: [String], in organization: Organization) {
    let store = organization.wholeStore
    rowFields = rows
    positions = rows.indices.filter {
      (try? FieldResolver(store: store).find(rows[$0])).map(store.isOnlyOfLeavers) == true
    }
  }

  /// The fields that people are grouped by while they work here.
  var others: [String] { rowFields.indices.filter { !positions.contains($0) }.map { rowFields[$0] } }

  /// The keys of a group of those, with an empty one for each of these.
  func keys(besides otherKeys: [String]) -> [String] {
    positions.reduce(into: otherKeys) { $0.insert("", at: $1) }
  }

  /// Reads a leaver's values.
  func values(in organization: Organization) throws -> [NodeValues] {
    try positions.map {
      try NodeValues(try FieldPath(rowFields[$0], in: organization.store), named: rowFields[$0], of: organization)
    }
  }
}

extension Store {
  fileprivate func isOnlyOfLeavers(_ path: FieldPath) -> Bool {
    if isDate(path, of: [.left]) { return true }
    guard path.steps.isEmpty, case .source(let index?, _) = path.leaf else { return false }
    if people.fieldsOfRoles[.reason]?.contains(index) == true { return true }
    let leavingDays = workforce.dates.days(of: .left)
    var hasOthers = false
    people.fields[index].forEachFirstValue { person, value in
      let isLeaver = status(person).contains(.left) || leavingDays[person] != nil
      if !isLeaver, !NearMiss.isMarker(arena[value]) { hasOthers = true }
    }
    return !hasOthers && !people.fields[index].isEmpty
  }
}
