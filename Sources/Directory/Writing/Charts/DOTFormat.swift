/// An org chart for Graphviz. Nodes are numbered, so users' text appears only in labels.
enum DOTFormat {
  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let chart = try Chart(listing, options: options)
    try output.line(
      """
      digraph directory {
        graph [rankdir=\(options.direction == .right ? "LR" : "TB"), ordering=out, nodesep=0.2, ranksep=0.45];
        node [shape=box, style="rounded,filled", fontname="Helvetica", fontsize=11, margin="0.15,0.08"];
        edge [arrowhead=none, color="#98a3b3"];
      """)
    for (index, card) in chart.cards.enumerated() {
      output.write("  n\(index) [label=\"")
      for (number, line) in card.lines.enumerated() {
        if number > 0 { output.write("\\n") }
        append(line, to: output.buffer)
      }
      let colors = card.colors
      output.write(#"", fillcolor="\#(colors.fill)", color="\#(colors.border)", fontcolor="\#(colors.text)""#)
      if card.look == .vacancy { output.write(#", style="rounded,filled,dashed""#) }
      if card.isClosed { output.write(", peripheries=2") }
      if card.isHighlighted { output.write(", penwidth=2") }
      try output.line("];")
      if let parent = card.parent { try output.line("  n\(parent) -> n\(index);") }
    }
    for line in chart.dottedLines {
      try output.line(##"  n\##(line.from) -> n\##(line.to) [style=dashed, color="#7a5cc2", constraint=false];"##)
    }
    let heading = [chart.hasOwnTitle ? chart.title : nil, chart.legend.map { "Coloured by " + $0.title }].compactMap {
      $0
    }
    if !heading.isEmpty {
      output.write(#"  graph [labelloc=t, fontname="Helvetica", label=""#)
      append(heading.joined(separator: ". ").printable, to: output.buffer)
      try output.line(#""];"#)
    }
    for (index, entry) in (chart.legend?.entries ?? []).enumerated() {
      output.write(#"  key\#(index) [fillcolor="\#(Palette.tint(of: entry.color))", color="\#(entry.color)", label=""#)
      append(entry.label.printable, to: output.buffer)
      try output.line(#""];"#)
    }
    try output.line("}")
  }

  /// Graphviz reads backslash codes and HTML entities even in a quoted label, and copies the rest into its SVG.
  private static func append(_ text: String, to buffer: ByteBuffer) {
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"": buffer.append(literal: "\\\"")
      case "\\": buffer.append(literal: "\\\\")
      case "&": buffer.append(literal: "&amp;")
      case "\u{FFFE}", "\u{FFFF}": buffer.append(scalar: 0xFFFD)
      default: buffer.append(scalar: scalar.value)
      }
    }
  }
}
