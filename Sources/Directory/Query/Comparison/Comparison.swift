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
    /// For a change, the old value, if it may be shown. For a move from a reference that matched nothing, that
    /// reference.
    public internal(set) var oldValue: String?
    /// For a change, the new value, if it may be shown. For a move to a reference that matches nothing, that reference.
    public internal(set) var newValue: String?
    /// For someone who joined or left, the fields that were asked for.
    public internal(set) var fields: [Node.Field] = []
  }

  /// The changes: removals in the old order, then the rest in the new.
  public private(set) var changes: [Change] = []
  /// The people in the old selection.
  public private(set) var peopleBefore = 0
  /// The people in the new selection: those before, plus those who joined, less those who left.
  public private(set) var peopleAfter = 0
  /// Whether so few people are on both sides that one side looks cut off or renumbered.
  public private(set) var isSuspect = false

  /// What could not be compared, for people to read.
  public private(set) var notes: [String] = []

  /// Below this many people, a directory may well have lost half of them.
  private static let fewestSuspectPeople = 4

  package let old: Organization
  package let new: Organization
  package let pairing: Pairing
  package let hierarchy: Hierarchy
  let selections: SideSelections
  /// The headings of the fields that joiners and leavers come with.
  package private(set) var headings: [String] = []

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
    self.old = old
    self.new = new
    let successors = new.lineage.flatMap { $0.source.hasSameNodes(as: old.store) ? $0.successors : nil }
    pairing = successors.map { Pairing(to: new.store, successors: $0) } ?? Pairing(from: old.store, to: new.store)
    hierarchy = selection.hierarchy ?? new.defaultHierarchy
    selections = try SideSelections(selection, old: old, new: new, pairing: pairing)
    let wasChosen = try old.nodes(chosenBy: selections.old, notes: &notes)
    let isChosen = try new.nodes(chosenBy: selections.new, notes: &notes)
    peopleBefore = old.store.nodes(of: .person).count { wasChosen[$0] && old.store.isCounted($0) }
    peopleAfter = new.store.nodes(of: .person).count { isChosen[$0] && new.store.isCounted($0) }
    let stayers = recordRemovals(wasChosen: wasChosen, isChosen: isChosen)
    try recordOtherChanges(in: fields, stayers: stayers, wasChosen: wasChosen, isChosen: isChosen)

    if let fields { try describeJoinersAndLeavers(with: fields) }
    noteRivals()

    let sharedCount = old.store.nodes(of: .person).count { pairing.newNode(of: $0) != nil }
    let largerCount = max(old.store.people.count, new.store.people.count)
    let sharesUnderHalf = sharedCount * 2 < largerCount
    isSuspect = successors == nil && largerCount >= Self.fewestSuspectPeople && sharesUnderHalf
  }

  /// Returns, for each new node that stayed, its old node, and -1 for the others.
  private mutating func recordRemovals(wasChosen: [Bool], isChosen: [Bool]) -> [Int32] {
    let before = old.store
    let after = new.store
    var stayers = [Int32](repeating: -1, count: after.count)
    for node in 0..<before.count where wasChosen[node] {
      guard let twin = pairing.newNode(of: node), isChosen[twin] else {
        changes.append(Change(kind: .removed, node: before.node(node)))
        continue
      }
      // A post that is filled or vacated keeps its place for its reports, but its holder comes or goes.
      if before.isCounted(node) == after.isCounted(twin) {
        stayers[twin] = Int32(node)
      } else if before.isCounted(node) {
        changes.append(Change(kind: .removed, node: before.node(node)))
      }
    }
    return stayers
  }

  /// Records additions, moves and changed fields, in the new order.
  private mutating func recordOtherChanges(
    in fields: FieldList?, stayers: [Int32], wasChosen: [Bool], isChosen: [Bool]
  ) throws {
    let after = new.store
    let linkComparer = LinkComparer(old: old.store, new: after, pairing: pairing)
    var fieldComparer = FieldComparer(old: old, new: new, stayers: stayers, pairing: pairing, hierarchy: hierarchy)
    try fieldComparer.compare(fields)
    notes += linkComparer.notes + fieldComparer.notes
    let comparesEveryLink = fields?.isAll ?? true
    var edits = ArraySlice(fieldComparer.changes)
    for node in 0..<after.count where isChosen[node] {
      if stayers[node] >= 0 {
        linkComparer.appendChanges(from: Int(stayers[node]), to: node, includingOthers: comparesEveryLink, to: &changes)
        while edits.first?.node.index == node { changes.append(edits.removeFirst()) }
      } else {
        let wasThere = pairing.oldNode(of: node).map { wasChosen[$0] } ?? false
        let isVacatedPost = wasThere && !after.isCounted(node)
        if !isVacatedPost { changes.append(Change(kind: .added, node: after.node(node))) }
      }
    }
  }

  private mutating func describeJoinersAndLeavers(with list: FieldList) throws {
    for (kind, side) in [(Change.Kind.removed, old), (.added, new)] {
      let fields = try list.resolved(in: side.store)
      headings = (headings + fields.map(\.heading)).distinct()
      let values = try fields.map { try NodeValues($0.path, named: $0.heading, of: side, hierarchy: hierarchy) }
      for index in changes.indices where changes[index].kind == kind {
        let node = changes[index].node.index
        changes[index].fields = values.map { Node.Field(name: $0.cells.name, values: $0.values(of: node)) }.filter {
          !$0.values.isEmpty
        }
      }
    }
  }

  private mutating func noteRivals() {
    let people = pairing.rivals.flatMap(\.lefts).distinct()
    guard !people.isEmpty else { return }
    let examples = people.prefix(5).map { "\(old.store.label($0)) at \(old.store.location($0))" }
    notes.append(
      "\(Wording.people(people.count)) cannot be matched for certain, so they count as leavers and joiners: "
        + Wording.list(examples, of: people.count))
  }

  static func note(onBlank field: String, in store: Store) -> String {
    "\(field) is blank throughout \(store.name), so it is not compared"
  }

  /// How many people joined.
  public var joinedCount: Int { peopleCount(.added) }
  /// How many people left.
  public var leftCount: Int { peopleCount(.removed) }

  private func peopleCount(_ kind: Change.Kind) -> Int {
    changes.count { $0.kind == kind && $0.node.store.isCounted($0.node.index) }
  }
}

extension Organization {
  /// Whether each node is under the selection's root and passes its conditions.
  func nodes(chosenBy selection: Selection, notes: inout [String]) throws -> [Bool] {
    if selection.isWhole {
      return (0..<store.count).map { !store.isAbsent($0) }
    }
    let arrangement = try Arrangement(selection, of: self)
    let isChosen = arrangement.chosenNodes
    let emptiness = isChosen.contains(true) ? [] : ["nobody in \(store.name) is selected"]
    notes = (notes + arrangement.notes + emptiness).distinct()
    return isChosen
  }
}
