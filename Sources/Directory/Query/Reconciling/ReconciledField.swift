/// A field of the source, and the field of the other directory that should agree with it.
package struct ReconciledField: Sendable {
  let name: String
  package let source: NodeValues
  package let other: NodeValues

  private static let usualNames = ["name", "title", "email", "manager", "department"]
  /// Among this many people, a department that is nobody's is a container for accounts, such as `ou=People`.
  private static let fewestToShowContainers = 3

  static func list(_ fields: FieldList?, source: Organization, other: Organization, notes: inout [String]) throws
    -> [ReconciledField]
  {
    var items = fields?.items.map { (name: $0.field, other: $0.heading) } ?? []
    let areAsked = !items.isEmpty
    if !areAsked {
      let theirs = Set(other.store.fieldNames(includingAbsorbed: false).map(\.matchKey))
      let shared =
        fields == nil ? [] : source.store.fieldNames(includingAbsorbed: false).filter { theirs.contains($0.matchKey) }
      items = (usualNames + shared).distinct().map { ($0, $0) }
    }
    return try items.compactMap { name, otherName in
      var path = try FieldPath(name, in: source.store)
      // Accounts have the department that HR's column of that name has, and not the team below it.
      if !areAsked, path.caveat != nil { path = try FieldPath(FieldPath.sourcePrefix + name, in: source.store) }
      let field = ReconciledField(
        name: name, source: try NodeValues(path, named: name, of: source),
        other: try NodeValues(try FieldPath(otherName, in: other.store), named: otherName, of: other))
      guard let blank = [field.source, field.other].first(where: \.isBlank) else { return field }
      // Two exports need not have the same columns, but one that is there and empty may be a mistake.
      let hasColumn = Role(rawValue: name).map { blank.cells.store.people.fieldsOfRoles[$0] != nil } ?? true
      let isOneSided = !field.source.isBlank || !field.other.isBlank
      if areAsked || (hasColumn && isOneSided) {
        notes.append(Comparison.note(onBlank: blank.cells.name, in: blank.cells.store))
      }
      return nil
    }
  }

  package var isManager: Bool {
    [source, other].allSatisfy { $0.cells.path.isBareLink && $0.cells.path.steps == [.link(.manager)] }
  }
  private var isDepartment: Bool { other.cells.path.isBareLink && other.cells.path.steps == [.link(.department)] }
  private var isAddress: Bool { other.cells.path == FieldPath(.email) }

  func meansSomethingElse(differing: Int, of count: Int) -> Bool {
    isDepartment && differing == count && count >= Self.fewestToShowContainers
  }

  func differences(in pairs: [(old: Int, new: Int)], pairing: Pairing) -> [(old: Int, new: Int)] {
    if isManager { return pairs.filter { !hasSameManager($0.old, $0.new, pairing: pairing) } }
    let differences = source.differences(from: other, in: pairs)
    guard isDepartment || isAddress else { return differences }
    // One of several departments will do, and so will one of an account's addresses.
    let store = other.cells.store
    return differences.filter { person, twin in
      let theirs = isAddress ? store.people.emails.values(twin).map { store.arena[$0].string } : other.values(of: twin)
      return Set(theirs.map(ValueComparer.plain)).isDisjoint(with: source.values(of: person).map(ValueComparer.plain))
    }
  }

  private func hasSameManager(_ person: Int, _ twin: Int, pairing: Pairing) -> Bool {
    let manager = source.cells.store.parent(person, in: .manager)
    let theirs = other.cells.store.parent(twin, in: .manager)
    if let manager, let partner = pairing.newNode(of: manager) { return partner == theirs }
    if let theirs, pairing.oldNode(of: theirs) != nil { return false }
    // A vacant post has no account. Managers whom nothing pairs are known by their names alone.
    guard let manager, source.cells.store.isCounted(manager) else { return theirs == nil }
    let names = [source.values(of: person), other.values(of: twin)]
    return ValueComparer(old: source.cells, new: other.cells).isSame(names[0], slot: person, names[1], slot: twin)
  }
}

extension NodeValues {
  /// Whether no person has a value.
  fileprivate var isBlank: Bool {
    let blockSize = 1024
    var hasValue = false
    for start in stride(from: 0, to: cells.count, by: blockSize) where !hasValue {
      cells.forEach(in: start..<min(start + blockSize, cells.count)) { slot, _ in
        if cells.store.kind(cells.node(ofSlot: slot)) == .person { hasValue = true }
      }
    }
    return !hasValue
  }

  /// The values, or for a link that leads nowhere what was written.
  func text(of node: Int) -> String {
    let values = values(of: node)
    guard values.isEmpty, cells.path.isBareLink, case .link(let link) = cells.path.steps[0] else {
      return values.joined(separator: "; ")
    }
    return cells.store.brokenReferences(node, link).map(\.string).joined(separator: "; ")
  }
}
