/// `Acme / R&D / Platform / Alice Moreau`, a row a line. Added fields follow, each after a tab.
enum PathsFormat {
  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let fields = try listing.extraFields(options)
    let rows = listing.matchingRows
    try output.writeRows(rows, of: listing) { positions, buffer in
      let cells = RowCells(fields, of: listing)
      var trail = Trail()
      for row in rows[positions].lazy.map(Int.init) {
        let path = trail.text(above: row, in: listing.forest) { ancestor, buffer in
          buffer.append(printable: listing.store.name(listing.arrangement.node(ancestor)))
          buffer.append(literal: " / ")
        }
        buffer.append(path)
        buffer.append(printable: listing.store.name(listing.arrangement.node(row)))
        for field in fields {
          buffer.append(.tab)
          buffer.append(printable: cells.text(of: field.path, row: row))
        }
        buffer.append(.lineFeed)
      }
    }
  }
}
