extension Workbook {
  /// Writes a sheet for each table.
  static func write(_ tables: [ReportTable], title: String?, to output: Output) throws {
    var styles = WorkbookStyles()
    let sheets = try tables.map { try Worksheet($0.name, tables: [$0], styles: &styles) }
    try Workbook(sheets: sheets, styles: styles, title: title).write(to: output)
  }
}

extension Workbook.Worksheet {
  /// A sheet of some tables side by side, with an empty column between them.
  init(_ name: String, tables: [ReportTable], styles: inout WorkbookStyles) throws {
    let own = tables.map { table in table.columns(in: .grid).map { Optional((table: table, index: $0)) } }
    let columns = Array(own.joined(separator: [nil]))
    let rowCount = tables.map(\.rowsWithTotal.count).max() ?? 0
    try Workbook.checkRowCount(rowCount)
    try Limit.gridColumns.check(columns.count)
    let rows = (0..<rowCount).map { row in
      columns.map { $0.flatMap { $0.rowsWithTotal.contains(row) ? $0.cell(row, $1) : nil } ?? .null }
    }
    let headings = columns.map { $0.map { $0.headings[$1] } }
    let widths = columns.indices.map { column in
      let texts = rows.lazy.map {
        $0[column].number.flatMap { headings[column]?.style.text($0) } ?? $0[column].shownText
      }
      return min(Workbook.widestColumn, texts.map(DisplayWidth.of).max() ?? 0)
    }
    let dateFormat = styles.add(numberFormat: WorkbookStyles.dateFormat)
    let formats = headings.map { $0?.style.code.map { styles.add(numberFormat: $0) } }
    let hasTotal = tables[0].hasTotal
    self.init(
      name: name, headings: headings.map { $0?.key ?? "" }, widths: widths, rowCount: rowCount,
      totalRowCount: hasTotal ? 1 : 0
    ) { output in
      for (index, cells) in rows.enumerated() {
        var row = SheetRow(line: index + 2, to: output.buffer)
        for (cell, format) in zip(cells, formats) {
          row.append(cell, numberFormat: format, dateFormat: dateFormat, isTotal: hasTotal && index == rowCount - 1)
        }
        row.finish()
        try output.flushIfFull()
      }
    }
    isFiltered = tables.count == 1
  }

  /// The part that places its charts, one below the other and to the right of its cells.
  var drawing: String {
    let size = Scene.Frame(width: 620, height: 380)
    let rowsForChart = 27
    let anchors = charts.indices.map { index in
      """
      <xdr:oneCellAnchor><xdr:from><xdr:col>\(headings.count + 1)</xdr:col><xdr:colOff>0</xdr:colOff>\
      <xdr:row>\(1 + index * rowsForChart)</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:from>\
      <xdr:ext cx="\(size.width.emu)" cy="\(size.height.emu)"/><xdr:graphicFrame><xdr:nvGraphicFramePr>\
      <xdr:cNvPr id="\(index + 2)" name="Chart \(index + 1)"/><xdr:cNvGraphicFramePr/></xdr:nvGraphicFramePr>\
      <xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm>\(NativeChart.graphic(link: "rId\(index + 1)"))\
      </xdr:graphicFrame><xdr:clientData/></xdr:oneCellAnchor>
      """
    }
    return """
      <xdr:wsDr xmlns:xdr="\(OfficePackage.schemas)drawingml/2006/spreadsheetDrawing" \
      xmlns:a="\(OfficePackage.schemas)drawingml/2006/main">\(anchors.joined())</xdr:wsDr>
      """
  }
}

extension SheetRow {
  fileprivate mutating func append(_ cell: JSONValue, numberFormat: Int?, dateFormat: Int, isTotal: Bool) {
    let plain = WorkbookStyles.style(indent: 0, isGroup: isTotal)
    if cell.unmarked.number != nil {
      append(
        number: cell.plainText,
        style: numberFormat.map { WorkbookStyles.style(numberFormat: $0, isGroup: isTotal) } ?? plain)
    } else if case .day(let day) = cell, let serial = day.serialNumber {
      append(number: String(serial), style: WorkbookStyles.style(numberFormat: dateFormat, isGroup: isTotal))
    } else {
      cell.shownText.withBytes { append(text: $0, style: plain) }
    }
  }
}
