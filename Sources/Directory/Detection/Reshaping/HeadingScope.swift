/// What stands for an input's headings in a mapping, as a file's name does for a file: `@5c0f2e9a1b7d:people.id=code`.
package struct HeadingScope {
  /// The match keys of the headings and of the names of nested lists, in order. A grid that has no headings has what its
  /// columns look like instead.
  package let headings: [String]

  private static let digitCount = 12

  init(of tables: [Table], text: FrozenText) {
    let all = tables.flatMap { table -> [String] in
      guard table.isGrid else { return table.columns.map(\.name) + (table.isList ? [table.name] : []) }
      let rows = try? HeaderRow(of: table, text: text).candidates(mapping: Mapping(), file: "")
      if let row = rows.flatMap(Chooser().choose) { return table.columns.map { text[$0[row]].string } }
      return table.fields(in: text).map { field in
        let sort =
          field.profile.namesPeople
          ? "people" : field.profile.namesUnits ? "units" : "\(ValueShape(field[0]))"
        return field.name + sort
      }
    }
    headings = Set(all.map(\.matchKey)).filter { !$0.isEmpty }.sorted()
  }

  package var name: String {
    let hash = headings.reduce(0) { seed, heading in heading.withBytes { MadeIDs.hash($0, seed: seed) } }
    return Mapping.headingsMark + String(String(hash, radix: 16).suffix(Self.digitCount))
  }
}
