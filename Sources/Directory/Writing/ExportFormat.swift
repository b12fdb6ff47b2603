/// A format that a listing can be written in. Later versions may add more.
///
/// Outline formats keep the matches' ancestors as rows. List formats have a row for each match, which carries its path.
public struct ExportFormat: Hashable, Sendable {
  /// The name that `--format` takes.
  public let name: String
  /// The endings of file names that stand for it.
  package let fileExtensions: [String]
  let write: @Sendable (Listing, ExportOptions, Output) throws -> Void

  /// The tree for people to read, with guide lines. Its look may change.
  public static let tree = ExportFormat(name: "tree", fileExtensions: [], write: TreeFormat.write)
  /// Names, indented by two spaces.
  public static let text = ExportFormat(name: "text", fileExtensions: ["txt"], write: TextFormat.write)
  /// A nested Markdown list.
  public static let markdown = ExportFormat(
    name: "markdown", fileExtensions: ["md", "markdown"], write: MarkdownFormat.write)
  /// OPML 2.0, for outliners and mind maps.
  public static let opml = ExportFormat(name: "opml", fileExtensions: ["opml"], write: OPMLFormat.write)
  /// The native XML.
  public static let xml = ExportFormat(name: "xml", fileExtensions: ["xml"], write: NativeXMLFormat.write)
  /// The native JSON.
  public static let json = ExportFormat(name: "json", fileExtensions: ["json"], write: NativeJSONFormat.write)
  /// `Acme / Sales / Alice Okafor`, a row a line.
  public static let paths = ExportFormat(name: "paths", fileExtensions: [], write: PathsFormat.write)
  /// One JSON object a line.
  public static let jsonLines = ExportFormat(
    name: "jsonl", fileExtensions: ["jsonl", "ndjson"], write: JSONLinesFormat.write)
  /// Comma-separated values, parents first.
  public static let csv = ExportFormat(name: "csv", fileExtensions: ["csv"], write: TableFormat.csv.write)
  /// Tab-separated values, parents first.
  public static let tsv = ExportFormat(name: "tsv", fileExtensions: ["tsv"], write: TableFormat.tsv.write)
  /// CSV with each row's ancestors as `Level 1`, `Level 2`, … before the fields.
  public static let levels = ExportFormat(name: "levels", fileExtensions: [], write: TableFormat.levels.write)
  /// An Excel workbook with collapsible rows.
  public static let xlsx = ExportFormat(name: "xlsx", fileExtensions: ["xlsx"], write: WorkbookFormat.write)
  /// An org chart as a picture, of at most 2,000 cards.
  public static let svg = ExportFormat(name: "svg", fileExtensions: ["svg"], write: ChartFormat.svg.write)
  /// The same picture in pixels. It needs Cairo and Pango.
  public static let png = ExportFormat(name: "png", fileExtensions: ["png"], write: ChartFormat.png.write)
  /// An org chart as a book, with a page for each team and an index. It needs Cairo and Pango.
  public static let pdf = ExportFormat(name: "pdf", fileExtensions: ["pdf"], write: ChartFormat.pdf.write)
  /// The pages of that book as PowerPoint slides, whose shapes can be edited.
  public static let pptx = ExportFormat(name: "pptx", fileExtensions: ["pptx"], write: ChartFormat.pptx.write)
  /// The people as contacts, in vCard 3.0.
  public static let vCard = ExportFormat(name: "vcard", fileExtensions: ["vcf", "vcard"], write: VCardFormat.write)
  /// One self-contained web page, with an outline, a chart and search.
  public static let html = ExportFormat(name: "html", fileExtensions: ["html", "htm"], write: PageFormat.write)
  /// An org chart for Graphviz.
  public static let dot = ExportFormat(name: "dot", fileExtensions: ["dot", "gv"], write: DOTFormat.write)
  /// An org chart as a Mermaid flowchart, for wikis.
  public static let mermaid = ExportFormat(
    name: "mermaid", fileExtensions: ["mmd", "mermaid"], write: MermaidFormat.write)

  /// Every format.
  public static let all: [ExportFormat] = [
    .tree, .text, .markdown, .opml, .xml, .json, .paths, .jsonLines, .csv, .tsv, .levels, .xlsx, .svg, .html,
    .dot, .mermaid, .png, .pdf, .pptx, .vCard,
  ]

  /// Whether it has a row for each match, and none for their ancestors.
  package var isList: Bool { [.paths, .jsonLines, .csv, .tsv, .levels, .xlsx, .vCard].contains(self) }

  package var isBinary: Bool { [.xlsx, .png, .pdf, .pptx].contains(self) }

  /// Formats are equal if their names are.
  public static func == (left: ExportFormat, right: ExportFormat) -> Bool { left.name == right.name }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
