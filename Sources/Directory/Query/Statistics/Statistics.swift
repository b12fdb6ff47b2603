import TreeOutline

/// Headcounts, spans and layers for a selection. Only nodes that pass its conditions are counted, each once.
public struct Statistics: Sendable {
  /// The number of direct reports, over the people who have any.
  public struct Span: Sendable {
    /// The mean.
    public let mean: Double
    /// The median.
    public let median: Double
    /// The fewest direct reports.
    public let minimum: Int
    /// The most direct reports.
    public let maximum: Int
    /// Those with the fewest.
    public let narrowest: [Node]
    /// Those with the most.
    public let widest: [Node]
    /// How many managers have each number of direct reports.
    public let spread: [Int: Int]
  }

  /// The figures of one group, which do not include a person at its top.
  public struct Group: Sendable {
    /// The group in its place. Its `headcount` is everyone below it.
    public let row: Listing.Row
    /// The people directly under it.
    public let directCount: Int
    /// The vacancies anywhere below it.
    public let vacancyCount: Int
    let sums: GroupSums?

    /// The summed field over the people below it. It is NaN if the selection's amounts are in several units.
    public var sum: Double { sums.map { $0.units.total(of: $0.filled(in: row.index)) } ?? 0 }
    /// The same over the vacancies below it.
    public var vacantSum: Double { sums.map { $0.units.total(of: $0.vacant(in: row.index)) } ?? 0 }
    /// If the selection's amounts are in several units, the sum for each. Otherwise it is empty.
    public var byUnit: [String: Double] { sums.map { $0.units.byName($0.filled(in: row.index)) } ?? [:] }
  }

  /// The day, and how many in the selection work here, have left or are yet to start.
  public let basis: Basis
  /// People, which vacancies and eliminated posts are not.
  public private(set) var peopleCount = 0
  /// Those people as full-time equivalents, if the source has their shares of full time and those can be read.
  public private(set) var fte: Double?
  /// The people who have no such share, and are not in `fte`.
  package private(set) var lackingFTECount = 0
  /// Departments. In the manager view, those that the counted people are in, or all if nothing narrows the selection.
  public private(set) var departmentCount = 0
  /// Unfilled posts.
  public private(set) var vacancyCount = 0
  /// People with at least one direct report.
  public private(set) var managerCount = 0
  /// People who have left and are among `peopleCount`, as they are only where everyone is asked for.
  public private(set) var inactiveCount = 0
  /// Records with a title but no name, such as pooled posts. They are among `peopleCount`.
  public private(set) var unnamedCount = 0
  /// The people in each layer, from the top: of management, or with no managers of departments.
  public private(set) var peoplePerLayer: [Int] = []
  /// The span of control, if anyone has reports.
  public private(set) var span: Span?
  /// The groups that show at the selection's level.
  public private(set) var groups: [Group] = []
  /// The total of the summed field, if one was asked for.
  public private(set) var sum: FieldSum?

  /// What could not be read or found in choosing the rows, for people to read.
  public private(set) var notes: [String] = []
  let subtrees: Subtrees
  /// Whether the groups down to some level were asked for.
  package let hasLevel: Bool

  package var arrangement: Arrangement { subtrees.arrangement }

  /// Counts a selection of a directory, in O(n). Its query plays no part.
  ///
  /// - Parameter field: A numeric field to add up, or `A+B` for several.
  /// - Throws: ``DirectoryError``, as ``Organization/listing(_:)`` does, if a number has two readings, or if a status
  ///   or a date leaves it open who works here.
  public init(of organization: Organization, selection: Selection = Selection(), summing field: String? = nil) throws {
    let asked = organization.widened(for: selection)
    try asked.requireHeadcount()
    try self.init(ofAsShown: asked, selection: selection, summing: field)
  }

  init(ofAsShown organization: Organization, selection: Selection, summing field: String?) throws {
    var selection = selection
    selection.query = nil
    selection.isFlat = false
    let listing = try organization.listing(selection)
    let arrangement = listing.arrangement
    let store = listing.store
    let isChosen = arrangement.chosenNodes

    var ignored: [String] = []
    let isNarrowed = store.hasAbsentNodes && !selection.isWhole
    let isInPart = isNarrowed ? try organization.everyone().nodes(chosenBy: selection, notes: &ignored) : isChosen
    basis = Basis(of: store, includesEveryone: organization.scope == .everyone) {
      store.isAbsent($0) ? !isNarrowed || isInPart[$0] : isChosen[$0]
    }
    notes = listing.notes
    hasLevel = selection.level != nil
    subtrees = Subtrees(of: arrangement)
    for person in store.nodes(of: .person) where isChosen[person] && store.isCounted(person) {
      peopleCount += 1
      if store.status(person).contains(.left) { inactiveCount += 1 }
      if store.writtenName(person).isEmpty, !store.title(person).isEmpty { unnamedCount += 1 }
    }
    departmentCount = Self.departmentCount(in: arrangement, isChosen: isChosen)
    measureSpans(store: store, isChosen: isChosen)
    measureLayers(arrangement, isChosen: isChosen)
    let amounts = try field.map(subtrees.amounts)
    notes += amounts?.notesOnFields ?? []
    sum = amounts.map { FieldSum($0, in: UnitNames($0.units), over: subtrees) }
    measureGroups(in: listing)
    measureFullTime(in: arrangement)
  }

