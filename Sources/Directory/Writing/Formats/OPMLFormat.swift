/// OPML 2.0. The detail, the added fields and what a closed group hides go in `_note`, which outliners show.
enum OPMLFormat {
  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let fields = try listing.extraFields(options)
    let forest = listing.forest
    let rows = listing.rows
    output.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\">\n  <head><title>")
    output.buffer.append(xml: listing.title)
    output.write("</title></head>\n  <body>\n")
    try output.writeRows(rows, of: listing) { positions, buffer in
      let extras = RowCells(fields, of: listing)
      let note = ByteBuffer()
      for position in positions {
        let row = Int(rows[position])
        let node = listing.arrangement.node(row)
        let depth = forest.depths[row]
        buffer.indent(depth + 2)
        buffer.append(literal: "<outline text=\"")
        buffer.append(xml: listing.store.name(node))
        note.truncate()
        note.append(listing.store.detail(of: node))
        extras.forEach(row: row) { field, value in
          note.append("\(note.count > 0 ? "\n" : "")\(field.heading): \(value.string)")
        }
        if let hidden = listing.hiddenCount(row) {
          if note.count > 0 { note.append(.lineFeed) }
          note.append(people: hidden)
        }
        if note.count > 0 {
          buffer.append(literal: "\" _note=\"")
          buffer.append(xml: note.bytes)
        }
        let nextDepth = position + 1 < rows.count ? forest.depths[Int(rows[position + 1])] : 0
        buffer.append(literal: nextDepth > depth ? "\">\n" : "\"/>\n")
        for open in stride(from: depth - 1, through: nextDepth, by: -1) {
          buffer.indent(open + 2)
          buffer.append(literal: "</outline>\n")
        }
      }
    }
    output.write("  </body>\n</opml>\n")
  }
}
