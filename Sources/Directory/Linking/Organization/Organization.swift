/// A company directory, read and linked. It is an immutable value that any thread may use.
///
/// Its answers are about the people who work here today. ``everyone()`` and ``asOf(_:)`` give the others.
///
///     let organization = try Organization(reading: [.file("org.xml")])
///     for row in try organization.listing(Selection(query: "alice")) where row.isMatch {
///       print(row.path.map(\.name), row.node.name)
///     }
public struct Organization: Sendable {
  package var store: Store
  /// The store with nobody left out, on the day whose rows are in effect.
  package var wholeStore: Store
  package var scope: Scope
  /// The records, if they are dated.
  package var chronicle: Chronicle?
  package let diagnosis: Diagnosis
  package let form: SourceForm
  package var lineage: Lineage?

  /// How the input was understood, as the text of a mapping file with comments.
  public var interpretation: String { form.interpretation }
  /// The hierarchy that suits the data, and that a selection uses unless it names one.
  public var defaultHierarchy: Hierarchy { form.defaultHierarchy }
  /// The level that the file asks to be opened to, if it does.
  public var expandLevel: Int? { form.expandLevel }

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
    let findings = diagnosis.log.findings + (severity == .notice ? wholeStore.notices : [])
    return findings.count { $0.severity == severity } + diagnosis.log.fileProblems.count { $0.severity == severity }
  }

  /// What was assumed in reading, which users should hear of whatever they asked for.
  package var assumptions: [Problem] {
    let codes: [Problem.Code] = [.assumedEncoding, .uncertainMapping, .partialExport, .unusedData, .skippedStatement]
    return diagnosis.log.fileProblems.filter { codes.contains($0.code) }
  }

  /// How many records were merged into others.
  package var mergedCount: Int { diagnosis.log.mergedCount }

  /// The rows of joined sheets that were not used.
  package var unmatchedRows: [Problem] { diagnosis.log.fileProblems.filter { $0.code == .unmatchedRow } }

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
  package init(_ draft: Draft, form: SourceForm, scope: Scope = .usual) {
    wholeStore = Store(draft)
    store = scope == .everyone ? wholeStore : wholeStore.leavingOutTheAbsent()
    diagnosis = Diagnosis(of: wholeStore)
    self.form = form
    self.scope = scope
  }

  package func reckoned(by reckoning: Reckoning) -> Organization {
    var result = self
    result.wholeStore = wholeStore.reckoned(by: reckoning)
    result.store = store === wholeStore ? result.wholeStore : store.reckoned(by: reckoning)
    return result
  }

  /// Links records as a schema says, taking the rows that are in effect on a day.
  package init(_ records: KeyedRecords, as schema: Schema, on day: Day) throws {
    let linker = try Linker(records, as: schema, on: day)
    self.init(linker.draft, form: SourceForm(of: schema, linkedBy: linker))
    if form.hasDatedRows || form.hasDatedSheets { chronicle = Chronicle(records, schema: schema) }
  }
}
