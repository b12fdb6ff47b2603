/// All the values of one field, to be read in bulk.
///
/// Its slots are nodes wherever they can be, since that is the order of their text in memory. They are rows only for a
/// field that depends on the place in the tree.
package struct FieldCells: Sendable {
  package private(set) var path: FieldPath
  /// As it was asked for.
  let name: String
  package let store: Store
  /// Set if the slots are its rows.
  private var arrangement: Arrangement?
  /// In a pack, its nodes.
  private var enclosed: Set<Int32>?

  /// How many values are looked at to tell a field's type.
  private static let sampleSize = 400

  init(_ path: FieldPath, named name: String, in store: Store) {
    self.path = path
    self.name = name
    self.store = store
    arrangement = nil
  }

  package init(_ path: FieldPath, named name: String, in arrangement: Arrangement) {
    self.path = path
    self.name = name
    store = arrangement.store
    enclosed = arrangement.enclosed
    let differsByRow = path.isOfRow || (path.dependsOnPlace && !arrangement.view.repeatedPeople.isEmpty)
    self.arrangement = differsByRow ? arrangement : nil
  }

  package init(named name: String, in arrangement: Arrangement) throws {
    self.init(try FieldPath(name, in: arrangement), named: name, in: arrangement)
  }

  /// Another field of the same nodes, in the same slots.
  func reading(_ leaf: FieldPath.Leaf) -> FieldCells {
    var other = self
    other.path.leaf = leaf
    return other
  }

  /// The same with all of a node's values in one slot, though it may be in several departments.
  var byNodeWherePossible: FieldCells {
    var cells = self
    if !path.isOfRow { cells.arrangement = nil }
    return cells
  }

  var isByRow: Bool { arrangement != nil }
  package var count: Int { arrangement?.forest.count ?? store.count }

  /// The slot of each row of the arrangement that it was made for.
  package func slots(ofRowsIn arrangement: Arrangement) -> [Int32] {
    isByRow ? Array(0..<Int32(count)) : arrangement.forest.items
  }

  func node(ofSlot slot: Int) -> Int { arrangement?.node(slot) ?? slot }

  /// Calls `body` with each value in these slots, in order. The bytes last only for the call.
  @inline(__always)
  package func forEach(in slots: Range<Int>, _ body: (_ slot: Int, _ text: Bytes) -> Void) {
    var rest = slots
    if let column = columnOfPeople {
      let text = store.arena
      for person in slots.clamped(to: store.nodes(of: .person)) {
        text.warm(column.dense, after: person)
        column.forEachValue(in: person) { body(person, text[$0]) }
      }
      rest = slots.clamped(to: store.nodes(of: .department))
    }
    forEachByLookup(in: rest, body)
  }

  /// The people's values, if they are held just as they are read.
  private var columnOfPeople: Column? {
    guard !isByRow, path.steps.isEmpty else { return nil }
    let people = store.people
    switch path.leaf {
    case .source(let index?, _): return people.fields[index]
    case .derived(.title) where people.titles.repeats.isEmpty: return people.titles
    case .derived(.email) where people.emails.repeats.isEmpty: return people.emails
    default: return nil
    }
  }

  private func forEachByLookup(in slots: Range<Int>, _ body: (Int, Bytes) -> Void) {
    let values = arrangement.map(FieldValues.init) ?? FieldValues(store, enclosed: enclosed)
    for slot in slots { values.forEach(path, node: node(ofSlot: slot), row: isByRow ? slot : nil) { body(slot, $0) } }
  }

  func values(ofSlot slot: Int) -> [String] {
    var values: [String] = []
    forEachByLookup(in: slot..<slot + 1) { values.append($1.string) }
    return values
  }

  /// Where a slot's values were written.
  func origin(ofSlot slot: Int) -> Origin {
    var node = node(ofSlot: slot)
    if !path.steps.isEmpty, !isByRow {
      node = FieldValues(store).ends(of: path.steps, from: node, row: nil).first ?? node
    }
    guard case .source(let person, let department) = path.leaf else { return store.origin(node) }
    let join =
      store.kind(node) == .person
      ? person.flatMap(store.people.join(holding:)) : department.flatMap(store.departments.join(holding:))
    return join?.origin(ofRow: node - store.nodes(of: store.kind(node)).lowerBound) ?? store.origin(node)
  }

  /// What its dates are of, if a role or its heading says that it holds dates.
  var dateSense: DateSense? {
    guard case .source(let person, _) = path.leaf else { return nil }
    let role = person.flatMap { column in
      Role.ofDates.first { store.people.fieldsOfRoles[$0]?.contains(column) == true }
    }
    return role?.dateSense ?? heading.flatMap(store.conventions.dateSense)
  }

  /// The heading of its column, if it is one of the source's.
  var heading: String? {
    guard case .source(let person, let department) = path.leaf else { return nil }
    return person.map { store.people.fields[$0].name } ?? department.map { store.departments.fields[$0].name }
  }

  /// Whether its numbers and dates are values, and not labels as ids are.
  var holdsAmounts: Bool {
    switch path.leaf {
    case .source(let person?, _): !store.people.labelFields.contains(person)
    case .source(nil, let department?): !store.departments.labelFields.contains(department)
    case .tenure, .date, .computed: true
    default: false
    }
  }

  /// Throws if it is from a sheet whose several rows for one person could be payments or a history.
  func requireWholeSheet() throws {
    if let doubt = join?.doubt { throw doubt }
  }

  /// Whether it is from a sheet with a row for each payment.
  var isOfPayments: Bool { join?.addedFields.isEmpty == false }

  /// Whether someone's several numbers make a total, as pay does and grades do not.
  var addsUp: Bool {
    guard case .source(let person, let department) = path.leaf, let column = person ?? department else { return false }
    if isOfPayments { return join?.addedFields.contains(column) == true }
    return store.people.fieldsOfRoles[.fte] == [column] || heading.map(store.conventions.addsUp) == true
  }

  private var join: NodeTable.Join? {
    var leaf = path.leaf
    if case .date(let dates, _) = leaf { leaf = dates.base.leaf }
    guard case .source(let person, let department) = leaf else { return nil }
    return person.flatMap(store.people.join(holding:)) ?? department.flatMap(store.departments.join(holding:))
  }

  /// What most of the values are, or nil for text.
  package var type: CellType? {
    if let computed = path.computed { return computed.type }
    if path.isNumber { return .number }
    if case .date(_, let part) = path.leaf { return part == .whole ? .date : .number }
    let sample = ByteBuffer()
    var ends = [0]
    func collect(_ slots: Range<Int>) {
      forEachByLookup(in: slots) { _, text in
        guard ends.count <= 2 * Self.sampleSize else { return }
        sample.append(text)
        ends.append(sample.count)
      }
    }
    for slot in stride(from: 0, to: count, by: max(1, count / Self.sampleSize)) { collect(slot..<slot + 1) }
    // Few rows have a value, so all are looked at.
    if ends.count < Self.sampleSize / 10, count >= 2 * Self.sampleSize { collect(0..<count) }
    return CellType(ofMost: zip(ends, ends.dropFirst()).map { sample.bytes.slice($0, $1) }, sense: dateSense)
  }
}
