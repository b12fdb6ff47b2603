/// Spells anew the cells that have two readings, where a mapping or the file that each came from settles them. A file
/// that holds them so needs neither: under `decimal=comma`, `1.200` is written `1200`.
package struct SettledCells: Sendable {
  /// By the name of the field, and then by where the cell's text is.
  private var spellings: [String: [UInt32: Extent]] = [:]
  private var text: FrozenText

  package init(in store: Store) throws {
    text = store.arena
    let isGiven = store.conventions.habits.contains { !$0.subtracting(.ofFile).isEmpty }
    guard isGiven || store.sources.count > 1 else { return }
    var added = TextBuilder(after: text)
    for kind in Node.Kind.both {
      let table = store.table(of: kind)
      for (index, column) in table.fields.enumerated() where !table.absorbedFields.contains(index) {
        let cells = FieldCells(FieldPath(column: index, of: kind), named: column.name, in: store)
        guard !table.labelFields.contains(index), let type = cells.type else { continue }
        let field = TypedField(type, of: cells)
        let sense = cells.dateSense
        try column.forEachValue { row, cell in
          let slot = store.nodes(of: kind).lowerBound + row
          guard case .ambiguous = type.read(text[cell], sense: sense), !field.values.isUnsettled(slot),
            let value = column.values(row).count == 1
              ? field.values[slot] : field.value(of: text[cell].string, inSlot: slot)
          else { return }
          spellings[column.name, default: [:]][cell.offset] = try added.add(
            Self.spelling(of: value, as: type, written: text[cell].string))
        }
      }
    }
    text.append(added)
  }

  /// The value in the place of the figure or the date, with whatever unit or time of day was around that.
  private static func spelling(of value: Double, as type: CellType, written: String) -> String {
    guard type == .number else {
      let time = written.contains(":") ? written.drop { $0 != " " } : ""
      return Day(value: value).description + time
    }
    let before = written.prefix { !$0.isNumber }
    let figure = written[before.endIndex...].prefix { $0.isNumber || $0 == "." || $0 == "," }
    let digits = Double(figure.filter(\.isNumber)) ?? 0
    let size = abs(value) * (written.contains("%") ? 100 : 1)
    // The two readings are a thousand times apart.
    return before + (size * 2 > digits ? digits : digits / 1000).unmistakableText + written[figure.endIndex...]
  }

  /// A cell's text, as it is to be written.
  package subscript(cell: Extent, in field: String) -> Bytes {
    text[spellings.isEmpty ? cell : spellings[field]?[cell.offset] ?? cell]
  }
}
