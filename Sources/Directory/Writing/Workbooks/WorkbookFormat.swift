/// A listing as a workbook of one sheet, with collapsible row groups and indented names.
final class WorkbookFormat: Sendable {
  /// Excel's limit.
  private static let mostOutlineLevels = 7

  private let listing: Listing
  private let fields: [NamedField]
  private let columns: [WorkbookColumn]
  private let rows: [Int32]
  /// How many of each row's ancestors are rows too. Under a search most are not.
  private let levels: [Int]

  private init(_ listing: Listing, options: ExportOptions, styles: inout WorkbookStyles) throws {
    self.listing = listing
    (fields, rows) = try TableFormat.layout(of: listing, options: options)
    try Workbook.checkRowCount(rows.count)
    columns = fields.map { WorkbookColumn($0, of: listing.arrangement, styles: &styles) }
    var open: [Int32] = []
    levels = rows.map { row in
      guard !listing.selection.isFlat else { return 0 }
      while let last = open.last, listing.forest.ends[Int(last)] <= row { open.removeLast() }
      open.append(row)
      return open.count - 1
    }
  }

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    var styles = WorkbookStyles()
    let format = try WorkbookFormat(listing, options: options, styles: &styles)
    let depth = format.levels.max() ?? 0
    if depth > mostOutlineLevels {
      output.notes.append(
        "Excel groups rows \(mostOutlineLevels + 1) levels deep, so deeper rows are grouped with the last level")
    }
    let (widths, isCut) = format.measure()
    if isCut {
      output.notes.append(
        "Excel holds \(Wording.number(SheetRow.mostCharacters)) characters in a cell, so longer values are cut")
    }
    let sheet = Workbook.Worksheet(
      name: "Directory", headings: format.fields.map(\.heading), widths: widths, rowCount: format.rows.count,
      outlineDepth: min(depth, mostOutlineLevels), writeRows: format.writeRows)
    try Workbook(sheets: [sheet], styles: styles, title: options.title).write(to: output)
  }

  private func measure() -> (widths: [Int], isCut: Bool) {
    let cells = RowCells(fields, of: listing)
    var widths = fields.map { _ in 0 }
    var isCut = false
    for (row, level) in zip(rows, levels) {
      for (index, field) in fields.enumerated() {
        let cell = cells.text(of: field.path, row: Int(row))
        let indent = field.path.isOwnName ? 2 * min(level, WorkbookStyles.mostIndents) : 0
        widths[index] = max(widths[index], DisplayWidth.fit(cell, in: Workbook.widestColumn).width + indent)
        if cell.count > SheetRow.mostCharacters, cell.string.utf16.count > SheetRow.mostCharacters { isCut = true }
      }
    }
    // A number too wide for its column shows as `###`.
    return (zip(widths, columns).map { $0 + $1.extraWidth }, isCut)
  }

  private func writeRows(to output: Output) throws {
    try output.writeRows(count: rows.count, blockSize: 1024) { positions, buffer in
      let cells = RowCells(fields, of: listing)
      for position in positions {
        let row = Int(rows[position])
        let level = levels[position]
        let isGroup = listing.forest.isGroup(row) || listing.store.kind(listing.arrangement.node(row)) == .department
        var line = SheetRow(line: position + 2, outlineLevel: min(level, Self.mostOutlineLevels), to: buffer)
        for (field, column) in zip(fields, columns) {
          let cell = cells.text(of: field.path, row: row)
          let style = WorkbookStyles.style(indent: field.path.isOwnName ? level : 0, isGroup: isGroup)
          if let (number, format) = column.number(row: row, text: cell) {
            line.append(
              number: number, style: format.map { WorkbookStyles.style(numberFormat: $0, isGroup: isGroup) } ?? style)
          } else {
            line.append(text: cell, style: style)
          }
        }
        line.finish()
      }
    }
  }
}
