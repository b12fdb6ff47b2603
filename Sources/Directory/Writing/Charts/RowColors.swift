/// What the colours of a chart mean.
struct Legend {
  let title: String
  let entries: [(label: String, color: String)]
}

/// Colours the rows of a listing by a field. The commonest values get a colour each, and the rest share one.
struct RowColors {
  let legend: Legend
  private var colors: [Int: String] = [:]

  init(by field: String, in listing: Listing, rows: [Int32]) throws {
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
    let own = Dictionary(uniqueKeysWithValues: zip(commonest, Palette.colors))
    let others = values.count > commonest.count ? [("Other", Palette.grey)] : []
    legend = Legend(title: field, entries: zip(commonest, Palette.colors).map { (keys.labels[$0], $1) } + others)
    for row in shown {
      let key = Int(keys.firsts[Int(slots[row])])
      if !keys.labels[key].isEmpty { colors[row] = own[key] ?? Palette.grey }
    }
  }

  subscript(row: Int) -> String? { colors[row] }
}
