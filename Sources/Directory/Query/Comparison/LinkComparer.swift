/// Compares where a node stood with where it stands.
struct LinkComparer {
  /// One end of a link: a node, or a reference that matches nothing.
  private struct End {
    var node: Node?
    var brokenText: String?

    /// What a reference to its node could say, in lower case.
    var keys: [String] {
      guard let store = node?.store, let index = node?.index else { return [] }
      return [store.id(index), store.email(index), store.login(index), store.name(index)].map { $0.string.lowercased() }
    }
  }

  private let old: Store
  private let new: Store
  private let pairing: Pairing
  /// The links that both sides record at all. An export without managers does not mean that everybody lost theirs.
  private var relations: [Relation] = []
  private(set) var notes: [String] = []

  init(old: Store, new: Store, pairing: Pairing) {
    self.old = old
    self.new = new
    self.pairing = pairing
    for relation in [Relation.department, .manager, .dotted, .head] {
      guard old.records(relation), new.records(relation) else { continue }
      // A column that is blank throughout one side was left out of that export.
      let counts = [old, new].map { $0.count(of: relation) }
      if counts.min() == 0, counts.max() ?? 0 > 1 {
        notes.append(Comparison.note(onBlank: relation.label(on: .person), in: counts[0] == 0 ? old : new))
      } else {
        relations.append(relation)
      }
    }
  }

  /// Appends the moves of one node, and with `includingOthers` the changes to its dotted lines and head.
  func appendChanges(from before: Int, to after: Int, includingOthers: Bool, to changes: inout [Comparison.Change]) {
    let hasOnlyParents = old.links.extras(of: before).isEmpty && new.links.extras(of: after).isEmpty
    for relation in relations {
      if hasOnlyParents, keepsParent(from: before, to: after, relation) { continue }
      let olds = ends(of: before, relation, in: old)
      let news = ends(of: after, relation, in: new)
      let lost = unmatched(olds, among: news, twin: pairing.newNode)
      let gained = unmatched(news, among: olds, twin: pairing.oldNode)
      if relation == .department || relation == .manager {
        for position in 0..<max(lost.count, gained.count) {
          let origin = lost.dropFirst(position).first
          let destination = gained.dropFirst(position).first
          changes.append(move(of: after, relation, from: origin, to: destination))
        }
      } else if includingOthers, !lost.isEmpty || !gained.isEmpty {
        changes.append(
          Comparison.Change(
            kind: .changed, node: new.node(after), field: relation.fieldName, oldValue: names(olds),
            newValue: names(news)))
      }
    }
  }

  /// Whether the first department or the manager is the same. Other relations have no parent to lose.
  private func keepsParent(from before: Int, to after: Int, _ relation: Relation) -> Bool {
    guard relation == .department || relation == .manager else { return true }
    let newParent = new.parent(after, in: relation.hierarchy)
    guard let oldParent = old.parent(before, in: relation.hierarchy) else { return newParent == nil }
    return newParent != nil && pairing.newNode(of: oldParent) == newParent
  }

  private func move(of node: Int, _ relation: Relation, from origin: End?, to destination: End?) -> Comparison.Change {
    Comparison.Change(
      kind: .moved, node: new.node(node), field: relation.label(on: new.kind(node)), origin: origin?.node,
      destination: destination?.node, oldValue: origin?.brokenText, newValue: destination?.brokenText)
  }

  private func ends(of node: Int, _ relation: Relation, in store: Store) -> [End] {
    store.targets(node, relation).map { End(node: store.node($0)) }
      + store.brokenReferences(node, relation).map { End(brokenText: $0.string) }
  }

  /// A reference that stays the same is no move, even if it starts or stops resolving.
  private func unmatched(_ ends: [End], among others: [End], twin: (Int) -> Int?) -> [End] {
    let nodes = Set(others.compactMap(\.node?.index))
    let texts = Set(others.compactMap(\.brokenText))
    let loweredTexts = Set(texts.map { $0.lowercased() })
    let nodeKeys = ends.contains { $0.brokenText != nil } ? Set(others.flatMap(\.keys)) : []
    return ends.filter { end in
      if let text = end.brokenText { return !texts.contains(text) && !nodeKeys.contains(text.lowercased()) }
      if let node = end.node, let twin = twin(node.index), nodes.contains(twin) { return false }
      return texts.isEmpty || loweredTexts.isDisjoint(with: end.keys)
    }
  }

  private func names(_ ends: [End]) -> String {
    ends.compactMap { $0.node?.name ?? $0.brokenText }.joined(separator: "; ")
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
