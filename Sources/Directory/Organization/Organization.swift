/// A company directory, read and linked. It is an immutable value that any thread may use.
///
/// Its answers are about the people who work here today. ``everyone()`` and ``asOf(_:)`` give the others.
///
///     let organization = try Organization(reading: [.file("org.xml")])
///     for row in try organization.listing(Selection(query: "alice")) where row.isMatch {
///       print(row.path.map(\.name), row.node.name)
///     }
public struct Organization: Sendable {
  var store: Store
  /// The store with nobody left out, on the day whose rows are in effect.
  var wholeStore: Store
  var scope = Scope.usual
  /// The records, if they are dated.
  var chronicle: Chronicle?
  var diagnosis: Diagnosis
  let form: SourceForm
  var lineage: Lineage?

  /// How the input was understood, as the text of a mapping file with comments.
  public let interpretation: String
  /// The hierarchy that suits the data, and that a selection uses unless it names one.
  public let defaultHierarchy: Hierarchy
  /// The level that the file asks to be opened to, if it does.
  public let expandLevel: Int?

  /// Every person, vacancies and whoever is left out included, in source order.
  public var people: Nodes {
    Nodes(store: store, nodes: store.nodes(of: .person))
  }
  /// Every department: those with records in source order, then those known only by name.
  public var departments: Nodes {
    Nodes(store: store, nodes: store.nodes(of: .department))
  }

  /// Every problem, whether or not its node is left out, in order of file and line. They are worded on each call, in
  /// O(n).
  public func problems() -> [Problem] {
    diagnosis.problems(in: wholeStore).map { problem in
      var moved = problem
      moved.node = problem.node.map { store.node($0.index) }
      return moved
    }
  }

  /// How many problems there are of a severity, without wording them.
  public func problemCount(_ severity: Problem.Severity) -> Int {
    let findings = diagnosis.findings + (severity == .notice ? diagnosis.lateFindings(in: wholeStore) : [])
    return findings.count { $0.severity == severity } + diagnosis.fileProblems.count { $0.severity == severity }
  }

  /// What was assumed in reading, which users should hear of whatever they asked for.
  package var assumptions: [Problem] {
    let codes: [Problem.Code] = [.assumedEncoding, .uncertainMapping, .partialExport, .unusedData]
    return diagnosis.fileProblems.filter { codes.contains($0.code) }
  }

  /// How many records were merged into others.
  package var mergedCount: Int { diagnosis.recordCount + diagnosis.derivedCount - store.count }

  /// The rows of joined sheets that were not used.
  package var unmatchedRows: [Problem] { diagnosis.fileProblems.filter { $0.code == .unmatchedRow } }

  /// The nodes of one kind, numbered from 0.
  public struct Nodes: RandomAccessCollection, Sendable {
    let store: Store
    let nodes: Range<Int>

    /// 0.
    public var startIndex: Int { 0 }
    /// The number of nodes.
    public var endIndex: Int { nodes.count }
    /// The node at a position.
    public subscript(index: Int) -> Node { store.node(nodes[nodes.lowerBound + index]) }
  }
}

extension Organization {
  /// Freezes a draft, and checks it.
  init(_ draft: Draft, schema: Schema, chronicle: Chronicle?) {
    wholeStore = draft.frozen()
    store = wholeStore.leavingOutTheAbsent()
    self.chronicle = chronicle
    form = SourceForm(
      roles: schema.roles, statusWords: schema.statusWords, hasDatedRows: chronicle != nil,
      tellsOfEmployment: !schema.mappedEmployment.isEmpty || wholeStore.workforce.timeline != nil)
    diagnosis = Diagnosis(
      of: wholeStore, log: draft.log, notes: schema.notes,
      recordCount: draft.nodes.people.records.count + draft.nodes.departments.records.count,
      derivedCount: draft.derived.names.count)
    interpretation = Interpretation(of: schema, draft: draft).text
    defaultHierarchy = draft.hasDepartmentStructure || !draft.links.hasManagers ? .department : .manager
    expandLevel = schema.expandLevel
  }
}
