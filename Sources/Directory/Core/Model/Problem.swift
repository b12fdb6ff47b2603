/// A fault in the data, or something about it that is worth knowing. No problem makes a record go missing.
public struct Problem: Hashable, Sendable {
  /// How much a problem matters.
  public enum Severity: String, Sendable, Comparable {
    /// Unusual, but nothing is wrong.
    case notice
    /// The tree is probably right, but the data should be looked at.
    case warning
    /// The tree cannot be what was meant.
    case error

    /// Notices are least, and errors greatest.
    public static func < (left: Severity, right: Severity) -> Bool {
      left != right && (left == .notice || right == .error)
    }
  }

  /// The sort of problem. Later versions may add more.
  public struct Code: Hashable, Sendable, CustomStringConvertible {
    /// The name that `orgdir check` prints, such as `missing-parent`.
    public var rawValue: String { name.rawValue }
    /// The same as `rawValue`.
    public var description: String { rawValue }
    package let name: ProblemName

    package init(name: ProblemName) { self.name = name }

    /// A reference to a department, manager or parent matches nothing.
    public static let missingParent = Code(name: .missingParent)
    /// A reference matches several records.
    public static let ambiguousParent = Code(name: .ambiguousParent)
    /// References form a loop.
    public static let cycle = Code(name: .cycle)
    /// Different records share an id.
    public static let duplicateID = Code(name: .duplicateID)
    /// A record names itself as its parent or manager.
    public static let selfParent = Code(name: .selfParent)
    /// The data is an extract, whose top refers to something outside it.
    public static let outsideRoot = Code(name: .outsideRoot)
    /// A reference was linked though it differs in letter case, leading zeros, `.0` or digit width.
    public static let looseMatch = Code(name: .looseMatch)
    /// A person has no department, though departments exist.
    public static let noDepartment = Code(name: .noDepartment)
    /// A person has no manager, though others do.
    public static let noManager = Code(name: .noManager)
    /// Somebody who has not left reports to someone who has.
    public static let inactiveManager = Code(name: .inactiveManager)
    /// Records with one id are one person's or one department's, and were merged.
    public static let repeatedRecord = Code(name: .repeatedRecord)
    /// A record has no name, title or id, so it may be a note and not a record.
    public static let unnamedRecord = Code(name: .unnamedRecord)
    /// A dotted line, a department's head or a listed member matches nobody, or several people.
    public static let missingLink = Code(name: .missingLink)
    /// The file did not say what its encoding is, or said it wrongly.
    public static let assumedEncoding = Code(name: .assumedEncoding)
    /// Another reading of the columns is about as likely as the one that was taken.
    public static let uncertainMapping = Code(name: .uncertainMapping)
    /// A row has more cells than the header, or the last one stops short.
    public static let unevenRow = Code(name: .unevenRow)
    /// A file, or a table that may hold people, was not used.
    public static let unusedData = Code(name: .unusedData)
    /// The file says that there is more to the export than it holds.
    public static let partialExport = Code(name: .partialExport)
    /// An SQL dump has a statement that would change its rows, or a value, that was not worked out.
    public static let skippedStatement = Code(name: .skippedStatement)
    /// A row of a joined sheet matches nobody, or cannot be told from another.
    public static let unmatchedRow = Code(name: .unmatchedRow)
    /// A field that a rule requires is empty.
    public static let requiredField = Code(name: .requiredField)
    /// Two people have one e-mail address, or one value of a field that a rule says is unique.
    public static let duplicateValue = Code(name: .duplicateValue)
    /// Somebody passes a condition that a rule forbids.
    public static let forbiddenValue = Code(name: .forbiddenValue)
    /// Somebody left before they were hired, or a dated row ends before it starts.
    public static let dateOrder = Code(name: .dateOrder)
    /// A dated row starts before the one before it has ended.
    public static let overlappingRows = Code(name: .overlappingRows)
    /// A status says that somebody works here, or is yet to, and their dates say otherwise.
    public static let statusConflict = Code(name: .statusConflict)
    /// A day of hiring or leaving, or of a dated row, is no date.
    public static let unreadableDate = Code(name: .unreadableDate)
  }

  /// How much it matters.
  public let severity: Severity
  /// The sort of problem.
  public let code: Code
  /// Where it is.
  public let location: SourceLocation
  /// The record at fault, unless the problem is with a file as a whole.
  public package(set) var node: Node?
  /// How many nodes it cuts off from their place, the one at fault included.
  public let affectedCount: Int
  /// What is wrong, for people to read. The wording may change.
  public var message: String { phrase.libraryText }
  package let phrase: Phrase
  /// For a broken rule, its field or its condition.
  public package(set) var field: String?
  /// Whether it is a sign that a file holds only a part of its export.
  package var showsCut = false
  /// What it has in common with other problems that one correction would end, or that need saying only once.
  package var cause: String?
  /// Its place among the findings of its directory's diagnosis, if it is one of those.
  package var findingNumber: Int?

  package init(
    severity: Severity, code: Code, location: SourceLocation, node: Node? = nil, affectedCount: Int, phrase: Phrase,
    field: String? = nil, cause: String? = nil
  ) {
    self.severity = severity
    self.code = code
    self.location = location
    self.node = node
    self.affectedCount = affectedCount
    self.phrase = phrase
    self.field = field
    self.cause = cause
  }
}

/// A problem's code as it is stored.
@usableFromInline package enum ProblemName: String, Sendable {
  case missingParent = "missing-parent"
  case ambiguousParent = "ambiguous-parent"
  case cycle
  case duplicateID = "duplicate-id"
  case selfParent = "self-parent"
  case outsideRoot = "outside-root"
  case looseMatch = "loose-match"
  case noDepartment = "no-department"
  case noManager = "no-manager"
  case inactiveManager = "inactive-manager"
  case repeatedRecord = "repeated-record"
  case unnamedRecord = "unnamed-record"
  case missingLink = "missing-link"
  case assumedEncoding = "assumed-encoding"
  case uncertainMapping = "uncertain-mapping"
  case unevenRow = "uneven-row"
  case unusedData = "unused-data"
  case partialExport = "partial-export"
  case skippedStatement = "skipped-statement"
  case unmatchedRow = "unmatched-row"
  case requiredField = "required-field"
  case duplicateValue = "duplicate-value"
  case forbiddenValue = "forbidden-value"
  case dateOrder = "date-order"
  case overlappingRows = "overlapping-rows"
  case statusConflict = "status-conflict"
  case unreadableDate = "unreadable-date"
}

extension Problem {
  /// A problem with a file or a table, not with a node.
  package init(_ severity: Severity, _ code: Code, at location: SourceLocation, _ message: Phrase) {
    self.init(severity: severity, code: code, location: location, node: nil, affectedCount: 0, phrase: message)
    showsCut = code == .partialExport
  }
}
