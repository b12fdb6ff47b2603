/// Every link and value that differs in the records that two directories share. Unlike in a ``Comparison``, a post that
/// was filled or vacated is one record that changed.
package struct Edits {
  package let pairing: Pairing
  package private(set) var changes: [Comparison.Change] = []
  package let notes: [String]

  package init(from old: Organization, to new: Organization) throws {
    pairing = Pairing(from: old.store, to: new.store)
    let links = LinkComparer(old: old.store, new: new.store, pairing: pairing)
    var fields = FieldComparer(
      old: old, new: new, stayers: pairing.backward, pairing: pairing, hierarchy: new.defaultHierarchy)
    fields.comparesNewlyFilled = true
    try fields.compare(.all)
    notes = links.notes + fields.notes + Self.notesOnNewColumns(old: old.store, new: new.store)
    for node in 0..<new.store.count {
      guard let twin = pairing.oldNode(of: node) else { continue }
      links.appendChanges(from: twin, to: node, includingOthers: true, to: &changes)
    }
    changes += fields.changes
  }

  private static func notesOnNewColumns(old: Store, new: Store) -> [String] {
    let known = Set(old.people.fields.map(\.name.matchKey))
    let unknown = new.people.fields.indices.filter { index in
      let column = new.people.fields[index]
      return !column.isEmpty && !new.people.absorbedFields.contains(index) && !known.contains(column.name.matchKey)
    }
    guard !unknown.isEmpty else { return [] }
    return ["warning: \(old.name) has no column for \(Wording.list(unknown.map { new.people.fields[$0].name }))"]
  }
}
