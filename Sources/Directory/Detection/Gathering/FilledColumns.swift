/// Level columns that name a unit only on its first row, as pivot tables and printed reports do:
/// `Works,Kiln,Ada` / `,,Ben` / `,Glaze,Cy`.
enum FilledColumns {
  /// The share of rows that must be blank, since a few blanks are people with no department.
  private static let leastBlankShare = 0.35
  private static let fewestBlanks = 2

  /// The columns of this sort, the widest level first. They stand before the column that names the records.
  static func detect(among fields: [Field]) -> [String] {
    let isLevel = { (meaning: HeadingMeaning) in (meaning.isUnit && meaning.givesName) || meaning.level != nil }
    let levels = Array(fields.drop { !$0.says(isLevel) && $0.meaning?.isNaming != true }.prefix { $0.says(isLevel) })
    guard let rowCount = levels.first?.table.rowCount, Outlines.indentedColumns(among: fields) == nil else { return [] }
    var found: [Field] = []
    for field in levels {
      let blankCount = rowCount - field.column.filled
      guard blankCount >= fewestBlanks, ratio(blankCount, of: rowCount) >= leastBlankShare, !field.column[0].isEmpty,
        namesEachOnce(field, within: found.last)
      else { break }
      found.append(field)
    }
    return found.map(\.name)
  }

  private static func namesEachOnce(_ field: Field, within outer: Field?) -> Bool {
    var seen = TextSet()
    var scope = 0
    for row in 0..<field.table.rowCount {
      if outer?.column[row].isEmpty == false { scope = row }
      if !field.column[row].isEmpty, !seen.insert(field[row], scope: scope).isNew {
        return false
      }
    }
    return true
  }

  /// Gives each blank cell the value above it, unless a wider level starts anew in its row.
  static func fill(_ names: [String], in records: inout RecordSet) {
    let indices = names.compactMap { records.columns.index(named: $0) }
    let original = indices.map { records.columns[$0] }
    for (level, index) in indices.enumerated() {
      var current = Extent.empty
      let values = (0..<records.count).map { row in
        if original[...level].contains(where: { !$0[row].isEmpty }) { current = original[level][row] }
        return current
      }
      records.columns[index] = Column(name: original[level].name, values: values)
    }
  }
}
