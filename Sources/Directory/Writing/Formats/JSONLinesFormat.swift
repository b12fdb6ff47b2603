/// One object a row. Keys may be added to it, and never removed or changed.
enum JSONLinesFormat {
  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let fields = try listing.extraFields(options)
    let rows = listing.matchingRows
    try output.writeRows(rows, of: listing, withIDs: true) { positions, buffer in
      let extras = RowCells(fields, of: listing)
      let store = listing.store
      let forest = listing.forest
      let arrangement = listing.arrangement
      var names = Trail()
      var ids = Trail()
      func member(_ key: StaticString, _ value: Bytes) {
        guard !value.isEmpty else { return }
        buffer.append(literal: key)
        buffer.append(json: value)
      }
      @inline(__always)
      func path(_ trail: inout Trail, row: Int, text: (Int) -> Bytes) -> Bytes {
        trail.text(above: row, in: forest) { ancestor, buffer in
          if forest.parents[ancestor] >= 0 { buffer.append(literal: ",") }
          buffer.append(json: text(arrangement.node(ancestor)))
        }
      }
      for row in rows[positions].lazy.map(Int.init) {
        let node = arrangement.node(row)
        buffer.append(literal: store.kind(node) == .person ? #"{"kind":"person""# : #"{"kind":"department""#)
        member(#","id":"#, store.id(node))
        member(#","name":"#, store.name(node))
        member(#","title":"#, store.title(node))
        member(#","description":"#, store.description(node))
        buffer.append(literal: #","depth":"#)
        buffer.append(number: Int(forest.depths[row]))
        buffer.append(literal: #","path":["#)
        buffer.append(path(&names, row: row, text: store.name))
        buffer.append(literal: #"],"pathIds":["#)
        buffer.append(path(&ids, row: row, text: store.id))
        buffer.append(literal: forest.isGroup(row) ? #"],"group":true"# : #"],"group":false"#)
        buffer.append(
          literal: listing.isExpanded(row) ? #","expanded":true,"people":"# : #","expanded":false,"people":"#)
        buffer.append(number: Int(arrangement.headcounts[row]))
        if store.status(node).contains(.vacant) { buffer.append(literal: #","vacant":true"#) }
        if store.status(node).contains(.eliminated) { buffer.append(literal: #","eliminated":true"#) }
        if store.status(node).contains(.left) { buffer.append(literal: #","inactive":true"#) }
        if store.status(node).contains(.starting) { buffer.append(literal: #","starting":true"#) }
        if let mark = arrangement.mark(row) { mark.rawValue.withBytes { member(#","problem":"#, $0) } }
        extras.appendJSON(row: row, to: buffer)
        buffer.append(literal: "}\n")
      }
    }
  }
}