  /// Nobody asked for it, so a column that cannot be read stops nothing.
  private mutating func measureFullTime(in arrangement: Arrangement) {
    guard arrangement.store.people.hasValues(for: .fte) else { return }
    guard let field = try? NodeSubjects(of: arrangement).field(of: FullTime.formula, named: FullTime.name) else {
      return
    }
    let shares = subtrees.firstRows.map(arrangement.node).filter(arrangement.store.isCounted).map {
      field.column.values[$0]
    }
    fte = shares.filter(\.isFinite).exactSum
    lackingFTECount = shares.count { !$0.isFinite }
  }

  private mutating func measureGroups(in listing: Listing) {
    let forest = listing.forest
    let vacancyCounts = subtrees.counts(.vacancies)
    vacancyCount = vacancyCounts[subtrees.whole]
    var directCounts = [Int32](repeating: 0, count: forest.count)
    for row in 0..<forest.count where forest.parents[row] >= 0 && listing.arrangement.isChosen(row) {
      if listing.store.isCounted(Int(forest.items[row])) { directCounts[Int(forest.parents[row])] += 1 }
    }
    groups.reserveCapacity(listing.rows.count { forest.isGroup(Int($0)) })
    for (position, row) in listing.rows.lazy.map(Int.init).enumerated() where forest.isGroup(row) {
      groups.append(
        Group(
          row: listing[position], directCount: Int(directCounts[row]), vacancyCount: vacancyCounts[row], sums: sum?.sums
        ))
    }
  }

  private static func departmentCount(in arrangement: Arrangement, isChosen: [Bool]) -> Int {
    let store = arrangement.store
    if arrangement.hierarchy == .department { return store.nodes(of: .department).count { isChosen[$0] } }
    if !arrangement.isRerooted, arrangement.passes == nil {
      return store.nodes(of: .department).count { !store.isAbsent($0) }
    }
    return Set(store.nodes(of: .person).lazy.filter { isChosen[$0] }.flatMap { store.targets($0, .department) }).count
  }

  private mutating func measureSpans(store: Store, isChosen: [Bool]) {
    let reports = store.directReportCounts(among: isChosen)
    let managers = reports.indices.filter { reports[$0] > 0 && isChosen[$0] && store.isCounted($0) }
    let spans = managers.map { Int(reports[$0]) }.sorted()
    managerCount = managers.count
    guard let least = spans.first, let most = spans.last else { return }
    let mean = Double(spans.reduce(0, +)) / Double(spans.count)
    span = Span(
      mean: mean, median: spans.map(Double.init).median, minimum: least, maximum: most,
      narrowest: managers.filter { reports[$0] == least }.map(store.node),
      widest: managers.filter { reports[$0] == most }.map(store.node),
      spread: Dictionary(spans.lazy.map { ($0, 1) }, uniquingKeysWith: +))
  }

  /// A node's layer is the number of those above it in the selection, whether or not they pass the conditions.
  private mutating func measureLayers(_ arrangement: Arrangement, isChosen: [Bool]) {
    let store = arrangement.store
    let isByManager = store.links.hasManagers || arrangement.hierarchy == .manager
    let forest = isByManager ? store.view(.manager).forest : arrangement.forest
    var isInScope = [Bool](repeating: false, count: store.count)
    for node in arrangement.forest.items { isInScope[Int(node)] = true }

    var layers = [Int16](repeating: 0, count: forest.count)
    var isSeen = [Bool](repeating: false, count: store.count)
    for row in 0..<forest.count {
      let node = Int(forest.items[row])
      let parent = Int(forest.parents[row])
      if parent >= 0 {
        // Among departments, a person is in the layer of their department.
        let isStepDown = isInScope[Int(forest.items[parent])] && (isByManager || store.kind(node) == .department)
        layers[row] = layers[parent] + (isStepDown ? 1 : 0)
      }
      let rowPasses = isByManager || arrangement.isChosen(row)
      guard isChosen[node], !isSeen[node], rowPasses else { continue }
      isSeen[node] = true
      while peoplePerLayer.count <= layers[row] { peoplePerLayer.append(0) }
      if store.isCounted(node) { peoplePerLayer[Int(layers[row])] += 1 }
    }
  }
}
