/// Finds the fields that a sheet is keyed by, where people share their values: `grade`, or `grade` and `country`.
struct LookupSearch {
  struct Key {
    let column: Int
    let field: Int
  }

  let sheet: JoinedSheet
  let people: NodeTable
  let text: FrozenText

  private static let mostColumns = 20
  private static let mostFields = 200
  private static let mostKeys = 4
  private static let sampleSize = 300
  /// A field with a greater share of different values tells people apart.
  private static let mostDistinctness = 0.9
  /// Under another heading, a column has the values of at least this share of the people.
  private static let leastCoverage = 0.5

  /// The keys of a sheet that a mapping says is a lookup, or that plainly is one: it opens with them, and names nobody.
  func plainKeys() throws -> [Key]? {
    if let given = sheet.key { return try keys(named: given) }
    guard !sheet.isPersonal, let keys = keys(startingAmong: sheet.isKeyGiven ? sheet.keyColumns : [0]),
      tellApartRows(keys) || sheet.dateColumn != nil
    else { return nil }
    // A sheet about departments goes to the departments themselves.
    let ofDepartments = [Role.department, .departmentID, .levels].flatMap { people.fieldsOfRoles[$0] ?? [] }
    return keys.count == 1 && ofDepartments.contains(keys[0].field) ? nil : keys
  }

  /// The keys of a sheet whose rows are not each about one node.
  /// A first column that is headed as a field is wins over a `rival` that is not, such as midpoints that equal pay.
  func likelyKeys(against rival: JoinedSheet.Link?) -> [Key]? {
    guard sheet.key == nil else { return nil }
    if let rival, !sheet.isKeyGiven, !sheet.isPersonal, rival.columns != [0],
      sheet.table.columns[rival.columns[0]].name.matchKey != rival.key.matchKey,
      let field = people.fields.index(named: sheet.table.columns[0].name), let key = best(among: [0], fields: [field])
    {
      return [key]
    }
    let columns = sheet.isKeyGiven ? sheet.keyColumns : Array(sheet.table.columns.indices.prefix(Self.mostColumns))
    guard let keys = keys(startingAmong: columns) else { return nil }
    let isFirst = keys[0].column == 0
    return (sheet.isPersonal ? isFirst && tellApartRows(keys) : isFirst || tellApartRows(keys)) ? keys : nil
  }

  /// `grade`, `grade+country`, or `source.department` for that column and not the departments.
  private func keys(named given: String) throws -> [Key]? {
    let prefix = "source."
    let names = people.fields.index(named: given) == nil ? ExpressionParser().value(given).fields : [given]
    guard !names.isEmpty else { return nil }
    if names.count == 1, !given.hasPrefix(prefix), !names[0].hasPrefix(prefix) {
      guard given.lowercased() != "department", let field = people.fields.index(named: given), isShared(field) else {
        return nil
      }
    }
    return try names.enumerated().map { position, name in
      let heading = name.hasPrefix(prefix) ? String(name.dropFirst(prefix.count)) : name
      let field = try people.fields.index(named: heading, key: "\(sheet.file):join.key")
      if sheet.isKeyGiven, position < sheet.keyColumns.count {
        return Key(column: sheet.keyColumns[position], field: field)
      }
      let found = best(among: Array(sheet.table.columns.indices.prefix(Self.mostColumns)), fields: [field])
      return try found
        ?? Key(column: try sheet.table.columns.index(named: heading, key: "\(sheet.file):join"), field: field)
    }
  }

  /// The best key among some columns, and as many more as it takes to tell the rows apart.
  private func keys(startingAmong columns: [Int]) -> [Key]? {
    let fields = people.fields.indices.prefix(Self.mostFields).filter(isShared)
    guard sheet.table.count > 0, let first = best(among: columns, fields: fields) else { return nil }
    var keys = [first]
    while keys.count < Self.mostKeys, !tellApartRows(keys) {
      let others = sheet.table.columns.indices.prefix(Self.mostColumns).filter { !keys.map(\.column).contains($0) }
      guard let next = best(among: others, fields: fields.filter { !keys.map(\.field).contains($0) }) else { break }
      keys.append(next)
    }
    // Bands for France are not those of other countries, though each grade has one row.
    let places = sheet.placeColumns.subtracting(keys.map(\.column)).sorted()
    if !sheet.placeColumns.contains(first.column), let place = best(among: places, fields: fields), isHeadedAlike(place)
    {
      keys.append(place)
    }
    return keys
  }

  private func isHeadedAlike(_ key: Key) -> Bool {
    sheet.table.columns[key.column].name.matchKey == people.fields[key.field].name.matchKey
  }

  private func best(among columns: [Int], fields: [Int]) -> Key? {
    let samples = fields.map { values(in: people.fields[$0].sample(Self.sampleSize)) }
    var best: (key: Key, score: Double)?
    for column in columns where column != sheet.dateColumn && !sheet.paymentColumns.contains(column) {
      var cells: [Column.Cell] = []
      sheet.table.columns[column].forEachFirstValue { cells.append(Column.Cell(row: Int32($0), value: $1)) }
      let own = Set(values(in: cells))
      for (field, sample) in zip(fields, samples) {
        let found = sample.filter(own.contains)
        let coverage = ratio(found.count, of: sample.count)
        let isAlike = isHeadedAlike(Key(column: column, field: field))
        // Numbers match by chance.
        let areWords = found.contains { $0.contains(where: \.isLetter) }
        guard isAlike ? coverage > 0 : areWords && coverage >= Self.leastCoverage else { continue }
        let score = coverage + (isAlike ? 1 : 0)
        if score > best?.score ?? 0 { best = (Key(column: column, field: field), score) }
      }
    }
    return best?.key
  }

  /// Whether several people have one value in a field, which is no name, id or reference to a person.
  private func isShared(_ field: Int) -> Bool {
    let personal: [Role] = [.id, .name, .givenName, .familyName, .email, .login, .manager, .dotted] + Role.ofDates
    guard !people.identifyingFields.contains(field),
      !personal.contains(where: { people.fieldsOfRoles[$0]?.contains(field) == true })
    else { return false }
    let sample = values(in: people.fields[field].sample(Self.sampleSize))
    return !sample.isEmpty && ratio(Set(sample).count, of: sample.count) < Self.mostDistinctness
  }

  private func tellApartRows(_ keys: [Key]) -> Bool {
    Lookup(keys, in: sheet, text: text).join.severalRows.isEmpty
  }

  private func values(in cells: [Column.Cell]) -> [String] {
    cells.map { cell in String(writing: { MatchKey.Form.loose.append(text[cell.value], to: $0) }) }.filter {
      !$0.isEmpty
    }
  }
}
