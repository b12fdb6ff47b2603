/// Who joined, left, moved or changed between two directories, which may have come in different formats.
public struct Comparison: Sendable {
  /// One difference.
  public struct Change: Sendable {
    /// What happened.
    public enum Kind: String, Sendable {
      case added, removed, moved, changed
    }

    /// What happened. Filling a vacant post is `added`, and vacating one is `removed`.
    public let kind: Kind
    /// The node as it is now, or as it was if it was removed.
    public let node: Node
    /// For a move, `department`, `manager` or `parent`. For a change, the field's name.
    public internal(set) var field: String?
    /// For a move, where it was, if anywhere that is known.
    public internal(set) var origin: Node?
    /// For a move, where it is, if anywhere that is known.
    public internal(set) var destination: Node?
    /// For a change, the old value, if it may be shown. For a move from a reference that matched nothing, that reference.
    public internal(set) var oldValue: String?
    /// For a change, the new value, if it may be shown. For a move to a reference that matches nothing, that reference.
    public internal(set) var newValue: String?
  }

  /// The changes: removals in the old order, then the rest in the new.
  public private(set) var changes: [Change] = []
  /// The people in the old selection.
  public private(set) var peopleBefore = 0
  /// The people in the new selection: those before, plus those who joined, less those who left.
  public private(set) var peopleAfter = 0
  /// Whether so few people are on both sides that one side looks cut off or renumbered.
  public private(set) var isSuspect = false

  let old: Organization
  let new: Organization
  let pairing: Pairing
  let hierarchy: Hierarchy

  /// Compares two directories, in linear time.
  ///
  /// - Parameters:
  ///   - selection: Its hierarchy, root and conditions apply to each side.
  ///   - fields: The fields to compare and show. By default every field that both sides have is compared, and only the
  ///     values of name, title and description are shown.
  /// - Throws: ``DirectoryError``, if the selection or a field does not fit a side.
  public init(
    from old: Organization, to new: Organization, selection: Selection = Selection(), fields: FieldList? = nil
  ) throws {
    (self.old, self.new) = (old, new)
    pairing = Pairing(from: old.store, to: new.store)
    hierarchy = selection.hierarchy ?? new.defaultHierarchy
    func chosen(in side: Organization) throws -> [Bool] {
      guard selection.root != nil || !selection.conditions.isEmpty else {
        return Array(repeating: true, count: side.store.count)
      }
      return try Arrangement(selection, of: side).chosenNodes
    }
    let (before, after) = (old.store, new.store)
    let (wasChosen, isChosen) = (try chosen(in: old), try chosen(in: new))
    peopleBefore = before.nodes(of: .person).count { wasChosen[$0] && before.isCounted($0) }
    peopleAfter = after.nodes(of: .person).count { isChosen[$0] && after.isCounted($0) }

    // A post that is filled or vacated keeps its place for its reports, but its holder comes or goes.
    var stayers = [Int32](repeating: -1, count: after.count)
    for node in 0..<before.count where wasChosen[node] {
      let twin = Int(pairing.forward[node])
      if twin >= 0, isChosen[twin], before.isCounted(node) == after.isCounted(twin) {
        stayers[twin] = Int32(node)
      } else if twin < 0 || !isChosen[twin] || before.isCounted(node) {
        changes.append(Change(kind: .removed, node: before.node(node)))
      }
    }
    let links = LinkComparer(old: before, new: after, pairing: pairing)
    var edits = try FieldComparer(old: before, new: after, stayers: stayers, pairing: pairing).changes(in: fields)[...]
    for node in 0..<after.count where isChosen[node] {
      if stayers[node] >= 0 {
        links.appendChanges(from: Int(stayers[node]), to: node, includingOthers: fields?.isAll ?? true, to: &changes)
        while let edit = edits.first, edit.node.index == node { changes.append(edits.removeFirst()) }
      } else if case let twin = Int(pairing.backward[node]), twin < 0 || !wasChosen[twin] || after.isCounted(node) {
        changes.append(Change(kind: .added, node: after.node(node)))
      }
    }
    let shared = before.nodes(of: .person).count { pairing.forward[$0] >= 0 }
    let larger = max(before.people.count, after.people.count)
    isSuspect = larger >= 4 && shared * 2 < larger
  }

  /// How many people joined.
  public var joinedCount: Int { peopleCount(.added) }
  /// How many people left.
  public var leftCount: Int { peopleCount(.removed) }

  private func peopleCount(_ kind: Change.Kind) -> Int {
    changes.count { $0.kind == kind && $0.node.store.isCounted($0.node.index) }
  }
}
