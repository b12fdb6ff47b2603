/// Reads some fields for the rows of a listing: the columns of a table, or what `--fields` adds to another format. Each
/// thread needs its own.
struct RowCells {
  let fields: [NamedField]
  private let listing: Listing
  private let values: FieldValues
  private let scratch = ByteBuffer()
  private let sparse: SparseFields?

  /// With more than this, only the fields that a row may have are tried.
  private static let mostFieldsTried = 200

  init(_ fields: [NamedField], of listing: Listing) {
    self.fields = fields
    self.listing = listing
    values = FieldValues(listing.arrangement)
    sparse = fields.count > Self.mostFieldsTried ? SparseFields(fields, in: listing.store) : nil
  }

  /// A field's values in a row, with `; ` between them. The bytes last until the next call.
  @inline(__always)
  func text(of path: FieldPath, row: Int) -> Bytes {
    scratch.truncate()
    values.append(path, row: row, to: scratch)
    return scratch.bytes
  }

  /// Calls `body` with each field that has a value in the row. The bytes last only for the call.
  ///
  /// An ancestor that is only context has none: whoever asked for the pay in Leeds did not ask for that of its bosses.
  func forEach(row: Int, _ body: (NamedField, Bytes) -> Void) {
    guard !fields.isEmpty, listing.isMatch(row) else { return }
    for field in sparse?.positions(for: listing.arrangement.node(row)).map({ fields[$0] }) ?? fields {
      let text = text(of: field.path, row: row)
      if !text.isEmpty { body(field, text) }
    }
  }

  /// The nodes that a field of a row is read from.
  func owners(of field: NamedField, row: Int) -> [Int] {
    values.ends(of: field.path.steps, from: listing.arrangement.node(row), row: row)
  }

  /// Appends `,"fields":{…}`, if any were asked for.
  func appendJSON(row: Int, to buffer: ByteBuffer) {
    guard !fields.isEmpty else { return }
    buffer.append(literal: ",\"fields\":{")
    let start = buffer.count
    forEach(row: row) { field, value in
      if buffer.count > start { buffer.append(literal: ",") }
      buffer.append(json: field.heading)
      buffer.append(literal: ":")
      if field.path.isNumber || field.path.isFlag { buffer.append(value) } else { buffer.append(json: value) }
    }
    buffer.append(literal: "}")
  }
}

extension Listing {
  /// The fields that the options add.
  func extraFields(_ options: ExportOptions) throws -> [NamedField] {
    try options.fields?.resolved(in: arrangement) ?? []
  }

  /// How many people a row hides by being closed, if it is a closed group.
  @inline(__always)
  func hiddenCount(_ row: Int) -> Int? {
    forest.isGroup(row) && !isExpanded(row) ? Int(arrangement.headcounts[row]) : nil
  }
}

extension ByteBuffer {
  /// Appends `1 person` or `1,200 people`.
  func append(people count: Int) {
    append(number: count, grouped: true)
    append(literal: count == 1 ? " person" : " people")
  }

  /// Appends two spaces for each level.
  @inline(__always)
  func indent(_ levels: Int32) { for _ in 0..<levels { append(literal: "  ") } }
}

extension Store {
  /// The title, or else the description.
  @inline(__always)
  func detail(of node: Int) -> Bytes {
    let title = title(node)
    return title.isEmpty || writtenName(node).isEmpty ? description(node) : title
  }
}

extension Node {
  /// The title, unless the node goes by it.
  var titleBesideName: String? { title == name ? nil : title }
}
