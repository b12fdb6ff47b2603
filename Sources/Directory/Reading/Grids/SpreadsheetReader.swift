/// What the readers of xlsx, ODS and Excel 2003 share: the sheets so far, the open one, and the text of its cell.
class SpreadsheetReader {
  private(set) var sheets: [Sheet] = []
  var copies = CopiedCells()
  // The runtime's exclusivity check would cost more than reading a short cell.
  @exclusivity(unchecked) final var sheet = SheetBuilder()
  @exclusivity(unchecked) final var row = 0
  /// Whether the parser's text belongs in `pending`.
  @exclusivity(unchecked) final var isInText = false
  let pending = ByteBuffer()
  let new: ValueCollector

  init(new: ValueCollector) { self.new = new }

  final func text(_ piece: Bytes) throws {
    guard isInText else { return }
    pending.append(piece)
    try Limit.fieldSize.check(pending.count, line: row)
  }

  final func endSheet() throws {
    try sheet.endRow(row)
    sheets.append(try sheet.finish(copies: &copies))
    sheet = SheetBuilder()
  }
}
