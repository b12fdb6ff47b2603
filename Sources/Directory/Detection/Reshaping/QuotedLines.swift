/// A file that a spreadsheet opened with the wrong separator and saved again, so that each line is one cell:
/// `"Name;Department"` / `"Ana;Ops"`. Someone may have typed the headings into cells of their own since.
enum QuotedLines {
  private static let rowsCompared = 20

  /// Splits the first column of such a grid at the separator that each of its first rows has as often as the others.
  static func split(_ grid: inout Table, text: FrozenText) {
    let otherHeadings = grid.columns.dropFirst()
    guard grid.count > 1, otherHeadings.allSatisfy({ $0.filled == 1 && !$0[0].isEmpty }) else { return }
    guard let separator = separator(of: grid, text: text) else { return }
    var merger = ColumnMerger()
    for (number, heading) in grid.columns.enumerated() where !otherHeadings.isEmpty {
      merger.put(heading[0], column: merger.index(of: String(number + 1)), row: 0)
    }
    grid.columns[0].forEachFirstValue { row, line in
      guard row > 0 || otherHeadings.isEmpty else { return }
      let whole = text[line]
      let cells = whole.split(
        separator: separator, maxSplits: Limit.gridColumns.maximum - 1, omittingEmptySubsequences: false)
      for (number, cell) in cells.enumerated() {
        let value = text.extent(of: whole.slice(cell.startIndex, cell.endIndex).trimmed, in: line)
        merger.put(value, column: merger.index(of: String(number + 1)), row: row)
      }
    }
    grid.columns = merger.finish()
  }

  private static func separator(of grid: Table, text: FrozenText) -> UInt8? {
    let isHeadingSplit = grid.columns.count > 1
    let lines = (0..<min(grid.count, rowsCompared)).dropFirst(isHeadingSplit ? 1 : 0).map { text[grid.columns[0][$0]] }
    let allowed = isHeadingSplit ? (grid.columns.count - 1)..<grid.columns.count : 1..<Limit.gridColumns.maximum
    // Under `Name,Title`, the one cell `"Li, Ana"` is a name.
    let separators = Syntax.separators.map(\.byte).filter {
      !isHeadingSplit || !$0.is(",") || grid.columns.count > 2
    }
    return separators.first { byte in
      let counts = Set(lines.map { $0.count { $0 == byte } })
      return counts.count == 1 && counts.allSatisfy(allowed.contains)
    }
  }
}
