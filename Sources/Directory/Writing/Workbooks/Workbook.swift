/// An xlsx workbook. Each sheet has a frozen header, filters and fitted widths.
struct Workbook {
  /// One sheet, whose rows are written when their turn comes.
  struct Worksheet {
    let name: String
    let headings: [String]
    /// The widest value of each column, in characters.
    let widths: [Int]
    let rowCount: Int
    var outlineDepth = 0
    /// The rows at the end that filters leave alone.
    var totalRowCount = 0
    var isFiltered = true
    var charts: [NativeChart] = []
    let writeRows: (Output) throws -> Void

    /// The last column's letters, and the last row that is filtered.
    var corner: (column: String, row: Int) {
      (Wording.letters(ofColumn: headings.count - 1), rowCount - totalRowCount + 1)
    }
  }

  static let namespace = OfficePackage.schemas + "spreadsheetml/2006/main"
  /// Excel's limit.
  private static let mostRows = 1_048_576
  /// In characters: the widest that a column is fitted to, and the room for a heading's filter button.
  static let widestColumn = 60
  private static let filterButtonWidth = 3

  let sheets: [Worksheet]
  let styles: WorkbookStyles
  /// It is the file's title, and heads each printed page. In a cell, it would be in the way of filters and scripts.
  let title: String?

  static func checkRowCount(_ count: Int) throws {
    guard count >= mostRows else { return }
    throw DirectoryError(
      .limit, "\(Wording.count(count, "row")) are past Excel's limit of \(Wording.number(mostRows - 1))",
      remedy: "Export a part with \(.root), \(.level) or \(.conditions), or use CSV.")
  }

