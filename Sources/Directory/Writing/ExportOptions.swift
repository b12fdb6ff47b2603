import TreeOutline

/// What to write besides the usual, and how. Sources hold salaries, so by default only id, name, title, description and
/// structure are written, and in a web page and contacts the e-mail address.
public struct ExportOptions: Sendable {
  /// How CSV and TSV keep a spreadsheet from running a cell as a formula.
  public struct Guarding: Hashable, Sendable {
    private let name: String

    /// A cell that could start a formula gets a leading `'`. Plain numbers and phone numbers are left alone.
    public static let standard = Guarding(name: "standard")
    /// Phone numbers are guarded too, and the file starts with a byte-order mark.
    public static let excel = Guarding(name: "excel")
    /// Nothing is guarded.
    public static let raw = Guarding(name: "raw")
  }

  /// The way a chart grows from its roots. Later versions may add directions.
  public typealias Direction = ChartLayout.Direction

  /// The size of a book's pages, which lie on their long side.
  public struct Paper: Hashable, Sendable {
    package let name: String
    /// In points.
    let width: Double
    let height: Double

    /// 297 by 210 mm.
    public static let a4 = Paper(name: "a4", width: 842, height: 595)
    /// 420 by 297 mm.
    public static let a3 = Paper(name: "a3", width: 1191, height: 842)
    /// 11 by 8.5 inches.
    public static let letter = Paper(name: "letter", width: 792, height: 612)

    package static let all = [a4, a3, letter]
  }

  /// In a table, the exact columns. In other formats, fields to add.
  public var fields: FieldList?
  /// How CSV and TSV cells are guarded.
  public var guarding = Guarding.standard
  /// Whether `xml` and `json` are a conversion, whatever the selection. ``Organization/converted(to:)`` sets it.
  var isConversion = false
  /// The way the chart grows in `svg`, `html`, `dot` and `mermaid`.
  public var direction = Direction.down
  /// The title of a chart, book, deck, workbook or page. Without one, it is the name at the top.
  public var title: String?
  /// The field whose values colour the cards of a chart. The colours and their legend disclose it.
  public var colorField: String?
  /// Where the photos for a chart, a page or contacts come from. Without this, none is written.
  public var photos: Photos?
  /// The size of the pages of `pdf` and `pptx`. Without one, it is A4, and slides are as wide as a screen.
  public var paper: Paper?
  /// The most levels on a page of `pdf` or `pptx`, from 2. Without it, a team stays with its manager if all of it fits.
  public var pageDepth: Int?
  /// The depth above which the groups of `html` start open. Without it, all do.
  public var openLevel: Int?
  package var style = TextStyle()
  /// The look of a deck of figures.
  package var template: DeckTemplate?
  /// The values of `colorField` that have colours, if several files are to agree on them.
  package var coloredValues: [String]?

  /// Creates options. The other properties can be set afterwards.
  public init(fields: FieldList? = nil) { self.fields = fields }
}

extension Listing {
  /// Writes the listing piece by piece. Each piece lasts only for the call.
  ///
  /// - Returns: Notes for the user, such as what the format could not hold.
  /// - Throws: ``DirectoryError``, before anything is written, if a field is unknown or the listing is past the
  ///   format's limits; and whatever `sink` throws.
  @discardableResult
  public func write(
    as format: ExportFormat, options: ExportOptions = ExportOptions(), to sink: (UnsafeRawBufferPointer) throws -> Void
  ) throws -> [String] {
    guard format.isList || !selection.isFlat else {
      let lists = ExportFormat.all.filter(\.isList).map(\.name).joined(separator: ", ")
      throw DirectoryError(
        .invalidRequest, "\(format.name) is an outline, and cannot be flat", remedy: "Choose a list format: \(lists)")
    }
    var doubts = notes
    if options.isConversion, [.xml, .json].contains(format), organization.hasLostHistory {
      doubts.append("a plan is for one day, so only the rows in effect are written, and no history")
    }
    doubts += (try extraFields(options).flatMap(\.path.notes))
    return try doubts.distinct()
      + Output.send(to: sink) { output in
        output.basis = basisStatement
        try format.write(self, options, output)
      }
  }

  /// The listing in a format: UTF-8 text for all but `xlsx`, `png`, `pdf` and `pptx`.
  ///
  /// - Throws: ``DirectoryError``, if a field is unknown or the listing is past the format's limits.
  public func exported(as format: ExportFormat, options: ExportOptions = ExportOptions()) throws -> [UInt8] {
    var bytes: [UInt8] = []
    try write(as: format, options: options) { bytes += $0 }
    return bytes
  }
}
