/// A directory held against the record of truth: who is missing from it, who should no longer be in it, and what
/// differs.
///
/// People are matched by the keys that the two really share, and then by unambiguous name.
public struct Reconciliation: Sendable {
  /// One thing to put right.
  public struct Finding: Sendable {
    /// The sort of finding. Later versions may add more.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
      /// The name that `orgdir reconcile` prints, such as `still-active`.
      public let description: String

      /// Active in the source, and absent from the other.
      public static let missing = Kind(description: "missing")
      /// Active in the other, and absent from the source.
      public static let extra = Kind(description: "extra")
      /// Gone in the source, and active in the other.
      public static let stillActive = Kind(description: "still-active")
      /// Active in the source, and inactive in the other.
      public static let disabled = Kind(description: "disabled")
      /// A compared field differs, for someone who is active in both.
      public static let differs = Kind(description: "differs")
      /// Several could match.
      public static let ambiguous = Kind(description: "ambiguous")

      package static let all: [Kind] = [.stillActive, .missing, .extra, .disabled, .differs, .ambiguous]
    }

    /// The sort of finding.
    public let kind: Kind
    /// The person in the source, if they are there.
    public internal(set) var node: Node?
    /// The person in the other directory, if they are there.
    public internal(set) var otherNode: Node?
    /// The field that differs, as the source names it.
    public internal(set) var field: String?
    /// Its value in the source.
    public internal(set) var value: String?
    /// Its value in the other directory.
    public internal(set) var otherValue: String?
    /// If it is ambiguous, the first few of those on the opposite side who could match.
    public internal(set) var candidates: [Node] = []
    /// An index into the compared fields.
    package var comparison: Int?
  }

  /// The findings about the source's people in their order, then those about the other's.
  public private(set) var findings: [Finding] = []
  /// How many people each key matched. A key is `email`, or `id = employeeNumber` for two different fields.
  public var matchCounts: [(key: String, count: Int)] { pairing.counts }
  /// The fields that were compared.
  public var comparedFields: [String] { fields.map(\.name) }
  /// The active people in the source's selection.
  public private(set) var sourceCount = 0
  /// The active people in the other directory, or under a selection those of them who match someone in it.
  public private(set) var otherCount = 0
  /// What could not be compared, for people to read.
  public private(set) var notes: [String] = []

  package let source: Store
  package let other: Store
  package let pairing: Pairing
  package private(set) var fields: [ReconciledField] = []
  /// Whether each account of the other directory is open.
  private let isLive: [Bool]

  private static let mostCandidates = 5

  /// Reconciles two directories, in linear time.
  ///
  /// - Parameters:
  ///   - selection: Narrows the source. Nobody is then `extra`.
  ///   - comparing: The fields to compare, as in `title,site=City`. By default they are name, title, e-mail address,
  ///     manager and department, where both have them.
  /// - Throws: ``DirectoryError``, if a field is unknown, or the two have nobody in common.
  public init(
    of record: Organization, against directory: Organization, selection: Selection = Selection(),
    comparing: FieldList? = nil
  ) throws {
    let source = record.everyone()
    let other = directory.everyone()
    self.source = source.store
    self.other = other.store
    isLive = other.store.liveAccounts
    pairing = Pairing(from: source.store, to: other.store)
    let isChosen = try source.nodes(chosenBy: selection, notes: &notes)
    fields = try ReconciledField.list(comparing, source: source, other: other, notes: &notes)
    if matchCounts.isEmpty, pairing.rivals.isEmpty, source.people.count > 0, other.people.count > 0 {
      throw noSharedKey
    }

    let pairs = findInSource(isChosen: isChosen)
    compareFields(of: pairs, areAsked: comparing != nil)
    let spares = findFurtherAccountsOfLeavers(isChosen: isChosen)
    findings.sort { $0.node?.index ?? 0 < $1.node?.index ?? 0 }
    if selection.isWhole { findInOther(apartFrom: spares) }
  }

  /// An administrator's second account has their number too, and outlives them as easily. Returns those accounts.
  private mutating func findFurtherAccountsOfLeavers(isChosen: [Bool]) -> Set<Int> {
    let found = pairing.holdersOfSharedKeys.filter { account, person in
      isChosen[person] && !source.isEmployed(person) && isLive[account]
        && pairing.oldNode(of: account) == nil
    }
    for (account, person) in found.sorted(by: <) {
      findings.append(Finding(kind: .stillActive, node: source.node(person), otherNode: other.node(account)))
    }
    otherCount += found.count
    return Set(found.keys)
  }

  /// Returns the pairs that are active on both sides.
  private mutating func findInSource(isChosen: [Bool]) -> [(old: Int, new: Int)] {
    var rivals: [Int: [Int]] = [:]
    for group in pairing.rivals {
      for person in group.lefts where rivals[person] == nil { rivals[person] = group.rights }
    }
    var pairs: [(old: Int, new: Int)] = []
    for person in source.nodes(of: .person) where isChosen[person] {
      let isActive = source.isEmployed(person)
      let twin = pairing.newNode(of: person)
      if isActive { sourceCount += 1 }
      if let twin, isLive[twin] { otherCount += 1 }
      var kind: Finding.Kind?
      switch (isActive, twin) {
      case (true, let twin?) where isLive[twin]: pairs.append((person, twin))
      case (true, _?): kind = .disabled
      case (true, nil): kind = rivals[person] == nil ? .missing : .ambiguous
      case (false, let twin?) where isLive[twin]:
        // Before someone starts, their account is early, and no leftover.
        kind = source.status(person).contains(.starting) ? .extra : .stillActive
      case (false, _): break
      }
      guard let kind else { continue }
      var finding = Finding(kind: kind, node: source.node(person), otherNode: twin.map(other.node))
      finding.candidates = rivals[person]?.prefix(Self.mostCandidates).map(other.node) ?? []
      findings.append(finding)
    }
    return pairs
  }

  private mutating func findInOther(apartFrom reported: Set<Int>) {
    var rivals: [Int: [Int]] = [:]
    for group in pairing.rivals {
      for person in group.rights where rivals[person] == nil { rivals[person] = group.lefts }
    }
    for person in other.nodes(of: .person) where pairing.oldNode(of: person) == nil && isLive[person] {
      guard !reported.contains(person) else { continue }
      otherCount += 1
      var finding = Finding(kind: rivals[person] == nil ? .extra : .ambiguous, otherNode: other.node(person))
      finding.candidates = rivals[person]?.prefix(Self.mostCandidates).map(source.node) ?? []
      findings.append(finding)
    }
  }

  private mutating func compareFields(of pairs: [(old: Int, new: Int)], areAsked: Bool) {
    var kept: [ReconciledField] = []
    for field in fields {
      let differences = field.differences(in: pairs, pairing: pairing)
      if !areAsked, field.meansSomethingElse(differing: differences.count, of: pairs.count) {
        notes.append(
          "nobody has the same \(field.name) in both, so it is not compared. To compare it, name it among the fields to compare"
        )
        continue
      }
      findings += differences.map { person, twin in
        Finding(
          kind: .differs, node: source.node(person), otherNode: other.node(twin), field: field.name,
          value: field.source.text(of: person), otherValue: field.other.text(of: twin), comparison: kept.count)
      }
      kept.append(field)
    }
    fields = kept
  }

  private var noSharedKey: DirectoryError {
    func keys(of store: Store) -> String {
      Wording.list(store.people.identifiers(text: store.arena).map(\.name) + ["name"])
    }
    let file = other.location(0).file
    let unused = other.fieldNames(includingAbsorbed: false)
    return DirectoryError(
      .notUnderstood, "it has nobody in common with \(source.location(0).file), by any key",
      remedy: """
        Its keys are: \(keys(of: other)). The source's are: \(keys(of: source)). \
        Its other columns are: \(unused.isEmpty ? "none" : Wording.list(unused)).
        If one of those holds the source's ids or addresses, pass \(map: "\(file):people.id=COLUMN") or \
        \(map: "\(file):people.email=COLUMN")
        """, file: file)
  }
}

extension Store {
  /// What a directory says of the account comes first here, since a leaver's may well be open.
  fileprivate var liveAccounts: [Bool] {
    let workforce = workforce
    let expiries = workforce.dates.days(of: .expires)
    return nodes(of: .person).map { [day] person in
      guard isCounted(person), expiries[person] ?? .last > day else { return false }
      return workforce.standing(of: person).hasOpenAccount ?? isEmployed(person)
    }
  }
}
