/// What the colours of a chart mean.
struct Legend {
  let title: String
  let entries: [(label: String, color: String)]
}

/// Colours the rows of a listing by a field. The commonest values get a colour each, and the rest share one.
struct RowColors {
  let legend: Legend
  let coloredValues: [String]
  private var colors: [Int: String] = [:]

  /// `colored` has the values that get the colours, in order, if those are settled for several files.
  init(by field: String, in listing: Listing, rows: [Int32], colored: [String]?) throws {
    let cells = try FieldCells(named: field, in: listing.arrangement)
    let slots = cells.slots(ofRowsIn: listing.arrangement)
    // A colour discloses the field, which an ancestor that is only context keeps to itself.
    let shown = rows.lazy.map(Int.init).filter(listing.isMatch)
    var isWanted = [Bool](repeating: false, count: cells.count)
    for row in shown { isWanted[Int(slots[row])] = true }
    let keys = FieldKeys(of: cells, isWanted: isWanted)

    var counts = keys.labels.map { _ in 0 }
    for row in shown { counts[Int(keys.firsts[Int(slots[row])])] += 1 }
    let values = keys.labels.indices.dropLast().filter { counts[$0] > 0 }
    let commonest = values.sorted { counts[$0] > counts[$1] }.prefix(Palette.colors.count).sorted()
    coloredValues = colored ?? commonest.map { keys.labels[$0].lowercased() }
    let palette = Dictionary(zip(coloredValues, Palette.colors)) { first, _ in first }
    let entries = values.compactMap { key in palette[keys.labels[key].lowercased()].map { (key: key, color: $0) } }
    let own = Dictionary(uniqueKeysWithValues: entries.map { ($0.key, $0.color) })
    let others = values.count > entries.count ? [("Other", Palette.grey)] : []
    legend = Legend(title: field, entries: entries.map { (keys.labels[$0.key], $0.color) } + others)
    for row in shown {
      let key = Int(keys.firsts[Int(slots[row])])
      if !keys.labels[key].isEmpty { colors[row] = own[key] ?? Palette.grey }
    }
  }

  subscript(row: Int) -> String? { colors[row] }
}

extension ExportOptions {
  /// Makes each value keep the colour that it has in a listing, in the files of its parts.
  package mutating func settleColors(by listing: @autoclosure () throws -> Listing) throws {
    guard let colorField else { return }
    let whole = try listing()
    coloredValues = try RowColors(by: colorField, in: whole, rows: whole.rows, colored: nil).coloredValues
  }
}
