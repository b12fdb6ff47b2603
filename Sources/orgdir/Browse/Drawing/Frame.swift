/// What the window should show.
struct Frame: Equatable {
  /// One for each line of the window, each as wide as it is.
  var lines: [String] = []
  /// The column of the text cursor in the last line, if it shows.
  var caret: Int?

  /// What to send to a terminal that shows `old`, or anything if that is nil. Only lines that differ are in it.
  func update(from old: Frame?) -> String {
    guard self != old else { return "" }
    // Terminals that know mode 2026 show the whole update at once.
    var text = "\u{1B}[?2026h\u{1B}[?25l"
    for (index, line) in lines.enumerated() where old?.lines.count != lines.count || old?.lines[index] != line {
      text += "\u{1B}[\(index + 1);1H\u{1B}[K\(line)"
    }
    if let caret { text += "\u{1B}[\(lines.count);\(caret + 1)H\u{1B}[?25h" }
    return text + "\u{1B}[?2026l"
  }
}
