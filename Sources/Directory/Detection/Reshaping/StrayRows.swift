/// Tells the rows below a grid's headings that hold no record: totals, rules, closing notes and the headings again.
struct StrayRows: Sendable {
  private let grid: Table
  private let text: FrozenText
  private let header: Int
  private let firstCells: [Extent]
  /// For each two bytes, whether one of `totalStarts` has them first.
  private let opensTotal = Self.totalOpenings
  /// The columns headed as an id and as a parent or manager.
  private let linkColumns: [[Int]]
  private let unitColumns: [Int]
  /// Where the notes start that follow the records.
  private(set) var end = 0
  private var hasSecondHeader = false

  private static let mostNoteRows = 20
  private static let mostRowsInTotal = 2000
  private static let mostSpacesInValue = 3
  private static let fewestRepeatedHeadings = 3
  private static let totalWords = Vocabulary.words(.total)
  /// The first bytes of those words: enough to pass over nearly every row without folding it.
  private static let totalStarts = Array(
    Set(
      totalWords.flatMap { [$0, $0.uppercased(), $0.prefix(1).uppercased() + $0.dropFirst()] }.map {
        $0.withBytes(start)
      }))

  private static let totalOpenings = totalStarts.reduce(into: [Bool](repeating: false, count: 1 << 16)) {
    $0[Int($1 >> 8)] = true
  }

  /// `width` is the number of columns up to the last heading.
  init(of grid: Table, header: Int, width: Int, text: FrozenText) {
    self.grid = grid
    self.text = text
    self.header = header
    firstCells = grid.columns.first?.dense ?? []
    let meanings = grid.columns.map { HeadingMeaning(heading: text[$0[header]].string) }
    let upward = meanings.indices.filter { meanings[$0]?.subject.isUpward == true }
    linkColumns = [meanings.indices.filter { meanings[$0]?.attribute == .id && !upward.contains($0) }, upward]
    unitColumns = meanings.indices.filter { meanings[$0]?.isUnit == true }
    end = width > 1 ? min(endOfRecords, startOfFooter(width: width) ?? grid.count) : grid.count
    hasSecondHeader =
      header + 1 < grid.count && (repeats(meanings, inRow: header + 1) || labelsFigures(inRow: header + 1))
  }

  /// Why a row below the headings is no record, or nil if it is one.
  @inline(__always)
  func reason(toSkip row: Int) -> String? {
    guard row < end else { return "a note below the records" }
    if hasSecondHeader, row == header + 1 { return "a second row of headings" }
    if row == end - 1, isBareSum(row) { return "a total" }
    text.warm(firstCells, after: row)
    var index = 0
    while index < grid.columns.count - 1, grid.columns[index][row].isEmpty { index += 1 }
    let first = text[grid.columns[index][row]]
    if first == text[grid.columns[index][header]], grid.columns.count > 1, repeatsHeadings(row) {
      return "the headings again"
    }
    return mayBeTotalOrRule(first) ? reason(toSkipUnusual: row) : nil
  }

  /// AutoSum leaves figures under their columns, with no label, no id and nothing in the first column.
  private func isBareSum(_ row: Int) -> Bool {
    let keyColumns = [0] + linkColumns.joined()
    guard row > header + 2, keyColumns.allSatisfy({ grid.columns[$0][row].isEmpty }) else { return false }
    let above = cells(row - 1)
    return cells(row).count < above.count - 1 && !above.allSatisfy(isFigure)
      && cells(row).allSatisfy { [.integer, .figure, .amount].contains(ValueShape($0)) }
  }

  /// A formula that was filled down over them may have changed one.
  private func repeatsHeadings(_ row: Int) -> Bool {
    let sameCount = grid.columns.count { !$0[row].isEmpty && text[$0[row]] == text[$0[header]] }
    let isNearlySame = sameCount >= Self.fewestRepeatedHeadings && sameCount.isMost(of: cells(row).count)
    return isNearlySame || cells(row) == cells(header)
  }

