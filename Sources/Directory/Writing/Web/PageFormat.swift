/// One self-contained web page. This writes its data, as the JSON that Page/data.js describes and reads.
struct PageFormat {
  /// Past this, the outline would be taller than some browsers can scroll.
  private static let mostRows = 300_000

  private let listing: Listing
  private let contents: PageContents
  private let extras: ExtraFields
  private let output: Output
  private var alphabet = PageAlphabet()
  private var colors: RowColors?
  private var photos: [Int: Thumbnail] = [:]

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let contents = try PageContents(listing, openLevel: options.openLevel ?? .max)
    let store = listing.store
    guard contents.rowCount <= mostRows else {
      throw DirectoryError(
        .limit,
        "the page would have \(Wording.number(contents.rowCount)) rows, and the limit is \(Wording.number(mostRows))",
        remedy: "Make a page for each part, with \(.root) or \(.conditions).")
    }
    let extras = ExtraFields(try listing.extraFields(options), of: listing)
    var page = PageFormat(listing: listing, contents: contents, extras: extras, output: output)
    let rows = contents.firstRows.filter { $0 >= 0 }
    page.colors = try options.colorField.map { try RowColors(by: $0, in: listing, rows: rows) }
    page.photos = try options.photos?.thumbnails(of: contents.nodes, in: store, notes: &output.notes) ?? [:]
    try PageSource.write(title: options.title?.printable ?? page.title, to: output) {
      try page.writeData(direction: options.direction)
    }
  }

  /// A whole organisation goes by the name of its top department, whichever way it is arranged.
  private var title: String {
    let departments = contents.trees.first { $0.hierarchy == .department }
    guard !listing.arrangement.isRerooted, let tree = departments else { return listing.title.printable }
    let roots = tree.forest.children(of: nil)
    guard roots.count == 1 else { return listing.title.printable }
    return listing.store.name(Int(tree.forest.items[roots[0]])).string.printable
  }

  private mutating func writeData(direction: ExportOptions.Direction) throws {
    output.write(#"{"direction":"\#(direction.name)","fields":"#)
    output.buffer.append(list: extras.fields) { field in
      output.write(#"{"isName":\#(field.path.isName),"isPhone":\#(listing.store.holdsPhones(field.path)),"heading":"#)
      field.heading.withBytes(output.buffer.append(scriptJSON:))
      output.write("}")
    }
    output.write(#","basis":"#)
    (output.basis ?? "").withBytes(output.buffer.append(scriptJSON:))
    output.write(",\n\"nodes\":[")
    for node in contents.nodes {
      try output.line(node == contents.nodes.first ? "" : ",")
      write(node: node)
    }
    output.write("],\n\"trees\":")
    output.buffer.append(list: contents.trees, with: write(tree:))
    try writeLooks()
    output.write(",\n")
    alphabet.append(to: output.buffer)
    output.write("}")
  }

  private func writeLooks() throws {
    if let colors {
      output.write(",\n\"legend\":{\"title\":")
      colors.legend.title.withBytes(output.buffer.append(scriptJSON:))
      output.write(#","entries":"#)
      output.buffer.append(list: colors.legend.entries) { entry in
        output.write(#"["\#(entry.color)","#)
        entry.label.withBytes(output.buffer.append(scriptJSON:))
        output.write("]")
      }
      output.write(#","nodes":"#)
      let own = contents.nodes.map { colors[Int(contents.firstRows[$0])] }
      output.buffer.append(
        numbers: own.map { color in Int32(colors.legend.entries.firstIndex { $0.color == color } ?? -1) })
      output.write("}")
    }
    guard !photos.isEmpty else { return }
    output.write(",\n\"photos\":[")
    for node in contents.nodes {
      try output.line("\(node == contents.nodes.first ? "" : ",")\"\(photos[node]?.dataURL ?? "")\"")
    }
    output.write("]")
  }

  /// The numbers are those of Page/data.js.
  private enum KindCode: Int { case department, person, vacancy, eliminated, inactive, starting, absent }

  private func kindCode(of node: Int) -> KindCode {
    let store = listing.store
    if store.kind(node) == .department { return .department }
    if store.isAbsent(node) { return .absent }
    if store.status(node).contains(.left) { return .inactive }
    if store.status(node).contains(.starting) { return .starting }
    if store.isCounted(node) { return .person }
    return store.status(node).contains(.vacant) ? .vacancy : .eliminated
  }

  private mutating func write(node: Int) {
    let store = listing.store
    let buffer = output.buffer
    buffer.append(literal: "[")
    buffer.append(number: kindCode(of: node).rawValue)
    for text in [store.id(node), store.name(node), store.title(node), store.email(node), store.description(node)] {
      buffer.append(literal: ",")
      buffer.append(scriptJSON: text)
    }
    alphabet.add(store.name(node))
    let links = [Relation.dotted, .head].map { store.targets(node, $0).map { contents.numbers[$0] }.filter { $0 >= 0 } }
    let values = values(of: node)
    for (field, value) in zip(extras.fields, values) where field.path.isName { value.withBytes { alphabet.add($0) } }
    if !values.isEmpty || links.contains(where: { !$0.isEmpty }) {
      for targets in links {
        buffer.append(literal: ",")
        buffer.append(numbers: targets)
      }
      buffer.append(literal: ",")
      buffer.append(list: values) { $0.withBytes(buffer.append(scriptJSON:)) }
    }
    buffer.append(literal: "]")
  }

  /// The value of each added field. One that is read through a link to someone outside the page is left empty.
  private func values(of node: Int) -> [String] {
    guard !extras.fields.isEmpty, contents.firstRows[node] >= 0 else { return [] }
    var values = [String](repeating: "", count: extras.fields.count)
    var index = 0
    extras.forEach(row: Int(contents.firstRows[node])) { field, value in
      while extras.fields[index].path != field.path { index += 1 }
      let targets = extras.owners(of: field, row: Int(contents.firstRows[node]))
      if targets.allSatisfy({ contents.numbers[$0] >= 0 }) { values[index] = value.string }
      index += 1
    }
    return values
  }

  private func write(tree: PageContents.Tree) {
    let forest = tree.forest
    let buffer = output.buffer
    let columns = [
      ("nodes", forest.items.map { contents.numbers[Int($0)] }), ("depths", forest.depths), ("people", tree.headcounts),
      ("open", tree.isOpen.indices.filter { tree.isOpen[$0] && forest.isGroup($0) }.map(Int32.init)),
    ]
    output.write(#"{"by":"\#(tree.hierarchy == .manager ? "manager" : "department")""#)
    for (name, numbers) in columns {
      output.write(",\n\"\(name)\":")
      buffer.append(numbers: numbers)
    }
    output.write(",\n\"faults\":")
    let marks = listing.store.marks[tree.hierarchy] ?? [:]
    let faults = forest.children(of: nil).compactMap { row in marks[forest.items[row]].map { (row, $0.rawValue) } }
    buffer.append(list: faults) { output.write("[\($0),\"\($1)\"]") }
    output.write("}")
  }
}
