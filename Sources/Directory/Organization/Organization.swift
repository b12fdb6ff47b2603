/// A company directory, read and linked. It is an immutable value that any thread may use.
///
///     let organization = try Organization(reading: [.file("org.xml")])
///     for row in try organization.listing(Selection(query: "alice")) where row.isMatch {
///       print(row.path.map(\.name), row.node.name)
///     }
public struct Organization: Sendable {
  var store: Store
  /// The store with nobody left out.
  var wholeStore: Store
  /// The records, if they are dated, and the day whose rows are in effect.
  var chronicle: Chronicle?
  let linkedDay: Day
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

  /// Every problem, in order of file and line. They are worded on each call, in O(n).
  public func problems() -> [Problem] {
    diagnosis.problems(in: wholeStore).compactMap { problem in
      guard let index = problem.node?.index else { return problem }
      var moved = problem
      moved.node = store.node(index)
      return store.isAbsent(index) ? nil : moved
    }
  }

  /// How many problems there are of a severity, without wording them.
  public func problemCount(_ severity: Problem.Severity) -> Int {
    let findings = diagnosis.findings + (severity == .notice ? diagnosis.lateFindings(in: wholeStore) : [])
    return findings.count { $0.severity == severity && !store.isAbsent(Int($0.node)) }
      + diagnosis.fileProblems.count { $0.severity == severity }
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
    store = draft.frozen()
    wholeStore = store
    self.chronicle = chronicle
    linkedDay = draft.day
    form = SourceForm(
      roles: schema.roles, statusWords: schema.statusWords, isNative: schema.isExact, hasDatedRows: chronicle != nil)
    diagnosis = Diagnosis(
      of: store, log: draft.log, notes: schema.notes,
      recordCount: draft.nodes.people.records.count + draft.nodes.departments.records.count,
      derivedCount: draft.derived.names.count)
    interpretation = Interpretation(of: schema, draft: draft).text
    defaultHierarchy = draft.hasDepartmentStructure || !draft.links.hasManagers ? .department : .manager
    expandLevel = schema.expandLevel
  }
}
