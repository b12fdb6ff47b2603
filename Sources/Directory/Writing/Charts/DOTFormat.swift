/// An org chart for Graphviz. Nodes are numbered, so users' text appears only in labels.
enum DOTFormat {
  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let chart = try Chart(listing, options: options)
    try output.line(
      """
      digraph directory {
        graph [rankdir=\(options.direction == .right ? "LR" : "TB"), ordering=out, nodesep=0.2, ranksep=0.45];
        node [shape=box, style="rounded,filled", fontname="Helvetica", fontsize=11, margin="0.15,0.08"];
        edge [arrowhead=none, color="\(Palette.line)"];
      """)
    for (index, card) in chart.cards.enumerated() {
      let colors = card.colors
      output.write(#"  n\#(index) [label="\#(card.lines.map(escaped).joined(separator: "\\n"))", "#)
      output.write(#"fillcolor="\#(colors.fill)", color="\#(colors.border)", fontcolor="\#(colors.text)""#)
      if card.look == .vacancy { output.write(#", style="rounded,filled,dashed""#) }
      if card.isClosed { output.write(", peripheries=2") }
      if card.isHighlighted { output.write(", penwidth=2") }
      try output.line("];")
      if let parent = card.parent { try output.line("  n\(parent) -> n\(index);") }
    }
    for line in chart.dottedLines {
      try output.line(
        ##"  n\##(line.from) -> n\##(line.to) [style=dashed, color="\##(Palette.dottedLine)", constraint=false];"##)
    }
    var heading = chart.hasOwnTitle ? [chart.title] : []
    if let legend = chart.legend { heading.append("Coloured by " + legend.title) }
    if !heading.isEmpty {
      let label = escaped(heading.joined(separator: ". ").printable)
      try output.line(#"  graph [labelloc=t, fontname="Helvetica", label="\#(label)"];"#)
    }
    for (index, (label, color)) in (chart.legend?.entries ?? []).enumerated() {
      output.write(#"  key\#(index) [fillcolor="\#(Palette.tint(of: color))", color="\#(color)", "#)
      try output.line(#"label="\#(escaped(label.printable))"];"#)
    }
    try output.line("}")
  }

  /// Graphviz reads backslash codes and HTML entities even in a quoted label, and copies the rest into its SVG.
  private static func escaped(_ text: String) -> String {
    var result = ""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": result += "\\\(scalar)"
      case "&": result += "&amp;"
      case "\u{FFFE}", "\u{FFFF}": result += "\u{FFFD}"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}