  private func cells(_ row: Int) -> [Bytes] { grid.filledCells(inRow: row, text: text) }

  @inline(__always)
  private func mayBeTotalOrRule(_ first: Bytes) -> Bool {
    let ending: StaticString = " total"
    guard first.count >= 3 else { return false }
    let start = Self.start(of: first)
    return (opensTotal[Int(start >> 8)] && Self.totalStarts.contains(start)) || first.hasPrefix("---")
      || first.slice(max(0, first.count - ending.utf8CodeUnitCount)).equals(ignoringCase: ending)
  }

  private static func start(of text: Bytes) -> UInt32 {
    UInt32(text[0].lowercased) << 16 | UInt32(text[1].lowercased) << 8 | UInt32(text[2].lowercased)
  }

  private func reason(toSkipUnusual row: Int) -> String? {
    let cells = cells(row)
    if cells.allSatisfy({ $0.allSatisfy { $0.is("-") } }) { return "a rule" }
    let hasIDAndParent = linkColumns.allSatisfy { columns in columns.contains { !grid.columns[$0][row].isEmpty } }
    let isFirstCellID = linkColumns[0].contains { text[grid.columns[$0][row]] == cells[0] }
    // `Subtotal Sales` may have `Sales` beside it.
    let others = cells.dropFirst().filter { cells[0].find($0) == nil }
    guard !hasIDAndParent || isFirstCellID, others.allSatisfy(isFigure) else { return nil }
    let repeatsCell = !others.isEmpty && others.count < cells.count - 1
    // `Total Finance` has figures, and lacks a title that the row above it has.
    let isShorter = !others.isEmpty && cells.count < self.cells(row - 1).count
    let mayNameUnit = row < end - 1 && unitColumns.contains { text[grid.columns[$0][row]] == cells[0] }
    let isSum = isShorter && (!mayNameUnit || sharesWordWithEarlierCell(cells[0], above: row))
    return namesTotal(cells[0], isShortRow: cells.count < grid.columns.count, repeatsCell: repeatsCell, isSum: isSum)
      ? "a total" : nil
  }

  /// `Total Finance` follows rows or a band of `Finance`. The department `Total Rewards` follows no `Rewards`.
  private func sharesWordWithEarlierCell(_ label: Bytes, above row: Int) -> Bool {
    func words(_ cell: Bytes) -> [String] { cell.word.split { !$0.isLetter }.map { String($0).matchKey } }
    let own = Set(words(label).dropFirst())
    return (header..<row).reversed().prefix(Self.mostRowsInTotal).contains { earlier in
      cells(earlier).contains { !own.isDisjoint(with: words($0)) }
    }
  }

  /// `12`, `3 people` or `EUR 1,200`, but not the code `D2`.
  private func isFigure(_ cell: Bytes) -> Bool {
    let hasLetters = cell.contains { $0.isLetter || $0 >= 0x80 }
    return !hasLetters || cell[0].isDigit || (cell.last?.isDigit == true && ValueShape(cell) != .code)
  }

  /// `Grand Total`, `Ops Total`, `Total employees`.
  private func namesTotal(_ label: Bytes, isShortRow: Bool, repeatsCell: Bool, isSum: Bool) -> Bool {
    let words = label.string.split { !$0.isLetter }.map { String($0).matchKey }
    if Self.totalWords.contains(words.joined()) || (words.last == "total" && isShortRow) { return true }
    let opensAsTotal = words.first.map(Self.totalWords.contains) == true
    if words.first == "subtotal" || (opensAsTotal && (repeatsCell || isSum)) { return true }
    guard words.count == 2, Self.totalWords.contains(words[0]) else { return false }
    return Lexicon.meaning(ofAll: [words[1]])?.subject != nil || ["records", "rows"].contains(words[1])
  }

