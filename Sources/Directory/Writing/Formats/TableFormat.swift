/// CSV, TSV, and CSV with level columns.
struct TableFormat: Sendable {
  static let csv = TableFormat(separator: UInt8(ascii: ","))
  static let tsv = TableFormat(separator: .tab)
  static let levels = TableFormat(separator: UInt8(ascii: ","), hasLevels: true)

  private let separator: UInt8
  private var hasLevels = false

  /// The columns of a table, and its rows: one for each person, unless a column depends on the place.
  static func layout(of listing: Listing, options: ExportOptions, hasLevels: Bool = false) throws -> (
    fields: [NamedField], rows: [Int32]
  ) {
    let usual: [FieldPath.Derived] =
      hasLevels ? [.kind, .id, .name, .title] : [.kind, .id, .pid, .name, .title, .depth, .path]
    let fields = try options.fields?.resolved(in: listing.arrangement, usual: usual) ?? usual.map(NamedField.init)
    try Limit.gridColumns.check(fields.count)
    let repeated = listing.arrangement.view.repeatedPeople
    guard !hasLevels, !repeated.isEmpty, !fields.contains(where: \.path.dependsOnPlace) else {
      return (fields, listing.matchingRows)
    }
    var seen: Set<Int32> = []
    let firstRows = listing.matchingRows.filter { row in
      let node = listing.forest.items[Int(row)]
      return !repeated.contains(node) || seen.insert(node).inserted
    }
    return (fields, firstRows)
  }

  func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let (fields, rows) = try Self.layout(of: listing, options: options, hasLevels: hasLevels)
    let forest = listing.forest
    let guarding = options.guarding
    let levelCount = hasLevels ? Int(rows.lazy.map { forest.depths[Int($0)] }.max() ?? 0) : 0
    let namesakes = hasLevels ? Self.namesakeGroups(in: listing) : []
    let headings = (0..<levelCount).map { "Level \($0 + 1)" } + fields.map(\.heading)
    if guarding == .excel { output.write("\u{FEFF}") }
    output.buffer.append(csvRow: headings, separator: separator, guarding: guarding)
    try output.writeRows(rows, of: listing, withIDs: true) { positions, buffer in
      let cells = RowCells(fields, of: listing)
      let paths = fields.map(\.path)
      var trail = Trail()
      for row in rows[positions].lazy.map(Int.init) {
        let start = buffer.count
        if hasLevels {
          let levels = trail.text(above: row, in: forest) { ancestor, buffer in
            let node = listing.store.node(listing.arrangement.node(ancestor))
            let name = namesakes.contains(ancestor) ? "\(node.name) (\(node.id))" : node.name
            name.withBytes { buffer.append(cell: $0, separator: separator, guarding: guarding) }
            buffer.append(separator)
          }
          buffer.append(levels)
          for _ in Int(forest.depths[row])..<levelCount { buffer.append(separator) }
        }
        for index in paths.indices {
          if index > 0 { buffer.append(separator) }
          buffer.append(cell: cells.text(of: paths[index], row: row), separator: separator, guarding: guarding)
        }
        // Readers pass over a blank line.
        buffer.append(literal: buffer.count == start ? "\"\"\n" : "\n")
      }
    }
  }

  /// The groups that share a name with a sibling group, which a pivot table would merge.
  private static func namesakeGroups(in listing: Listing) -> Set<Int> {
    var names = TextSet()
    var firsts: [Int] = []
    var found = Set<Int>()
    for row in 0..<listing.forest.count where listing.forest.isGroup(row) {
      let (number, isNew) = names.insert(
        listing.store.name(listing.arrangement.node(row)), scope: Int(listing.forest.parents[row]))
      if isNew { firsts.append(row) } else { found.formUnion([row, firsts[number]]) }
    }
    return found
  }
}
