/// Warns when a name that orgdir reserves is also the heading of a column that says something else.
enum HiddenColumn {
  private static let sampleSize = 50

  /// `Department` is the lowest unit that someone is in, though a column of that name may hold a wider one.
  static func note(onName name: String, path: FieldPath, in store: Store) -> String? {
    let isDepartment = path == FieldPath(link: .department, leaf: .derived(.name))
    // Whoever types `Group` as the heading has it is unlikely to mean the derived `group`.
    let isTypedAsHeading = (path.isOfRow || path == FieldPath(.kind)) && path.steps.isEmpty && name != name.lowercased()
    guard isDepartment || isTypedAsHeading, let index = store.people.fields.index(named: name) else { return nil }
    let isItsSource = store.people.fieldsOfRoles[.department]?.contains(index) == true && isDepartment
    guard !isItsSource, !store.people.absorbedFields.contains(index) || isDepartment else { return nil }
    let column = store.people.fields[index]
    guard isDepartment ? differsFromDepartments(column, in: store) : !column.isEmpty else { return nil }
    let meaning = isDepartment ? "the lowest unit that each person is in" : "a field that orgdir derives"
    return "\(name) means \(meaning); for the column of that name, write \(FieldPath.sourcePrefix)\(column.name)"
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
