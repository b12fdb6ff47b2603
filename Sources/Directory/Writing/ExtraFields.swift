/// The fields that `--fields` adds to each row of a format that is not a table. Each thread needs its own.
struct ExtraFields {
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

  /// Calls `body` with each field that has a value in the row. The bytes last only for the call.
  ///
  /// An ancestor that is only context has none: whoever asked for the pay in Leeds did not ask for that of its bosses.
  func forEach(row: Int, _ body: (NamedField, Bytes) -> Void) {
    guard !fields.isEmpty, listing.isMatch(row) else { return }
    for field in sparse?.positions(for: listing.arrangement.node(row)).map({ fields[$0] }) ?? fields {
      scratch.truncate()
      values.append(field.path, row: row, to: scratch)
      if scratch.count > 0 { body(field, scratch.bytes) }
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
  func extraFields(_ options: ExportOptions) throws -> [NamedField] { try options.fields?.resolved(in: store) ?? [] }

  /// The title, or else the description.
  @inline(__always)
  func detail(of node: Int) -> Bytes {
    let title = store.title(node)
    return title.isEmpty || store.givenName(node).isEmpty ? store.description(node) : title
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

extension Node {
  /// The title, unless the node goes by it.
  var titleBesideName: String? { title == name ? nil : title }
}
