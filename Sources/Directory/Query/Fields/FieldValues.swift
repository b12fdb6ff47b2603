/// Reads fields for the rows of an arrangement, or for nodes alone. It keeps scratch space, so each thread needs its
/// own.
package final class FieldValues {
  private let places: PlaceValues?
  private let store: Store
  private let enclosed: Set<Int32>?
  private let scratch = ByteBuffer()

  package init(_ arrangement: Arrangement) {
    places = PlaceValues(arrangement)
    store = arrangement.store
    enclosed = arrangement.enclosed
  }

  /// For the fields that do not depend on a row. In a pack, `enclosed` has its nodes.
  init(_ store: Store, enclosed: Set<Int32>? = nil) {
    places = nil
    self.store = store
    self.enclosed = enclosed
  }

  /// Calls `body` with each value that is not empty. The bytes last only for the call.
  @inline(__always)
  package func forEach(_ field: FieldPath, row: Int, _ body: (Bytes) -> Void) {
    guard let node = places?.arrangement.node(row) else { return }
    forEach(field, node: node, row: row, body)
  }

  @inline(__always)
  func forEach(_ field: FieldPath, node: Int, row: Int? = nil, _ body: (Bytes) -> Void) {
    if field.steps.isEmpty { forEach(field.leaf, node: node, row: row, body) } else { follow(field, node, row, body) }
  }

  /// Appends the values, with `; ` between them.
  @inline(__always)
  package func append(_ field: FieldPath, row: Int, to buffer: ByteBuffer) {
    // Most cells of a table are of this sort, which is read with no copy of the path.
    if field.steps.isEmpty, case .derived(let derived) = field.leaf, let node = places?.arrangement.node(row) {
      scratch.truncate()
      return buffer.append(value(derived, node: node, row: row))
    }
    let start = buffer.count
    forEach(field, row: row) { value in
      if buffer.count > start { buffer.append(literal: "; ") }
      buffer.append(value)
    }
  }

  /// The nodes that these steps lead to.
  package func ends(of steps: some Collection<FieldPath.Step>, from node: Int, row: Int?) -> [Int] {
    guard let first = steps.first else { return [node] }
    return steps.dropFirst().reduce(targets(of: first, from: node, row: row)) { nodes, step in
      // Paths that branch and meet again would otherwise multiply.
      var seen: Set<Int> = []
      return nodes.flatMap { targets(of: step, from: $0, row: nil) }.filter {
        nodes.count == 1 || seen.insert($0).inserted
      }
    }
  }

  private func follow(_ field: FieldPath, _ node: Int, _ row: Int?, _ body: (Bytes) -> Void) {
    let ends = ends(of: field.steps, from: node, row: row)
    for end in ends where mayRead(field.leaf, of: end) { forEach(field.leaf, node: end, row: nil, body) }
    // A broken reference is all that is known of its target.
    guard ends.isEmpty, field.leaf == .derived(.id), case .link(let link) = field.steps.last else { return }
    for owner in self.ends(of: field.steps.dropLast(), from: node, row: row) where store.kind(owner) == link.fieldOwner
    {
      store.brokenReferences(owner, link).forEach(body)
    }
  }

  /// A pack may say who its top reports to, but not what that person earns.
  func mayRead(_ leaf: FieldPath.Leaf, of node: Int) -> Bool {
    guard let enclosed, store.kind(node) == .person else { return true }
    return enclosed.contains(Int32(node)) || [.derived(.id), .derived(.name), .derived(.title)].contains(leaf)
  }

  private func targets(of step: FieldPath.Step, from node: Int, row: Int?) -> [Int] {
    switch step {
    case .link(let link):
      guard store.kind(node) == link.fieldOwner else { return [] }
      // Someone in several departments is, in each row, in the one above it.
      if link == .department, let row, let place = places?.department(above: row) { return [place] }
      return store.targets(node, link)
    case .chain: return store.line(to: node, in: .manager).dropLast()
    case .level(let depth): return row.flatMap { places?.group(atDepth: depth, onWayTo: $0) }.map { [$0] } ?? []
    }
  }

  private func forEach(_ leaf: FieldPath.Leaf, node: Int, row: Int?, _ body: (Bytes) -> Void) {
    guard case .source(let person, let department) = leaf else {
      if case .date(let dates, let part) = leaf, part != .whole, dates.hasLists {
        for day in dates.days(of: node) {
          scratch.truncate()
          dates.append(part, of: day, to: scratch)
          body(scratch.bytes)
        }
        return
      }
      let value = value(leaf, node: node, row: row)
      if !value.isEmpty { body(value) }
      return
    }
    if node < store.people.count {
      if let person { store.people.fields[person].forEachValue(in: node) { body(store.arena[$0]) } }
    } else if let department {
      store.departments.fields[department].forEachValue(in: node - store.people.count) { body(store.arena[$0]) }
    }
  }

  private func value(_ leaf: FieldPath.Leaf, node: Int, row: Int?) -> Bytes {
    scratch.truncate()
    switch leaf {
    case .derived(let derived): return value(derived, node: node, row: row)
    case .source, .formula: break
    case .computed(let field): field.append(valueOf: node, to: scratch)
    case .login: return store.login(node)
    case .employment: scratch.append(store.node(node).employment?.rawValue ?? "")
    case .worker where store.node(node).employment == nil: break
    case .worker: return Bytes(store.status(node).contains(.contingent) ? "contingent" : "employee")
    case .role(let role): return store.firstValue(of: role, node: node)
    case .date(let dates, let part): if let day = dates[node] { dates.append(part, of: day, to: scratch) }
    case .tenure(let hired, let left, let today):
      // Service counts from the latest hiring.
      let rehired = store.kind(node) == .person ? store.workforce.dates.days(of: .rehired)[node] : nil
      guard let start = [hired[node], rehired].compactMap(\.self).filter({ $0 <= today }).max() else { break }
      let end = left?[node].flatMap { (start...today).contains($0) ? $0 : nil } ?? today
      scratch.append(((start.years(until: end) * 100).rounded(.down) / 100).plainText)
    }
    return scratch.bytes
  }

  private func value(_ derived: FieldPath.Derived, node: Int, row: Int?) -> Bytes {
    let isPerson = store.kind(node) == .person
    switch derived {
    case .kind: return Bytes(isPerson ? "person" : "department")
    case .id: return store.id(node)
    case .name: return store.name(node)
    case .title: return store.title(node)
    case .email: return store.email(node)
    case .description: return store.description(node)
    case .reports: return isPerson ? number(Int(store.directReportCounts[node])) : .empty
    case .vacant: return isPerson ? flag(store.status(node).contains(.vacant)) : .empty
    case .inactive: return isPerson ? flag(store.status(node).contains(.left)) : .empty
    default: return row.flatMap { places?.value(derived, row: $0) } ?? .empty
    }
  }

  private func flag(_ value: Bool) -> Bytes { Bytes(value ? "true" : "false") }

  private func number(_ value: Int) -> Bytes {
    scratch.append(number: value)
    return scratch.bytes
  }
}
