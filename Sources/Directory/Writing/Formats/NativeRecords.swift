/// What the native XML and JSON hold, whichever of the two spells it.
struct NativeRecords: Sendable {
  /// Takes the parts of one record. The bytes last only for each call.
  protocol Spelling {
    mutating func attribute(_ name: StaticString, _ value: Bytes)
    mutating func flag(_ name: StaticString)
    /// Further departments, or dotted lines.
    mutating func references(_ relation: Relation, _ ids: [Bytes])
    mutating func field(_ name: String, _ values: [Bytes])
  }

  let listing: Listing
  private let store: Store
  private let isConversion: Bool
  private let hasAllFields: Bool
  let fields: [NamedField]
  /// The first row of each node in a selection, or -1.
  private var rows: [Int32] = []
  private var selected: [Int32] = []

  init(_ listing: Listing, options: ExportOptions) throws {
    self.listing = listing
    store = listing.store
    isConversion = options.isConversion
    hasAllFields = isConversion || options.fields?.isAll == true
    fields = hasAllFields ? [] : try listing.extraFields(options)
    guard !isConversion else { return }
    rows = Array(repeating: -1, count: store.count)
    for row in listing.rows where rows[listing.arrangement.node(Int(row))] < 0 {
      rows[listing.arrangement.node(Int(row))] = row
      selected.append(listing.forest.items[Int(row)])
    }
  }

  var expandLevel: Int? { isConversion ? listing.organization.expandLevel : nil }

  func nodes(of kind: Node.Kind) -> [Int32] {
    isConversion ? store.nodes(of: kind).map(Int32.init) : selected.filter { store.kind(Int($0)) == kind }
  }

  @inline(__always)
  func spell(_ node: Int, extras: ExtraFields, with spelling: inout some Spelling) {
    let hasAllFields = hasAllFields && (isConversion || listing.isMatch(Int(rows[node])))
    let hasExtras = !store.links.extras(of: node).isEmpty
    let further = hasExtras ? references(node, .department) : []
    spelling.attribute("id", store.id(node))
    spelling.attribute("pid", further.first ?? id(of: store.parent(node, in: .department)))
    spelling.attribute("name", store.givenName(node))
    spelling.attribute("title", store.title(node))
    if hasAllFields { spelling.attribute("email", store.email(node)) }
    if hasAllFields { spelling.attribute("login", store.login(node)) }
    if hasExtras { spelling.attribute("head", references(node, .head).first ?? .empty) }
    spelling.attribute("description", store.description(node))
    if store.status(node).contains(.vacant) { spelling.flag("vacant") }
    if hasAllFields, store.status(node).contains(.inactive) { spelling.flag("inactive") }
    spelling.attribute(
      "manager", hasExtras ? references(node, .manager).first ?? .empty : id(of: store.parent(node, in: .manager)))
    if further.count > 1 { spelling.references(.department, Array(further.dropFirst())) }
    if hasExtras {
      let dotted = references(node, .dotted)
      if !dotted.isEmpty { spelling.references(.dotted, dotted) }
    }
    if !hasAllFields {
      extras.forEach(row: Int(rows[node])) { spelling.field($0.heading, [$1]) }
    } else if store.hasOtherFields {
      for (name, values) in store.otherFields(node) { spelling.field(name, values.map { store.arena[$0] }) }
    }
  }

  /// The id of a node, unless it is outside the selection.
  @inline(__always)
  private func id(of node: Int?) -> Bytes {
    guard let node, isConversion || rows[node] >= 0 else { return .empty }
    return store.id(node)
  }

  private func references(_ node: Int, _ relation: Relation) -> [Bytes] {
    let isWhole =
      isConversion || (!listing.arrangement.isRerooted && (relation == .manager) == (listing.hierarchy == .manager))
    return store.targets(node, relation).map(id(of:)).filter { !$0.isEmpty }
      + (isWhole ? store.brokenReferences(node, relation) : [])
  }
}

extension Store {
  fileprivate var hasOtherFields: Bool {
    people.fields.count > people.absorbedFields.count || departments.fields.count > departments.absorbedFields.count
  }
}
