/// A reference that is written as its id and its name: Odoo's `"department_id": [3, "Sales"]`.
enum LabelledIDs {
  private static let ending = "_id"

  /// Leaves the ids in their column, and moves the names to one of their own: `department.name`.
  static func split(in table: inout Table, text: FrozenText) {
    for (index, column) in table.columns.enumerated() where column.name.hasSuffix(ending) && !column.repeats.isEmpty {
      let rows = column.repeats.map { Int($0.row) }
      let arePairs = column.repeats.allSatisfy {
        text[column[Int($0.row)]].wholeNumber != nil && text[$0.value].wholeNumber == nil
      }
      guard arePairs, Set(rows).count == rows.count else { continue }
      var ids = Column(name: column.name)
      var names = Column(name: NestedFields.name(of: "name", at: String(column.name.dropLast(ending.count))))
      column.forEachFirstValue { ids.put($1, row: $0) }
      for cell in column.repeats { names.put(cell.value, row: Int(cell.row)) }
      ids.finish()
      names.finish()
      table.columns[index] = ids
      table.columns.append(names)
    }
  }
}
