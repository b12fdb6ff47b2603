/// Finds the row of a grid that holds its headings, below any titles.
struct HeaderRow {
  private static let mostRowsSearched = 40
  private static let mostCellsRead = 300
  /// A heading that a mapping names counts as this many known ones.
  private static let namedWeight = 2
  /// A title spans at least this many headings.
  private static let fewestUnderTitle = 2
  /// With this many headings, a row that differs from them in one cell is still those headings.
  private static let fewestToRecognise = 3
  private static let nearlyFull = 0.75

  private let grid: Table
  private let text: FrozenText
  /// The filled cells of the first rows.
  private let rows: [[Bytes]]
  private let widest: Int

  init(of grid: Table, text: FrozenText) {
    self.grid = grid
    self.text = text
    rows = (0..<min(grid.count, Self.mostRowsSearched)).map { grid.filledCells(inRow: $0, text: text) }
    widest = rows.map(\.count).max() ?? 0
  }

  /// The row that a mapping gives, or else the likeliest, and perhaps none.
  func candidates(mapping: Mapping, file: String) throws -> [Candidate<Int?>] {
    guard !rows.isEmpty else { return [Candidate(nil)] }
    guard let given = mapping["header"] else {
      let likeliest = Candidate(Optional(likeliest(named: mapping.namedColumns)))
      let mayLack = rows.count > 1 && firstWideRow == 0 && rows[0].count > 1
      return [likeliest] + (mayLack ? [Candidate(nil, Evidence(Self.ofNone, of: self))] : [])
    }
    guard let line = Int(given) else { return [Candidate(nil)] }
    if let row = grid.lines.firstIndex(where: { $0 >= line }) { return [Candidate(row)] }
    throw DirectoryError(
      .notUnderstood, "header=\(line) is past the last row", remedy: "Give the line of the headings.", file: file)
  }

  /// The early row with the most known headings. What is above it must be narrower, or it would be records.
  private func likeliest(named: Set<String>) -> Int {
    var best = firstWideRow
    var bestScore = 0
    var widestAbove = 0
    for (row, cells) in rows.enumerated() where !isNote(cells) {
      // `Exported:,1 May` is as wide as a table of two columns.
      let followsLabels = widestAbove <= 2 && cells.count == 2 && bestScore < 2
      if cells.count > widestAbove || followsLabels {
        let score = score(of: cells, named: named)
        // `ID, Name, ID, Name` knows as many headings as `Employee, Manager` above it.
        let isUnderTitles =
          score == bestScore && row == best + 1 && cells.count >= Self.fewestUnderTitle * rows[best].count
        if score > bestScore || isUnderTitles, score > 1 || row == best {
          best = row
          bestScore = score
        }
      }
      let isNearlyFull = cells.count > 2 && ratio(cells.count, of: widest) > Self.nearlyFull
      if best == row, bestScore > 1, isNearlyFull { break }
      // A row of numbers or group titles over the headings is as wide as they are, but knows no heading.
      if row > 0 || bestScore > 0 { widestAbove = max(widestAbove, cells.count) }
    }
    return best
  }

  /// What shows the first row to be a record like the others: `100,Works,100` above `110,Kiln,100`.
  private static let ofNone: [Feature<Self>] = [
    .flag("no headings", -14) { _ in true },
    .share("no headings: known ones in the first row", -14) {
      ratio($0.score(of: $0.rows[0], named: []), of: $0.widest)
    },
    .flag("no headings: numbers, dates or addresses like those below", 19) { grid in
      grid.columns.contains { first, below in
        ValueShape(first) != .text && below.count { ValueShape($0) == ValueShape(first) }.isHalfOrMore(of: below.count)
      }
    },
    .flag("no headings: a cell unlike all below it", -24) { grid in
      grid.columns.contains { first, below in !below.contains { ValueShape($0) == ValueShape(first) } }
    },
    .flag("no headings: a cell that recurs below", 13) { $0.recurringCount > 0 },
    .share("no headings: cells that recur below", 30) { ratio($0.recurringCount, of: $0.widest) },
    .flag("no headings: a person's name above others", 15) { grid in
      grid.columns.contains { first, below in
        NameSort(first) == .person && below.count { NameSort($0) == .person }.isHalfOrMore(of: below.count)
      }
    },
  ]

  private var recurringCount: Int { columns.count { $0.below.contains($0.first) } }

  /// The first cell and the next ones of each column that has both.
  private var columns: [(first: Bytes, below: [Bytes])] {
    // A printed report repeats its headings on each page, and a formula may have changed one of them.
    let areHeadings = rows[0].count >= Self.fewestToRecognise && score(of: rows[0], named: []).isMost(of: rows[0].count)
    let mostChanged = areHeadings ? 1 : 0
    let next = rows.indices.filter { row in
      rows[row].count != rows[0].count || zip(rows[row], rows[0]).count(where: !=) > mostChanged
    }
    let all = grid.columns.prefix(Self.mostCellsRead).map { column in
      (first: text[column[0]], below: next.map { text[column[$0]] }.filter { !NearMiss.isMarker($0) })
    }
    return all.filter { !NearMiss.isMarker($0.first) && !$0.below.isEmpty }
  }

  private var firstWideRow: Int { rows.firstIndex { $0.count.isMost(of: widest) } ?? 0 }

  /// PowerShell's `#TYPE …`, or another comment.
  private func isNote(_ cells: [Bytes]) -> Bool {
    cells.first?.first?.is("#") == true && cells[0].count > 1 && cells.count < widest
  }

  private func score(of cells: [Bytes], named: Set<String>) -> Int {
    let headings = Set(cells.prefix(Self.mostCellsRead).map(\.string))
    let knownCount = headings.count { HeadingMeaning(heading: $0)?.isPartial == false }
    return knownCount + Self.namedWeight * headings.count { named.contains($0.matchKey) }
  }
}

extension Table {
  func filledCells(inRow row: Int, text: FrozenText) -> [Bytes] { columns.map { text[$0[row]] }.filter { !$0.isEmpty } }
}
