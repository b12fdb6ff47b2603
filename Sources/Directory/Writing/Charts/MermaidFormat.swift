/// An org chart as a Mermaid flowchart. Nodes are numbered, so users' text appears only in labels.
enum MermaidFormat {
  /// What Mermaid draws unless its host raises `maxEdges` and `maxTextSize`.
  private static let mostLines = 500
  private static let mostCharacters = 50_000

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let chart = try Chart(listing, options: options)
    var length = 0
    func write(_ line: String) throws {
      length += line.utf16.count + 1
      try output.line(line)
    }
    try write("flowchart \(options.direction == .right ? "LR" : "TD")")
    for (index, card) in chart.cards.enumerated() {
      let label = card.lines.map(escaped).joined(separator: "<br>")
      let (open, close) = card.isClosed ? ("[[", "]]") : ("(", ")")
      let link = card.parent.map { "n\($0) --- " } ?? ""
      try write("  \(link)n\(index)\(open)\"\(label.isEmpty ? "#32;" : label)\"\(close):::\(card.look.rawValue)")
    }
    for line in chart.dottedLines { try write("  n\(line.from) -.- n\(line.to)") }
    for look in ChartCard.Look.allCases where look != .inactive || chart.cards.contains(where: { $0.look == look }) {
      let colors = look.colors
      let dashes = look == .vacancy ? ",stroke-dasharray:4 3" : ""
      try write("  classDef \(look.rawValue) fill:\(colors.fill),stroke:\(colors.border),color:\(colors.text)\(dashes)")
    }
    for (index, card) in chart.cards.enumerated() where card.isHighlighted {
      try write("  style n\(index) stroke-width:3px")
    }
    let lineCount = chart.cards.count { $0.parent != nil } + chart.dottedLines.count
    if lineCount > mostLines || length > mostCharacters {
      output.notes.append(
        "Mermaid draws at most \(mostLines) lines and \(Wording.number(mostCharacters)) characters by default, and "
          + "this chart has more. Draw fewer levels, or start lower down.")
    }
  }

  /// A label is read as HTML, Markdown, mathematics and icon names, so nearly all punctuation becomes an entity.
  private static func escaped(_ text: String) -> String {
    var result = ""
    for scalar in text.unicodeScalars {
      let isPlain =
        switch scalar {
        case "a"..."z", "A"..."Z", "0"..."9", ",", "'": true
        // Mermaid takes any line with `direction LR` in it for a statement, even inside quotes.
        case _ where scalar.properties.isWhitespace || scalar == "\u{FEFF}": !result.hasSuffix("direction")
        default: !scalar.isASCII
        }
      result += isPlain ? String(scalar) : "#\(scalar.value);"
      // Mermaid turns `ﬂ°` and `¶ß` into the two ends of an entity, unless a word joiner parts them.
      if scalar == "\u{FB02}" || scalar == "¶" { result += "\u{2060}" }
    }
    return result
  }
}
