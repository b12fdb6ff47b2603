/// Names indented by two spaces.
enum TextFormat {
  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let fields = try listing.extraFields(options)
    try output.writeRows(listing.rows, of: listing) { positions, buffer in
      let extras = RowCells(fields, of: listing)
      for row in listing.rows[positions].lazy.map(Int.init) {
        buffer.indent(listing.forest.depths[row])
        buffer.append(printable: listing.store.name(listing.arrangement.node(row)))
        extras.forEach(row: row) { field, value in buffer.append(", \(field.heading): \(value.string)".printable) }
        if let hidden = listing.hiddenCount(row) {
          buffer.append(literal: " (")
          buffer.append(people: hidden)
          buffer.append(literal: ")")
        }
        buffer.append(.lineFeed)
      }
    }
  }
}
