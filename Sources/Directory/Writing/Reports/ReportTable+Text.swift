/// Columns lined up for a terminal.
extension ReportTable {
  private static let gap = "  "
  /// In cells.
  private static let widestLabel = 80
  private static let longestBar = 30
  private static let shortestBar = 8

  /// With `bars`, each row ends with one for its last figure, in the room that the terminal leaves.
  func writeText(style: TextStyle, bars: Bool = false, to output: Output) throws {
    let columns = titledColumns
    let titles = [\ReportHeading.supertitle, \.title].map { part in columns.map { headings[$0][keyPath: part] ?? "" } }
    let head = titles.filter { !$0.allSatisfy(\.isEmpty) }
    let lines = head + rowsWithTotal.map { row in columns.map { text(row: row, column: $0, style: style) } }
    let widths = columns.indices.map { column in lines.lazy.map { DisplayWidth.of($0[column].printable) }.max() ?? 0 }
    let room = (style.width ?? .max) - widths.reduce(0) { $0 + $1 + Self.gap.count }
    let trailers = bars ? self.bars(for: columns[columns.count - 1], room: room, style: style) : []
    let line = ByteBuffer()
    for (index, cells) in lines.enumerated() {
      let row = index - head.count
      line.truncate()
      for (position, cell) in cells.enumerated() {
        let isLabel = headings[columns[position]].isLabel
        if isLabel { line.append(cell) }
        for _ in DisplayWidth.of(cell.printable)..<widths[position] { line.append(.space) }
        if !isLabel { line.append(cell) }
        line.append(Self.gap)
      }
      if trailers.indices.contains(row) { line.append(trailers[row]) }
      while line.bytes.last == .space { line.truncate(to: line.count - 1) }
      try output.line(style(line.bytes.string, (0..<rowCount).contains(row) ? nil : .strong))
    }
  }

  private func text(row: Int, column: Int, style: TextStyle) -> String {
    DisplayWidth.cut(shownText(row: row, column: column), to: Self.widestLabel, ellipsis: style.ellipsis)
  }

  private func bars(for column: Int, room: Int, style: TextStyle) -> [String] {
    let figures = (0..<rowCount).map { max(0, cell($0, column)?.number ?? 0) }
    let longest = min(Self.longestBar, room)
    guard longest >= Self.shortestBar, let most = figures.max(), most > 0 else { return [] }
    // Rounded up, so that one person still shows.
    let lengths = figures.map { min(longest, Int(($0 * Double(longest) / most).rounded(.up))) }
    return lengths.map { String(repeating: style.isASCII ? "#" : "█", count: $0) }
  }
}

extension Double {
  /// `1,234.50`, for people to read.
  func grouped(decimals: Int) -> String {
    let scale = (0..<decimals).reduce(1) { scale, _ in scale * 10 }
    guard let scaled = Int(exactly: (abs(self) * Double(scale)).rounded()) else { return String(self) }
    let fraction = decimals == 0 ? "" : "." + String(scale + scaled % scale).dropFirst()
    return (self < 0 && scaled > 0 ? "-" : "") + Wording.number(scaled / scale) + fraction
  }

  /// With commas between thousands, and as many decimals as it has, up to four.
  var readableText: String {
    Int(exactly: self).map(Wording.number)
      ?? grouped(decimals: decimalCount)
  }
}
