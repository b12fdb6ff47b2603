/// What stands for an input's headings in a mapping, as a file's name does for a file: `@5c0f2e9a1b7d:people.id=code`.
package struct HeadingScope {
  /// The match keys of the headings, in order. A grid that has none has the shapes of its first row instead.
  package let headings: [String]

  private static let digitCount = 12

  init(of tables: [Table], text: FrozenText) {
    let all = tables.flatMap { table -> [String] in
      guard table.isGrid else { return table.columns.map(\.name) }
      let row = (try? HeaderRow(of: table, text: text).candidates(mapping: Mapping(), file: "")).flatMap(
        Chooser().choose)
      return table.columns.enumerated().map { number, column in
        row.map { text[column[$0]].string } ?? "\(number + 1) \(ValueShape(text[column[0]]))"
      }
    }
    headings = Set(all.map(\.matchKey)).filter { !$0.isEmpty }.sorted()
  }

  package var name: String {
    let hash = headings.reduce(0) { seed, heading in heading.withBytes { MadeIDs.hash($0, seed: seed) } }
    return Mapping.headingsMark + String(String(hash, radix: 16).suffix(Self.digitCount))
  }
}
