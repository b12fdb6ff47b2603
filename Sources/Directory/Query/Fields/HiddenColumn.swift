/// Warns when `department` is asked for, and a column that is headed so says something else.
enum HiddenColumn {
  private static let sampleSize = 50

  /// `department` is the lowest unit that someone is in, though the column `Department` may hold a wider one.
  static func note(onName name: String, path: FieldPath, in store: Store) -> String? {
    guard path == FieldPath(link: .department, leaf: .derived(.name)),
      let index = store.people.fields.index(named: name),
      store.people.fieldsOfRoles[.department]?.contains(index) != true
    else { return nil }
    let column = store.people.fields[index]
    guard differsFromDepartments(column, in: store) else { return nil }
    let prefix = column.name == Relation.department.fieldName ? FieldPath.sourcePrefix : ""
    return
      "\(name) means the lowest unit that each person is in; for the column of that name, write \(prefix)\(column.name)"
  }

  private static func differsFromDepartments(_ column: Column, in store: Store) -> Bool {
    column.sample(sampleSize).contains { cell in
      let text = store.arena[cell.value]
      guard let department = store.parent(Int(cell.row), in: .department), !NearMiss.isMarker(text) else {
        return false
      }
      return store.name(department).string.matchKey != text.string.matchKey
    }
  }
}
