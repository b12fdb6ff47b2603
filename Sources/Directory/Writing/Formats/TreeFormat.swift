/// The tree with guide lines, for people.
enum TreeFormat {
  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let fields = try listing.extraFields(options)
    let guides = TreeGuides(listing.forest, visibleRows: listing.rows, style: options.style)
    try output.writeRows(listing.rows, of: listing) { positions, buffer in
      var painter = RowPainter(listing.arrangement, search: listing.search, style: options.style)
      var trail = Trail()
      let extras = RowCells(fields, of: listing)
      let extra = ByteBuffer()
      for row in listing.rows[positions].lazy.map(Int.init) {
        if !fields.isEmpty {
          extra.truncate()
          extras.forEach(row: row) { field, value in
            extra.append("\(extra.count > 0 ? ", " : "")\(field.heading): \(value.string)")
          }
        }
        let isOpen = listing.isExpanded(row)
        // Above a search's matches, a count of everybody would read as a count of matches.
        painter.append(
          row: row, isOpen: isOpen, isMatch: listing.search != nil && listing.isMatch(row),
          showsCount: listing.search == nil || !isOpen,
          used: guides.append(row: row, trail: &trail, to: buffer), extra: fields.isEmpty ? nil : extra.bytes,
          to: buffer)
        buffer.append(.lineFeed)
      }
    }
  }
}
