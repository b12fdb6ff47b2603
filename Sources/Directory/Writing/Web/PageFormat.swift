/// One self-contained web page. This writes its data, as the JSON that Page/data.js describes and reads.
final class PageFormat {
  /// Past this, the outline would be taller than some browsers can scroll.
  private static let mostRows = 300_000

  private let listing: Listing
  let contents: PageContents
  let extras: RowCells
  private let colors: RowColors?
  private let photos: [Int: Thumbnail]
  private let options: ExportOptions
  private var notes: [String] = []
  private var alphabet = PageAlphabet()

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    try PageFormat(listing, options: options).writeDocument(isEditor: false, to: output)
  }

  init(_ listing: Listing, options: ExportOptions) throws {
    self.listing = listing
    self.options = options
    contents = try PageContents(listing, openLevel: options.openLevel ?? .max)
    guard contents.rowCount <= Self.mostRows else {
      throw DirectoryError(
        .limit,
        "the page would have \(Wording.number(contents.rowCount)) rows, and the limit is \(Wording.number(Self.mostRows))",
        remedy: "Make a page for each part, with \(.root) or \(.conditions).")
    }
    extras = RowCells(try listing.extraFields(options), of: listing)
    colors = try options.colorField.map { [contents] in
      try RowColors(by: $0, in: listing, rows: contents.firstRows.filter { $0 >= 0 }, colored: options.coloredValues)
    }
    photos = try options.photos?.thumbnails(of: contents.nodes, in: listing.store, notes: &notes) ?? [:]
  }

  func writeDocument(isEditor: Bool, to output: Output) throws {
    output.notes += notes
    try PageSource.write(title: (options.title ?? title).printable, isEditor: isEditor, to: output) {
      try writeData(direction: options.direction, basis: output.basis, to: $0)
    }
  }

  /// For a page that has the other nodes already: the nodes at these indices, and the trees.
  func writeChanges(of indices: [Int], to output: Output) throws {
    output.write(#","nodes":"#, .list(indices.map { .list([.whole($0), data(of: contents.nodes[$0])]) }))
    writeTrees(to: output)
    output.write(#","spellings":"#, alphabet.spellings)
  }

  private func writeTrees(to output: Output) {
    output.write(",\n\"trees\":[")
    for (index, tree) in contents.trees.enumerated() {
      let forest = tree.forest
      let marks = listing.store.marks[tree.hierarchy] ?? [:]
      let faults = forest.children(of: nil).compactMap { row in
        marks[forest.items[row]].map { JSONValue.list([.whole(row), .text($0.rawValue)]) }
      }
      let open = tree.isOpen.indices.filter { tree.isOpen[$0] && forest.isGroup($0) }
      output.write(index == 0 ? #"{"by":"# : #",{"by":"#, .text(tree.hierarchy.rawValue))
      output.write(",\n\"nodes\":", numbers: forest.items.map { contents.numbers[Int($0)] })
      output.write(",\n\"depths\":", numbers: forest.depths)
      output.write(",\n\"people\":", numbers: tree.headcounts)
      output.write(",\n\"open\":", numbers: open.map(Int32.init))
      output.write(",\n\"faults\":", .list(faults))
      output.write("}")
    }
    output.write("]")
  }

  /// A whole organisation goes by the name of its top department, whichever way it is arranged.
  private var title: String {
    let departments = contents.trees.first { $0.hierarchy == .department }?.forest
    guard !listing.arrangement.isRerooted, let departments, departments.children(of: nil).count == 1 else {
      return listing.title
    }
    return listing.store.name(Int(departments.items[0])).string
  }

  private func writeData(direction: ExportOptions.Direction, basis: String?, to output: Output) throws {
    let fields = extras.fields.map { field in
      JSONValue.object([
        ("isName", .flag(field.path.isName)), ("isPhone", .flag(listing.store.holdsPhones(field.path))),
        ("heading", .text(field.heading)),
      ])
    }
    output.write(#"{"direction":"\#(direction.name)","fields":"#, .list(fields))
    output.write(#","basis":"#, .text(basis ?? ""))
    output.write(",\n\"nodes\":[")
    for node in contents.nodes {
      output.write(node == contents.nodes.first ? "\n" : ",\n", data(of: node))
      try output.flushIfFull()
    }
    output.write("]")
    writeTrees(to: output)
    if let colors { output.write(",\n\"legend\":", legend(of: colors)) }
    if !photos.isEmpty {
      output.write(",\n\"photos\":[")
      for node in contents.nodes {
        try output.line("\(node == contents.nodes.first ? "" : ",")\"\(photos[node]?.dataURL ?? "")\"")
      }
      output.write("]")
    }
    for (key, value) in alphabet.members { output.write(",\n\"\(key)\":", value) }
    output.write("}")
  }

  private func legend(of colors: RowColors) -> JSONValue {
    let entries = colors.legend.entries
    let numbers = contents.nodes.map { node in
      let color = colors[Int(contents.firstRows[node])]
      return JSONValue.whole(entries.firstIndex { $0.color == color } ?? -1)
    }
    let pairs = entries.map { JSONValue(texts: [$0.color, $0.label]) }
    return .object([("title", .text(colors.legend.title)), ("entries", .list(pairs)), ("nodes", .list(numbers))])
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

  /// It also adds the node's letters to the alphabet.
  private func data(of node: Int) -> JSONValue {
    let store = listing.store
    let texts = [store.id(node), store.name(node), store.title(node), store.email(node), store.description(node)]
    var parts = [JSONValue.whole(kindCode(of: node).rawValue)] + texts.map { .text($0.string) }
    alphabet.add(store.name(node))
    let links = [Relation.dotted, .head].map { store.targets(node, $0).map { contents.numbers[$0] }.filter { $0 >= 0 } }
    let values = values(of: node)
    for (field, value) in zip(extras.fields, values) where field.path.isName { value.withBytes { alphabet.add($0) } }
    if !values.isEmpty || links.contains(where: { !$0.isEmpty }) {
      parts += links.map(JSONValue.init(numbers:)) + [JSONValue(texts: values)]
    }
    return .list(parts)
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
}

extension Output {
  /// Writes some JSON as it is, such as a key, and then a value.
  @inline(never)
  func write(_ lead: String, _ value: JSONValue) {
    write(lead)
    value.append(to: buffer)
  }

  func write(_ lead: String, numbers: [Int32]) {
    write(lead + "[")
    for number in numbers {
      buffer.append(number: Int(number))
      buffer.append(UInt8(ascii: ","))
    }
    if !numbers.isEmpty { buffer.truncate(to: buffer.count - 1) }
    write("]")
  }
}
