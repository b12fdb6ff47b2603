/// Departments that are described on the rows of their people, each with its parent:
/// `Ida Voss,D2,Kiln,D1` under `name,dept_id,dept_name,parent_dept_id`.
enum EmbeddedUnits {
  /// The share of parents that must be departments of other rows.
  private static let leastResolved = 0.8

  /// The column that tells the departments apart, if the parent column's values are in it.
  static func detect(among fields: [Field]) -> [String] {
    let keys = fields.saying { $0.isUnit && $0.tier != .company && $0.isReference && $0.attribute != .path }
    for parent in fields.saying({ $0.subject == .parentUnit }) where parent.hasSeveralValues {
      let parents = parent.profile.distinctValues.map { parent.table.text[$0.value] }
      let key = keys.first { key in
        var known = TextSet()
        key.column.forEachValue { _, value in _ = known.insert(key.table.text[value]) }
        return ratio(parents.count { known.find($0) != nil }, of: parents.count) >= leastResolved
      }
      if let key { return [key.name] }
    }
    return []
  }

  /// The first row of each value of `key`, with the columns that are about departments.
  static func table(from people: Table, key: Column, text: FrozenText) -> Table {
    var seen = TextSet()
    var newRows = [Int32](repeating: -1, count: people.count)
    key.forEachFirstValue { row, value in
      guard !NearMiss.isMarker(text[value]), case (let number, true) = seen.insert(text[value]) else { return }
      newRows[row] = Int32(number)
    }
    var units = people
    units.containers = []
    let tier = HeadingMeaning(heading: key.name)?.tier ?? .department
    units.columns.removeAll { column in
      let meaning = HeadingMeaning(heading: column.name)
      return column.name != key.name && meaning?.tier != tier && meaning?.subject != .parentUnit
    }
    return units.selecting(newRows)
  }
}
