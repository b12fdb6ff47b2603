import Platform

/// Reads comma-separated values and their kin into a grid.
package struct CSVReader {
  private let text: Bytes
  private let file: FrozenText.Block
  private let new: ValueCollector
  private let separator: UInt8
  private let quote: UInt8
  private var grid: GridBuilder
  private var position = 0
  private var line = 1
  /// The last row's line and number of cells, if no line break follows it.
  private(set) var unfinishedRow: (line: Int, cells: Int)?

  private static var bytesSampled: Int { 256 << 10 }
  private static var roomToSpare: Double { 1.05 }

  package init(_ file: FrozenText.Block, separator: UInt8, source: Int, new: ValueCollector) {
    self.file = file
    self.separator = separator
    self.new = new
    text = file.bytes.withoutByteOrderMark
    grid = GridBuilder(source: source)
    position = SeparatorSniffer.hint(in: text)?.length ?? 0
    quote = SingleQuotes.encloseEveryCell(of: text.slice(position), separator: separator) ? .apostrophe : .quote
  }

  mutating func read() throws -> Table {
    try advance(to: text.count)
    return grid.finish()
  }

  /// Reads a large file on two threads, with the same result as on one.
  ///
  /// The second thread guesses that the line break after `middle` is not inside quotes. Its work is used only if the
  /// first thread ends a row at just that byte. Otherwise, and after any fault, the first thread reads on alone.
  mutating func read(splittingNear middle: Int) throws -> Table {
    let start = text.skip(from: middle, to: .lineFeed) + 1
    guard start < text.count else { return try read() }
    var rest = CSVReader(file, separator: separator, source: 0, new: new.sibling())
    rest.position = start
    var isRestSound = false
    try together(
      { try advance(makingRoomTo: start) },
      { isRestSound = (try? rest.advance(makingRoomTo: rest.text.count)) != nil })
    if isRestSound, position == start, grid.count + rest.grid.count <= Limit.records.maximum {
      try grid.append(rest.grid.finish(), linesBefore: line - 1, shift: try new.take(rest.new))
      unfinishedRow = rest.unfinishedRow.map { ($0.line + line - 1, $0.cells) }
      position = text.count
    }
    return try read()
  }

  /// Passes the next row, or the one at an offset in the file, and says where in the file its cells are.
  package mutating func locateRow(at offset: Int? = nil) throws -> (line: Int, cells: [Range<Int>])? {
    let markLength = file.bytes.count - text.count
    if let offset { position = offset - markLength }
    guard position < text.count else { return nil }
    let rowLine = line
    var cells: [Range<Int>] = []
    while true {
      let start = position
      _ = try cell()
      cells.append(markLength + start..<markLength + position)
      guard position < text.count, text[position] == separator else { break }
      position += 1
    }
    if position < text.count { passLineBreak() }
    return (rowLine, cells)
  }

  /// Like `advance(to:)`, but it tells from the first rows how many the rest of the file has, and makes room once.
  private mutating func advance(makingRoomTo end: Int) throws {
    let start = position
    if end - start > Self.bytesSampled {
      try advance(to: start + Self.bytesSampled)
      let rowsPerByte = Double(grid.count) / Double(position - start)
      let expected = Int(rowsPerByte * Double(text.count - start) * Self.roomToSpare)
      grid.reserve(rows: min(expected, Limit.records.maximum))
    }
    try advance(to: end)
  }

  /// Reads the rows that start before `end`.
  private mutating func advance(to end: Int) throws {
    while position < end {
      let rowLine = line
      var column = 0
      // A copy can stay in a register, which the property cannot.
      var next = position
      while true {
        try grid.put(try cell(at: &next), column: column, line: rowLine)
        column &+= 1
        guard next < text.count, text[next] == separator else { break }
        next &+= 1
      }
      position = next
      try grid.endRow(line: rowLine)
      if position == text.count { unfinishedRow = (rowLine, column) } else { passLineBreak() }
    }
  }

  @inline(__always)
  private mutating func passLineBreak() {
    let isPair = text[position] == .carriageReturn && position + 1 < text.count && text[position + 1] == .lineFeed
    position &+= isPair ? 2 : 1
    line &+= 1
  }

  /// Nearly every cell is just the bytes up to its end, with no quote, guard or space to take off.
  @inline(__always)
  private mutating func cell(at next: inout Int) throws -> Extent {
    let start = next
    if start < text.count, text[start] > .apostrophe, !text[start].is("=") {
      next = endOfCell(from: start)
      if next == start { return .empty }
      if text[next &- 1] > .space { return file.extent(of: text.slice(start, next)) }
    }
    position = start
    defer { next = position }
    return try cell()
  }

  @inline(never)
  private mutating func cell() throws -> Extent {
    while position < text.count, text[position] == .space, separator != .space { position &+= 1 }
    if position < text.count, text[position] == quote, let value = try quotedCell() { return value }
    let start = position
    position = endOfCell(from: start)
    let value = text.slice(start, position).trimmed
    // `="007"` is how exports keep Excel from dropping the zeros.
    if value.count > 2, value[0].is("="), value[1] == .quote, value.skip(from: 2, to: .quote) == value.count - 1 {
      return file.extent(of: value.slice(2, value.count - 1).trimmed)
    }
    return file.extent(of: FormulaGuard.removed(from: value))
  }

  @inline(__always)
  private func endOfCell(from start: Int) -> Int {
    text.skip(from: start, to: separator, .lineFeed, .carriageReturn, separator)
  }

  /// Returns nil, having read nothing, if the quotes are only a part of the cell, as in `"Bob" Smith`.
  private mutating func quotedCell() throws -> Extent? {
    let start = position
    let firstLine = line
    var hasEscapes = false
    position += 1
    while true {
      position = text.skip(from: position, to: quote, .lineFeed, .carriageReturn, .backslash)
      guard position < text.count else {
        throw DirectoryError(
          .malformed, "a quote opens here and is never closed, or the file is cut off",
          remedy: "Close the quote, or export the file again. A quote inside a quoted cell is written twice.",
          line: firstLine)
      }
      if isEscapedQuote(at: position) {
        hasEscapes = true
        position = position + 2
      } else if isClosingQuote(at: position) {
        break
      } else if text[position] == .backslash || text[position] == quote {
        position += 1
      } else {
        passLineBreak()
      }
    }
    let close = position
    let end = endOfCell(from: position + 1)
    guard text.slice(close + 1, end).trimmed.isEmpty else {
      guard line == firstLine else {
        throw DirectoryError(
          .malformed, "a quote opens here and runs into line \(line), swallowing the rows between",
          remedy: "Close the quote. A quote inside a quoted cell is written twice.", line: firstLine)
      }
      position = start
      return nil
    }
    position = end
    let value = FormulaGuard.removed(from: text.slice(start + 1, close).trimmed)
    guard hasEscapes else { return file.extent(of: value) }
    return try new.add { buffer in
      var index = text.offset(of: value)
      let stop = index + value.count
      while index < stop {
        if isEscapedQuote(at: index) { index += 1 }
        buffer.append(text[index])
        index += 1
      }
    }
  }

  /// Between single quotes, one in the middle of a cell is an apostrophe: `'O'Brien'`.
  @inline(__always)
  private func isClosingQuote(at index: Int) -> Bool {
    guard text[index] == quote else { return false }
    return quote == .quote || SingleQuotes.endsCell(text, after: index, separator: separator)
  }

  /// `""`, or MySQL's `\"` where that quote could not be the closing one.
  private func isEscapedQuote(at index: Int) -> Bool {
    guard index + 1 < text.count, text[index + 1] == quote else { return false }
    if text[index] == quote { return true }
    guard text[index] == .backslash, index + 2 < text.count else { return false }
    let next = text[index + 2]
    return next != separator && next != quote && next != .lineFeed && next != .carriageReturn
  }
}
