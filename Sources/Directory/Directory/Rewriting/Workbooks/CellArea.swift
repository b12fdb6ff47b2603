/// A cell or a range as a workbook writes it: `B2`, `$B$2:$F$9`, `B:B` or `2:2`.
struct CellArea {
  struct Corner {
    /// From 0. A whole row has none.
    var column: Int?
    /// From 1. A whole column has none.
    var row: Int?
    var isColumnFixed = false
    var isRowFixed = false
  }

  var start: Corner
  /// A single cell has none.
  var end: Corner?

  static let mostRows = 1_048_576
  static let mostColumns = 16_384

  var rows: ClosedRange<Int> { Self.span(start.row ?? 1, (end ?? start).row ?? Self.mostRows) }
  var columns: ClosedRange<Int> { Self.span(start.column ?? 0, (end ?? start).column ?? Self.mostColumns - 1) }

  private static func span(_ one: Int, _ other: Int) -> ClosedRange<Int> { min(one, other)...max(one, other) }

  init(rows: ClosedRange<Int>, columns: ClosedRange<Int>) {
    start = Corner(column: columns.lowerBound, row: rows.lowerBound)
    end = rows.count * columns.count == 1 ? nil : Corner(column: columns.upperBound, row: rows.upperBound)
  }

  init?(_ text: some StringProtocol) {
    let corners = text.split(separator: ":", omittingEmptySubsequences: false).map { Corner(Array($0.utf8)) }
    guard (1...2).contains(corners.count), let first = corners[0], let last = corners[corners.count - 1] else {
      return nil
    }
    let isCell = first.row != nil && first.column != nil
    let areAlike = (first.row == nil) == (last.row == nil) && (first.column == nil) == (last.column == nil)
    guard corners.count == 1 ? isCell : areAlike else { return nil }
    start = first
    end = corners.count == 1 ? nil : last
  }

  var text: String { start.text + (end.map { ":" + $0.text } ?? "") }

  /// As it reads when its formula is copied so far.
  func copied(down rows: Int, across columns: Int) -> CellArea {
    func copied(_ corner: Corner) -> Corner {
      var own = corner
      if !own.isRowFixed { own.row = own.row.map { max(1, $0 + rows) } }
      if !own.isColumnFixed { own.column = own.column.map { max(0, $0 + columns) } }
      return own
    }
    var area = self
    area.start = copied(start)
    area.end = end.map(copied)
    return area
  }
}

extension CellArea.Corner {
  fileprivate init?(_ text: [UInt8]) {
    var rest = text[...]
    func passDollar() -> Bool { rest.first?.is("$") == true && rest.popFirst() != nil }
    let startsFixed = passDollar()
    let letters = rest.prefix(while: \.isLetter)
    rest = rest.dropFirst(letters.count)
    let isRowFixed = letters.isEmpty ? startsFixed : passDollar()
    let row = Int(String(decoding: rest, as: UTF8.self))
    guard letters.count <= "XFD".count, rest.allSatisfy(\.isDigit), row != nil || !letters.isEmpty else { return nil }
    let column = letters.reduce(0) { $0 * 26 + Int($1.lowercased - UInt8(ascii: "a")) + 1 } - 1
    guard column < CellArea.mostColumns, (1...CellArea.mostRows).contains(row ?? 1) else { return nil }
    self.init(column: column < 0 ? nil : column, row: row, isColumnFixed: startsFixed, isRowFixed: isRowFixed)
  }

  fileprivate var text: String {
    let letters = column.map { (isColumnFixed ? "$" : "") + Wording.letters(ofColumn: $0) } ?? ""
    return letters + (row.map { (isRowFixed ? "$" : "") + String($0) } ?? "")
  }
}
