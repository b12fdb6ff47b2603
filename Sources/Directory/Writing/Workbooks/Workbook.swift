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
    let writeRows: (Output) throws -> Void

    /// The last column's letters, and the last row that is filtered.
    var corner: (column: String, row: Int) { (SheetRow.letters(of: headings.count - 1), rowCount - totalRowCount + 1) }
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
      sheets.append(Worksheet(name: "Basis", headings: [basis], widths: [0], rowCount: 0) { _ in })
    }
    let paths = sheets.indices.map { "worksheets/sheet\($0 + 1).xml" }
    var parts = [("xl/workbook.xml", "spreadsheetml.sheet.main"), ("xl/styles.xml", "spreadsheetml.styles")]
    parts += paths.map { ("xl/" + $0, "spreadsheetml.worksheet") }
    let package = try OfficePackage(of: parts, title: title, to: output)
    try package.add("xl/workbook.xml", xml: Self.contents(sheets))
    try package.add("xl/styles.xml", xml: styles.xml)
    try package.add("xl/_rels/workbook.xml.rels", links: paths.map { ("worksheet", $0) } + [("styles", "styles.xml")])
    for (sheet, path) in zip(sheets, paths) {
      try package.add("xl/" + path, xml: #"<worksheet xmlns="\#(Self.namespace)">"#) { try write(sheet, to: $0) }
    }
    try package.finish()
  }

  private static func contents(_ sheets: [Worksheet]) -> String {
    var entries = ""
    var names = ""
    for (index, sheet) in sheets.enumerated() {
      entries += #"<sheet name="\#(sheet.name)" sheetId="\#(index + 1)" r:id="rId\#(index + 1)"/>"#
      names += """
        <definedName name="_xlnm._FilterDatabase" localSheetId="\(index)" hidden="1">\
        \(sheet.name)!$A$1:$\(sheet.corner.column)$\(sheet.corner.row)</definedName>\
        <definedName name="_xlnm.Print_Titles" localSheetId="\(index)">\(sheet.name)!$1:$1</definedName>
        """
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
    output.write(
      """
      </sheetData><autoFilter ref="A1:\(sheet.corner.column)\(sheet.corner.row)"/>\
      <pageSetup orientation="landscape" fitToHeight="0"/>\(pageHeader)\
      <ignoredErrors><ignoredError sqref="\(range)" numberStoredAsText="1"/></ignoredErrors></worksheet>
      """)
  }
}

extension Workbook {
  /// Writes a sheet for each table.
  static func write(_ tables: [ReportTable], title: String?, to output: Output) throws {
    var styles = WorkbookStyles()
    let dateFormat = styles.add(numberFormat: WorkbookStyles.dateFormat)
    let sheets = try tables.map { table in
      let columns = table.columns(in: .grid)
      try checkRowCount(table.rowsWithTotal.count)
      try Limit.gridColumns.check(columns.count)
      let rows = table.rowsWithTotal.map { row in columns.map { table.cell(row, $0) ?? .null } }
      let widths = columns.indices.map { column in
        min(widestColumn, rows.lazy.map { DisplayWidth.of($0[column].shownText) }.max() ?? 0)
      }
      return Worksheet(
        name: table.name, headings: columns.map { table.headings[$0].key }, widths: widths, rowCount: rows.count,
        totalRowCount: table.hasTotal ? 1 : 0
      ) { try write(rows, totalAt: table.rowCount, dateFormat: dateFormat, to: $0) }
    }
    try Workbook(sheets: sheets, styles: styles, title: title).write(to: output)
  }

  private static func write(_ rows: [[JSONValue]], totalAt total: Int, dateFormat: Int, to output: Output) throws {
    for (index, cells) in rows.enumerated() {
      let style = WorkbookStyles.style(indent: 0, isGroup: index == total)
      var row = SheetRow(line: index + 2, to: output.buffer)
      for cell in cells {
        if cell.number != nil {
          row.append(number: cell.plainText, style: style)
        } else if case .day(let day) = cell, let serial = day.serialNumber {
          row.append(
            number: String(serial), style: WorkbookStyles.style(numberFormat: dateFormat, isGroup: index == total))
        } else {
          cell.shownText.withBytes { row.append(text: $0, style: style) }
        }
      }
      row.finish()
      try output.flushIfFull()
    }
  }
}
