/// Compares where a node stood with where it stands.
struct LinkComparer {
  /// One end of a link: a node, or a reference that matches nothing.
  private enum End {
    case node(Int)
    case broken(Bytes)

    func node(in store: Store) -> Node? {
      guard case .node(let node) = self else { return nil }
      return store.node(node)
    }

    var brokenText: String? {
      guard case .broken(let text) = self else { return nil }
      return text.string
    }
  }

  private let old: Store
  private let new: Store
  private let pairing: Pairing
  /// The links that both sides record at all. An export without managers does not mean that everybody lost theirs.
  private let relations: [Relation]
  private(set) var notes: [String] = []

  init(old: Store, new: Store, pairing: Pairing) {
    self.old = old
    self.new = new
    self.pairing = pairing
    var relations = [Relation.department, .manager, .dotted, .head].filter { old.records($0) && new.records($0) }
    // A column that is blank throughout one side was left out of that export.
    for relation in relations {
      let counts = [old, new].map { $0.count(of: relation) }
      guard counts.min() == 0, counts.max() ?? 0 > 1 else { continue }
      notes.append(Comparison.note(onBlank: relation.label(on: .person), in: counts[0] == 0 ? old : new))
      relations.removeAll { $0 == relation }
    }
    self.relations = relations
  }

  /// Appends the moves of one node, and with `includingOthers` the changes to its dotted lines and head.
  func appendChanges(from before: Int, to after: Int, includingOthers: Bool, to changes: inout [Comparison.Change]) {
    let hasOnlyParents = old.links.extras(of: before).isEmpty && new.links.extras(of: after).isEmpty
    for relation in relations {
      if hasOnlyParents, keepsParent(from: before, to: after, relation) { continue }
      let olds = ends(of: before, relation, in: old)
      let news = ends(of: after, relation, in: new)
      let lost = unmatched(olds, in: old, among: news, in: new, twin: pairing.newNode)
      let gained = unmatched(news, in: new, among: olds, in: old, twin: pairing.oldNode)
      if relation == .department || relation == .manager {
        for position in 0..<max(lost.count, gained.count) {
          let origin = lost.dropFirst(position).first
          let destination = gained.dropFirst(position).first
          changes.append(move(of: after, relation, from: origin, to: destination))
        }
      } else if includingOthers, !lost.isEmpty || !gained.isEmpty {
        changes.append(
          Comparison.Change(
            kind: .changed, node: new.node(after), field: relation.fieldName,
            oldValue: names(olds, in: old), newValue: names(news, in: new)))
      }
    }
  }

  /// Whether the first department or the manager is the same. Other relations have no parent to lose.
  private func keepsParent(from before: Int, to after: Int, _ relation: Relation) -> Bool {
    guard relation == .department || relation == .manager else { return true }
    let hierarchy = relation == .manager ? Hierarchy.manager : .department
    let newParent = new.parent(after, in: hierarchy)
    guard let oldParent = old.parent(before, in: hierarchy) else { return newParent == nil }
    return newParent != nil && pairing.newNode(of: oldParent) == newParent
  }

  private func move(of node: Int, _ relation: Relation, from origin: End?, to destination: End?) -> Comparison.Change {
    Comparison.Change(
      kind: .moved, node: new.node(node), field: relation.label(on: new.kind(node)), origin: origin?.node(in: old),
      destination: destination?.node(in: new), oldValue: origin?.brokenText, newValue: destination?.brokenText)
  }

  private func ends(of node: Int, _ relation: Relation, in store: Store) -> [End] {
    store.targets(node, relation).map(End.node) + store.brokenReferences(node, relation).map(End.broken)
  }

  /// A reference that stays the same is no move, even if it starts or stops resolving.
  private func unmatched(_ ends: [End], in store: Store, among others: [End], in otherStore: Store, twin: (Int) -> Int?)
    -> [End]
  {
    func keys(of node: Int, in store: Store) -> [String] {
      [store.id(node), store.email(node), store.login(node), store.name(node)].map { $0.string.lowercased() }
    }
    let nodes = Set(others.compactMap { $0.node(in: otherStore)?.index })
    let texts = Set(others.compactMap(\.brokenText))
    let loweredTexts = Set(texts.map { $0.lowercased() })
    let nodeKeys = ends.contains { $0.brokenText != nil } ? Set(nodes.flatMap { keys(of: $0, in: otherStore) }) : []
    return ends.filter { end in
      switch end {
      case .node(let node):
        twin(node).map(nodes.contains) != true
          && (texts.isEmpty || loweredTexts.isDisjoint(with: keys(of: node, in: store)))
      case .broken(let text): !texts.contains(text.string) && !nodeKeys.contains(text.string.lowercased())
      }
    }
  }

  private func names(_ ends: [End], in store: Store) -> String {
    ends.compactMap { $0.node(in: store)?.name ?? $0.brokenText }.joined(separator: "; ")
  }
}

extension Store {
  /// How many links of this sort there are, broken ones included.
  fileprivate func count(of relation: Relation) -> Int {
    let firsts = relation == .department ? links.parents : relation == .manager ? links.managers : []
    return firsts.count { $0 >= 0 } + links.extras.count { $0.relation == relation }
  }

  /// Whether the source has this sort of link, if only as an empty column.
  fileprivate func records(_ relation: Relation) -> Bool {
    let hasColumn =
      switch relation {
      case .department: departments.count > 0 || people.fieldsOfRoles[.department] != nil
      case .manager: people.fieldsOfRoles[.manager] != nil
      case .dotted: people.fieldsOfRoles[.dotted] != nil
      case .head: departments.fieldsOfRoles[.head] != nil
      }
    return hasColumn || count(of: relation) > 0
  }
}
