/// Changes the cells and rows of a CSV file in which a planned directory differs from the file's own, and no other
/// byte.
struct TablePatch {
  private typealias Edit = CSVLayout.Edit

  private let old: Store
  private let new: Store
  private let successors: [Int32]
  private let separator: UInt8

  init(from old: Organization, to planned: Organization, separator: UInt8) {
    self.old = old.store
    new = planned.store
    successors = planned.lineage?.successors ?? []
    self.separator = separator
  }

  func patched(_ bytes: [UInt8]) throws -> [UInt8] {
    let grid = try CSVLayout(of: bytes, separator: separator)
    var edits: [Edit] = []
    for kind in Node.Kind.both where old.table(of: kind).recordedCount > 0 {
      edits += try self.edits(of: kind, in: grid)
    }
    var result: [UInt8] = []
    var position = 0
    for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) where edit.range.lowerBound >= position
    {
      result += bytes[position..<edit.range.lowerBound] + edit.bytes
      position = edit.range.upperBound
    }
    return result + bytes[position...]
  }

  private func edits(of kind: Node.Kind, in grid: CSVLayout) throws -> [Edit] {
    let before = old.table(of: kind)
    let after = new.table(of: kind)
    let firstLine = Int(Node.Kind.both.compactMap { old.table(of: $0).origins.first?.line }.min() ?? 1)
    let places = grid.places(of: before.fields.map(\.name), above: firstLine)
    func cells(ofRow row: Int, where isWanted: (Int) -> Bool) throws -> [Int: Bytes] {
      var cells: [Int: Bytes] = [:]
      for column in after.fields.indices where isWanted(column) {
        guard let place = places[column] else {
          throw Plan.refusal("the column \(after.fields[column].name) cannot be found in it")
        }
        cells[place] = new.arena[after.fields[column][row]]
      }
      return cells
    }

    var edits: [Edit] = []
    var keptCount = 0
    for row in 0..<before.recordedCount {
      let line = Int(before.origins[row].line)
      let successor = Int(successors[old.nodes(of: kind).lowerBound + row])
      guard successor >= 0 else {
        edits.append((grid.extent(ofRowAt: line), []))
        continue
      }
      keptCount += 1
      let newRow = successor - new.nodes(of: kind).lowerBound
      let changed = try cells(ofRow: newRow) {
        old.arena[before.fields[$0][row]] != new.arena[after.fields[$0][newRow]]
      }
      if !changed.isEmpty { edits += grid.edits(setting: changed, inRowAt: line) }
    }
    let lastRow = before.recordedCount - 1
    let added = try (keptCount..<after.recordedCount).map { row in
      var own = try cells(ofRow: row) { !after.fields[$0][row].isEmpty }
      // In a table of both kinds, a column says which a row is.
      for (column, place) in places
      where old.departments.recordedCount > 0 && ["kind", "type"].contains(before.fields[column].name.matchKey) {
        own[place] = own[place] ?? old.arena[before.fields[column][lastRow]]
      }
      return own
    }
    let isLastKept = successors[old.nodes(of: kind).lowerBound + lastRow] >= 0
    return added.isEmpty
      ? edits
      : edits + [grid.edit(adding: added, afterRowAt: Int(before.origins[lastRow].line), whichStays: isLastKept)]
  }
}
