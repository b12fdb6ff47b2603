import Platform

/// Gives a grid its headings, and sets aside the titles, notes and totals around its records.
struct HeaderFinder {
  private var grid: Table
  private let text: FrozenText
  private let place: SourceLocation
  private(set) var skipped: [ReadingNotes.SkippedRow] = []
  private(set) var problems: [Problem] = []
  private(set) var headerLine: Int?

  init(_ grid: consuming Table, text: FrozenText, place: SourceLocation) {
    self.grid = grid
    self.text = text
    self.place = place
  }

  /// The grid as a table of records. `unfinishedRow` is the last row of a file that does not end with a line break.
  mutating func table(header: Int?, named: Set<String>, unfinishedRow: (line: Int, cells: Int)?) -> Table {
    guard grid.count > 0, let header else { return grid }
    headerLine = Int(grid.lines[header])
    let width = (grid.columns.lastIndex { !$0[header].isEmpty } ?? 0) + 1
    var headings = grid.columns.map { text[$0[header]].string }
    if header > 0 { qualify(&headings, byTitlesIn: header - 1, named: named) }
    let newRows = keptRows(below: header, width: width)
    grid.select(newRows)
    name(columnsAfter: headings)
    reportUnevenRows(width: width, unfinishedRow: unfinishedRow)
    grid.columns = zip(grid.columns, headings).filter { !$0.isEmpty || !$1.isEmpty }.map(\.0)
    return grid
  }

  /// Of two columns headed `Email`, the one under the title `Home` is `Home Email`, and likewise under `Manager`. They
  /// keep their names if a mapping tells them apart by those: `Email (2)`.
  private func qualify(_ headings: inout [String], byTitlesIn row: Int, named: Set<String>) {
    let counts = Dictionary(headings.map { ($0.matchKey, 1) }, uniquingKeysWith: +)
    var title = ""
    for (index, column) in grid.columns.enumerated() {
      if !column[row].isEmpty { title = text[column[row]].word }
      let key = headings[index].matchKey
      guard !key.isEmpty, counts[key] ?? 0 > 1, !named.contains(key + "2") else { continue }
      if HeadingWords(title).mentions(.lesser) || HeadingMeaning(heading: title)?.subject == .manager {
        headings[index] = "\(title) \(headings[index])"
      }
    }
  }

  /// Each row's place among the records, or -1.
  private mutating func keptRows(below header: Int, width: Int) -> [Int32] {
    for row in 0..<header { skip(row, "above the headings") }
    let strays = StrayRows(of: grid, header: header, width: width, text: text)
    let isRecord = mapInParallel(grid.count) { $0 > header && strays.reason(toSkip: $0) == nil }
    var newRows = [Int32](repeating: -1, largeCount: grid.count)
    var count: Int32 = 0
    for row in header + 1..<grid.count {
      if isRecord[row] {
        newRows[row] = count
        count += 1
      } else if let reason = strays.reason(toSkip: row) {
        skip(row, reason)
      }
    }
    return newRows
  }

  private mutating func skip(_ row: Int, _ reason: String) {
    skipped.append(ReadingNotes.SkippedRow(location: place.at(line: Int(grid.lines[row])), reason: reason))
  }

  /// A column with no heading keeps its number, and a heading that repeats gets one: `Name (2)`.
  private mutating func name(columnsAfter headings: [String]) {
    var uses: [String: Int] = [:]
    for (index, written) in headings.enumerated() {
      let heading = written.isEmpty ? grid.columns[index].name : written
      let use = uses[heading, default: 0] + 1
      uses[heading] = use
      grid.columns[index].name = use == 1 ? heading : "\(heading) (\(use))"
    }
  }

  private mutating func reportUnevenRows(width: Int, unfinishedRow: (line: Int, cells: Int)?) {
    var longRows: Set<Int> = []
    for column in grid.columns.dropFirst(width) { column.forEachValue { row, _ in longRows.insert(row) } }
    // In a workbook nothing can shift, and a column that most rows fill only lacks a heading.
    if place.sheet == nil, !longRows.count.isMost(of: grid.count) {
      let message: Phrase =
        "this row has more cells than there are headings, so its values may be shifted; "
        + "quote any value that holds the separator"
      problems += longRows.sorted().map {
        Problem(.warning, .unevenRow, at: place.at(line: Int(grid.lines[$0])), message)
      }
    }
    if let (line, cells) = unfinishedRow, cells < width, grid.lines.last.map(Int.init) == line {
      let message: Phrase = "the last row stops after \(cells) of \(width) cells, so the file may be cut off"
      problems.append(Problem(.warning, .unevenRow, at: place.at(line: line), message))
      problems[problems.count - 1].showsCut = true
    }
  }
}