  /// SuccessFactors has a row of labels under its keys: `First Name` under `FIRSTNAME`.
  private func repeats(_ meanings: [HeadingMeaning?], inRow row: Int) -> Bool {
    let repeated = zip(grid.columns, meanings).count { column, meaning in
      guard let meaning, !meaning.isAside, let below = HeadingMeaning(heading: text[column[row]].string) else {
        return false
      }
      return !below.isPartial && below.attribute != nil && below.attribute == meaning.attribute
    }
    return repeated >= Self.fewestRepeatedHeadings
  }

  /// The lower half of headings, or their units: words, and no number, above several columns of nothing but numbers.
  private func labelsFigures(inRow row: Int) -> Bool {
    guard !cells(row).contains(where: { $0.contains(where: \.isDigit) }) else { return false }
    let next = (row + 1..<grid.count).prefix(Self.mostNoteRows)
    let labelled = grid.columns.count { column in
      let below = next.map { text[column[$0]] }.filter { !$0.isEmpty }
      let areFigures = below.count > 1 && below.allSatisfy { [.integer, .figure, .amount].contains(ValueShape($0)) }
      return areFigures && !NearMiss.isMarker(text[column[row]])
    }
    // A record that only says `TBD` for its pay has a name, where a heading of one row is blank or merged.
    let lacksCell = grid.columns.contains { column in
      (column[row].isEmpty || text[column[row]] == text[column[header]])
        && next.allSatisfy { ValueShape(text[column[$0]]) == .text && !column[$0].isEmpty }
    }
    return labelled > 1 && lacksCell
  }

  /// A wide report may close with its day, page and time; or, after a blank line, with lines that are mostly sentences.
  private func startOfFooter(width: Int) -> Int? {
    guard width >= Self.narrowestReport, grid.count > header + 2 else { return nil }
    let last = cells(grid.count - 1)
    let hasTime = last.contains { cell in cell.count { $0.is(":") } == Self.colonsInTime }
    if last.count <= Self.mostFooterCells, hasTime, last.allSatisfy({ $0.contains(where: \.isDigit) }) {
      return grid.count - 1
    }
    let lines = (header + 2..<grid.count).reversed().prefix(Self.mostNoteRows).prefix { cells($0).count == 1 }
    guard let start = lines.last(where: { grid.lines[$0] > grid.lines[$0 - 1] + 1 }) else { return nil }
    let sentences = (start..<grid.count).count { row in cells(row)[0].count { $0 == .space } > Self.mostSpacesInValue }
    return sentences.isMost(of: grid.count - start) ? start : nil
  }

  private static let narrowestReport = 5
  private static let mostFooterCells = 3
  private static let colonsInTime = 2

  /// Notes are `Run by: HR`, or a lone sentence in the first column, after a blank line or below a column of ids.
  private var endOfRecords: Int {
    guard grid.count > header + 2 else { return grid.count }
    let firstValue = text[grid.columns[0][header + 1]]
    let isAmongIDs = firstValue.contains(where: \.isDigit) && !firstValue.contains(.space)
    var end = grid.count
    for row in (header + 2..<grid.count).reversed().prefix(Self.mostNoteRows) {
      let first = text[grid.columns[0][row]]
      let spaceCount = first.count { $0 == .space }
      let hasFact = first.contains { $0.isDigit || $0.is(":") }
      let isSentence = spaceCount > Self.mostSpacesInValue || (spaceCount > 0 && (isAmongIDs || hasFact))
      let cellCount = cells(row).count
      let isLabel = [":", " by", " on"].contains { first.string.lowercased().hasSuffix($0) }
      guard (cellCount == 1 && isSentence) || (cellCount <= 2 && isLabel) else { break }
      let followsBlankLine = grid.lines[row] > grid.lines[row - 1] + 1
      // Databases close with `(120 rows)`.
      let countsRecords = first.split { !$0.isDigit }.contains { $0.elementsEqual(String(row - header - 1).utf8) }
      if followsBlankLine || (isAmongIDs && hasFact) || (countsRecords && first.first?.is("(") == true) { end = row }
    }
    return end
  }
}
