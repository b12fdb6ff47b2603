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
  typealias List = (name: String, kind: Node.Kind, nodes: [Int32], records: NativeRecords)

  private let listing: Listing
  private var store: Store
  private var settled: SettledCells?
  private let isConversion: Bool
  private let hasAllFields: Bool
  let fields: [NamedField]
  /// The first row of each node in a selection, or -1.
  private var rows: [Int32] = []
  private var selected: [Int32] = []
  /// The ids of today's departments, while the history is written.
  private var currentDepartments: Set<String>?

  init(_ listing: Listing, options: ExportOptions) throws {
    self.listing = listing
    isConversion = options.isConversion
    store = isConversion ? listing.organization.wholeStore : listing.store
    hasAllFields = isConversion || options.fields?.isAll == true
    fields = hasAllFields ? [] : try listing.extraFields(options)
    if hasAllFields { settled = try SettledCells(in: store) }
    guard !isConversion else { return }
    rows = Array(repeating: -1, count: store.count)
    for row in listing.rows where rows[listing.arrangement.node(Int(row))] < 0 {
      rows[listing.arrangement.node(Int(row))] = row
      selected.append(listing.forest.items[Int(row)])
    }
  }

  var expandLevel: Int? { isConversion ? listing.organization.expandLevel : nil }

  func lists() throws -> [List] {
    let dated =
      isConversion && listing.organization.form.hasDatedRows ? try listing.organization.chronicle?.rows() : nil
    var today = self
    if let leading = dated?.leading {
      today.store = leading
      today.settled = try SettledCells(in: leading)
    }
    let current = [(Node.Kind.department, "departments"), (.person, "users")].map { kind, name -> List in
      let nodes =
        isConversion ? today.store.nodes(of: kind).map(Int32.init) : selected.filter { store.kind(Int($0)) == kind }
      return (name, kind, nodes, today)
    }
    guard let everyRow = dated?.every else { return current }
    var history = self
    history.store = everyRow
    history.currentDepartments = Set(today.store.nodes(of: .department).map { today.store.id($0).string })
    history.settled = try SettledCells(in: everyRow)
    let past = [(Node.Kind.department, "departmentHistory"), (.person, "userHistory")].map { kind, name -> List in
      (name, kind, everyRow.nodes(of: kind).filter(history.isHistory).map(Int32.init), history)
    }
    return current + past.filter { !$0.nodes.isEmpty }
  }

  private func isHistory(_ node: Int) -> Bool {
    store.period(node)?.isSuperseded == true || isKnownOnlyFromHistory(node)
  }

  private func isKnownOnlyFromHistory(_ node: Int) -> Bool {
    store.kind(node) == .department && currentDepartments?.contains(store.id(node).string) == false
  }

  @inline(__always)
  func spell(_ node: Int, extras: RowCells, with spelling: inout some Spelling) {
    let hasAllFields = hasAllFields && (isConversion || listing.isMatch(Int(rows[node])))
    let hasExtras = !store.links.extras(of: node).isEmpty
    let further = hasExtras ? references(node, .department) : []
    spelling.attribute("id", store.id(node))
    spelling.attribute("pid", further.first ?? id(of: store.parent(node, in: .department)))
    spelling.attribute("name", store.writtenName(node))
    spelling.attribute("title", store.title(node))
    if hasAllFields { spelling.attribute("email", store.email(node)) }
    if hasAllFields { spelling.attribute("login", store.login(node)) }
    if hasExtras { spelling.attribute("head", references(node, .head).first ?? .empty) }
    spelling.attribute("description", store.description(node))
    let status = store.status(node)
    if status.contains(.vacant) { spelling.flag("vacant") }
    if status.contains(.assistant) { spelling.flag("isAssistant") }
    if isConversion, store.workforce.timeline != nil, store.isImplied(node) { spelling.flag("isImplied") }
    if isConversion { spellStanding(node, with: &spelling) } else { spellMark(node, with: &spelling) }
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
      for (name, values) in store.otherFields(node) {
        spelling.field(name, values.map { settled?[$0, in: name] ?? store.arena[$0] })
      }
    }
  }

  /// How someone is marked on the day of the listing.
  private func spellMark(_ node: Int, with spelling: inout some Spelling) {
    if store.status(node).contains(.left) { spelling.flag("inactive") }
    if store.status(node).contains(.starting) { spelling.attribute("standing", Bytes("starting")) }
  }

  /// What the statuses said, which with the dates tells of any day. One that was not understood stays as it was.
  private func spellStanding(_ node: Int, with spelling: inout some Spelling) {
    guard listing.organization.form.tellsOfEmployment, store.kind(node) == .person, store.status(node).isPerson else {
      return
    }
    let workforce = store.workforce
    let standing = workforce.standing(of: node)
    if store.status(node).contains(.contingent) { spelling.flag("isContingent") }
    if let doubt = standing.doubt {
      return spelling.attribute("standing", store.arena[workforce.unknownStatuses[Int(doubt)].value])
    }
    if standing.employment == .left { spelling.flag("inactive") }
    let hasEnd = [Role.left, .contractEnd, .expires].contains { role in
      workforce.dates.days(of: role)[node] != nil || workforce.dates.values(of: role)?.isUnsettled(node) == true
    }
    let word = standing.employment ?? (hasEnd ? nil : .working)
    word?.rawValue.withBytes { spelling.attribute("standing", $0) }
  }

  private func spellDates(_ node: Int, with spelling: inout some Spelling) {
    func put(_ name: StaticString, _ value: (some CustomStringConvertible)?) {
      value?.description.withBytes { spelling.attribute(name, $0) }
    }
    if store.kind(node) == .person { spellSpells(node, with: &spelling) }
    guard isConversion else { return }
    let period = store.period(node)
    put("from", period?.from)
    put("until", isKnownOnlyFromHistory(node) ? Day.today.adding(days: -1) : period?.until)
    put("sequence", period?.sequence == 0 ? nil : period?.sequence)
    put("postNumber", period?.post == 0 ? nil : period?.post)
  }

  /// A date with two readings stays as it was written.
  private func spellSpells(_ person: Int, with spelling: inout some Spelling) {
    let keys: [(Role, StaticString)] = [
      (.hired, "hired"), (.rehired, "rehired"), (.left, "left"), (.contractEnd, "contractEnd"), (.expires, "expires"),
    ]
    for (role, key) in keys {
      guard let values = store.workforce.dates.values(of: role) else { continue }
      let shift = role == .left && store.conventions.leavingIsDayAfter ? -1 : 0
      if let day = DayColumn(values: values)[person] {
        day.adding(days: shift).description.withBytes { spelling.attribute(key, $0) }
      } else if values.isUnsettled(person) {
        spelling.attribute(key, store.firstValue(of: role, node: person))
      }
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

  fileprivate func period(_ node: Int) -> RowPeriod? {
    let periods = node < people.count ? people.periods : departments.periods
    return periods.isEmpty ? nil : periods[node - nodes(of: kind(node)).lowerBound]
  }
}