  func write(to output: Output) throws {
    var sheets = sheets
    // In a cell of another sheet, the basis would be in the way of filters and scripts.
    if let basis = output.basis {
      let lines = basis.lines
      sheets.append(
        Worksheet(name: "Basis", headings: [lines[0]], widths: [0], rowCount: lines.count - 1, isFiltered: false) {
          output in
          for (index, line) in lines.enumerated().dropFirst() {
            var row = SheetRow(line: index + 1, to: output.buffer)
            line.withBytes { row.append(text: $0, style: 0) }
            row.finish()
          }
        })
    }
    let paths = sheets.indices.map { "worksheets/sheet\($0 + 1).xml" }
    var parts = [("xl/workbook.xml", "spreadsheetml.sheet.main"), ("xl/styles.xml", "spreadsheetml.styles")]
    parts += paths.map { ("xl/" + $0, "spreadsheetml.worksheet") }
    let charts = sheets.indices.map { sheet in
      sheets[sheet].charts.indices.map { "charts/chart\(sheet + 1)-\($0 + 1).xml" }
    }
    let drawn = sheets.indices.filter { !charts[$0].isEmpty }
    parts +=
      drawn.map { ("xl/drawings/drawing\($0 + 1).xml", "drawing") }
      + charts.joined().map { ("xl/" + $0, "drawingml.chart") }
    // A chart takes its colours from the theme.
    let themes = drawn.isEmpty ? [] : ["theme/theme1.xml"]
    parts += themes.map { ("xl/" + $0, "theme") }
    let package = try OfficePackage(of: parts, title: title, to: output)
    try package.add("xl/workbook.xml", xml: Self.contents(sheets))
    try package.add("xl/styles.xml", xml: styles.xml)
    try package.add(
      "xl/_rels/workbook.xml.rels",
      links: paths.map { ("worksheet", $0) } + [("styles", "styles.xml")] + themes.map { ("theme", $0) })
    for path in themes { try package.add("xl/" + path, xml: DeckTheme.xml) }
    for (sheet, path) in zip(sheets, paths) {
      try package.add("xl/" + path, xml: #"<worksheet xmlns="\#(Self.namespace)">"#) { try write(sheet, to: $0) }
    }
    for sheet in drawn {
      let name = "drawing\(sheet + 1).xml"
      try package.add("xl/worksheets/_rels/sheet\(sheet + 1).xml.rels", links: [("drawing", "../drawings/" + name)])
      try package.add("xl/drawings/" + name, xml: sheets[sheet].drawing)
      try package.add("xl/drawings/_rels/\(name).rels", links: charts[sheet].map { ("chart", "../" + $0) })
      for (path, chart) in zip(charts[sheet], sheets[sheet].charts) { try package.add("xl/" + path, xml: chart.xml) }
    }
    try package.finish()
  }

  /// A sheet's name as a formula in XML has it.
  static func reference(to sheet: String) -> String { "'\(sheet.replacing("'", with: "''"))'".escapedForXML }

  private static func contents(_ sheets: [Worksheet]) -> String {
    var entries = ""
    var names = ""
    for (index, sheet) in sheets.enumerated() {
      let name = reference(to: sheet.name)
      entries += #"<sheet name="\#(sheet.name.escapedForXML)" sheetId="\#(index + 1)" r:id="rId\#(index + 1)"/>"#
      if sheet.isFiltered {
        names += """
          <definedName name="_xlnm._FilterDatabase" localSheetId="\(index)" hidden="1">\
          \(name)!$A$1:$\(sheet.corner.column)$\(sheet.corner.row)</definedName>
          """
      }
      names += #"<definedName name="_xlnm.Print_Titles" localSheetId="\#(index)">\#(name)!$1:$1</definedName>"#
    }
    return """
      <workbook xmlns="\(namespace)" xmlns:r="\(OfficePackage.relations)"><bookViews><workbookView/></bookViews>\
      <sheets>\(entries)</sheets><definedNames>\(names)</definedNames></workbook>
      """
  }

  private var pageHeader: String {
    let longestTitle = 100
    guard let title else { return "" }
    // An ampersand starts a code there.
    let text = String(title.printable.unicodeScalars.prefix(longestTitle)).replacing("&", with: "&&")
    return "<headerFooter><oddHeader>\(("&C" + text).escapedForXML)</oddHeader></headerFooter>"
  }

  private func write(_ sheet: Worksheet, to output: Output) throws {
    let range = "A1:\(sheet.corner.column)\(sheet.rowCount + 1)"
    output.write(
      """
      <sheetPr><outlinePr summaryBelow="0"/>\
      <pageSetUpPr fitToPage="1"/></sheetPr><dimension ref="\(range)"/><sheetViews><sheetView workbookViewId="0">\
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>\
      <sheetFormatPr defaultRowHeight="15" outlineLevelRow="\(sheet.outlineDepth)"/><cols>
      """)
    for (index, heading) in sheet.headings.enumerated() {
      let width = max(sheet.widths[index], DisplayWidth.of(heading) + Self.filterButtonWidth)
      output.write(#"<col min="\#(index + 1)" max="\#(index + 1)" width="\#(width + 2)" customWidth="1"/>"#)
    }
    output.write("</cols><sheetData>")
    var header = SheetRow(line: 1, to: output.buffer)
    for heading in sheet.headings { heading.withBytes { header.append(text: $0, style: WorkbookStyles.header) } }
    header.finish()
    try sheet.writeRows(output)
    let filter = sheet.isFiltered ? #"<autoFilter ref="A1:\#(sheet.corner.column)\#(sheet.corner.row)"/>"# : ""
    let drawing = sheet.charts.isEmpty ? "" : #"<drawing xmlns:r="\#(OfficePackage.relations)" r:id="rId1"/>"#
    output.write(
      """
      </sheetData>\(filter)\
      <pageSetup orientation="landscape" fitToHeight="\(sheet.charts.isEmpty ? 0 : 1)"/>\(pageHeader)\
      <ignoredErrors><ignoredError sqref="\(range)" numberStoredAsText="1"/></ignoredErrors>\(drawing)</worksheet>
      """)
  }
}
