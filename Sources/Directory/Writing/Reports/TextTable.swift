/// Columns lined up for a terminal.
struct TextTable {
  struct Row {
    var cells: [String]
    var tone: TextStyle.Tone?
    /// Goes after the cells, as a bar does.
    var trailer = ""
  }

  var rows: [Row] = []
  /// How many columns go to the left. The others hold figures, and go to the right.
  var labelCount = 1

  private static let gap = "  "
  private static let longestBar = 30
  private static let shortestBar = 8

  mutating func add(_ cells: [String], tone: TextStyle.Tone? = nil) { rows.append(Row(cells: cells, tone: tone)) }

  private var widths: [Int] {
    let count = rows.lazy.map(\.cells.count).max() ?? 0
    return (0..<count).map { column in
      rows.lazy.map { column < $0.cells.count ? DisplayWidth.of($0.cells[column].printable) : 0 }.max() ?? 0
    }
  }

  /// Puts a bar after each row that has a figure, in the room that the terminal leaves.
  mutating func addBars(_ figures: [Double?], fromRow first: Int, style: TextStyle) {
    let used = widths.reduce(0) { $0 + $1 + Self.gap.count }
    let room = min(Self.longestBar, (style.width ?? .max) - used)
    guard room >= Self.shortestBar, let most = figures.compactMap({ $0 }).max(), most > 0 else { return }
    for (index, figure) in figures.enumerated() {
      guard let figure, figure > 0 else { continue }
      // Rounded up, so that one person still shows.
      let length = min(room, Int((figure * Double(room) / most).rounded(.up)))
      rows[first + index].trailer = String(repeating: style.isASCII ? "#" : "█", count: length)
    }
  }

  func write(style: TextStyle, to output: Output) throws {
    let widths = widths
    let line = ByteBuffer()
    for row in rows {
      line.truncate()
      for (column, cell) in row.cells.enumerated() {
        let isLabel = column < labelCount
        if isLabel { line.append(cell) }
        for _ in DisplayWidth.of(cell.printable)..<widths[column] { line.append(.space) }
        if !isLabel { line.append(cell) }
        line.append(Self.gap)
      }
      line.append(row.trailer)
      while line.bytes.last == .space { line.truncate(to: line.count - 1) }
      try output.line(style(line.bytes.string, row.tone))
    }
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
}
