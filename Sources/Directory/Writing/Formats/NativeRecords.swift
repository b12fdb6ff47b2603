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

  /// One of the file's lists of records.
  struct List {
    let name: String
    let kind: Node.Kind
    let nodes: [Int32]
    let records: NativeRecords
  }

  let listing: Listing
  private var store: Store
  private let isConversion: Bool
  private let hasAllFields: Bool
  let fields: [NamedField]
  /// The first row of each node in a selection, or -1.
  private var rows: [Int32] = []
  private var selected: [Int32] = []
  /// The days of hiring and leaving, unless some have two readings. The fields that they are from are written anyway.
  private var dates: RecordDates?

  init(_ listing: Listing, options: ExportOptions) throws {
    self.listing = listing
    isConversion = options.isConversion
    store = isConversion ? listing.organization.wholeStore : listing.store
    hasAllFields = isConversion || options.fields?.isAll == true
    fields = hasAllFields ? [] : try listing.extraFields(options)
    if hasAllFields { dates = try? store.settledDates() }
    guard !isConversion else { return }
    rows = Array(repeating: -1, count: store.count)
    for row in listing.rows where rows[listing.arrangement.node(Int(row))] < 0 {
      rows[listing.arrangement.node(Int(row))] = row
      selected.append(listing.forest.items[Int(row)])
    }
  }

  var expandLevel: Int? { isConversion ? listing.organization.expandLevel : nil }

  func lists() throws -> [List] {
    let current = [(Node.Kind.department, "departments"), (.person, "users")].map { kind, name in
      let nodes = isConversion ? store.nodes(of: kind).map(Int32.init) : selected.filter { store.kind(Int($0)) == kind }
      return List(name: name, kind: kind, nodes: nodes, records: self)
    }
    guard isConversion, let everyRow = try listing.organization.everyDatedRow() else { return current }
    var history = self
    history.store = everyRow
    history.dates = try? everyRow.settledDates()
    history.currentDepartments = Set(store.nodes(of: .department).map { store.id($0).string })
    let past = [(Node.Kind.department, "departmentHistory"), (.person, "userHistory")].map { kind, name in
      List(
        name: name, kind: kind, nodes: everyRow.nodes(of: kind).filter(history.isHistory).map(Int32.init),
        records: history)
    }
    return current + past.filter { !$0.nodes.isEmpty }
  }

  /// The ids of today's departments, while the history is written.
  private var currentDepartments: Set<String>?

  private func isHistory(_ node: Int) -> Bool {
    store.period(node)?.isSuperseded == true || isKnownOnlyFromHistory(node)
  }

  private func isKnownOnlyFromHistory(_ node: Int) -> Bool {
    store.kind(node) == .department && currentDepartments?.contains(store.id(node).string) == false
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
    let status = store.status(node)
    if status.contains(.vacant) { spelling.flag("vacant") }
    if status.contains(.assistant) { spelling.flag("isAssistant") }
    // Where the dates are written, they say who has left, and on any day.
    if status.contains(.inactive), !(isConversion && status.contains(.departed) && dates != nil) {
      spelling.flag("inactive")
    }
    spelling.attribute(
      "manager", hasExtras ? references(node, .manager).first ?? .empty : id(of: store.parent(node, in: .manager)))
    if hasAllFields, store.hasDates || store.departments.timeline != nil { spellDates(node, with: &spelling) }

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

  private func spellDates(_ node: Int, with spelling: inout some Spelling) {
    func put(_ name: StaticString, _ value: (some CustomStringConvertible)?) {
      value?.description.withBytes { spelling.attribute(name, $0) }
    }
    if store.kind(node) == .person {
      put("hired", dates?.days(of: .hired)[node])
      put("left", dates?.days(of: .left)[node])
    }
    guard isConversion else { return }
    let period = store.period(node)
    put("from", period?.from)
    put("until", isKnownOnlyFromHistory(node) ? Day.today.adding(days: -1) : period?.until)
    put("sequence", period?.sequence == 0 ? nil : period?.sequence)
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

  fileprivate func period(_ node: Int) -> RowPeriod? {
    let periods = node < people.count ? people.periods : departments.periods
    return periods.isEmpty ? nil : periods[node - nodes(of: kind(node)).lowerBound]
  }
}
