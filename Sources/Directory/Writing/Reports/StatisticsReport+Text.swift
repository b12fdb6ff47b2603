extension Statistics {
  /// How many people are named for the narrowest or widest span.
  private static let mostPeopleNamed = 3
  /// Wider spans are counted in these bands.
  private static let spanBands = [11...15, 16...20, 21...30, 31...50, 51...Int.max]

  func writeText(style: TextStyle, to output: Output) throws {
    let subject = basis.includesEveryone ? "Everyone on record, as of" : "Those who work here on"
    try output.line(style("\(subject) \(basis.day)", .dim))
    try ReportTable(pairs: figures.map { (.text($0), .number($1)) }).writeText(style: style, to: output)
    try writeSpan(style: style, to: output)
    if peoplePerLayer.contains(where: { $0 > 0 }) {
      try writeBars(
        "People per layer", peoplePerLayer.enumerated().map { (String($0 + 1), $1) }, style: style, to: output)
    }
    guard !groups.isEmpty else { return }
    try output.line()
    try groupTable.writeText(style: style, to: output)
  }

  private func writeSpan(style: TextStyle, to output: Output) throws {
    guard let span else { return }
    func named(_ nodes: [Node]) -> String {
      Wording.list(nodes.prefix(Self.mostPeopleNamed).map(\.name.printable), of: nodes.count)
    }
    try output.line()
    try output.line(style("Span of control", .strong) + style("  direct reports, over managers only", .dim))
    try output.line("  mean \(span.roundedMean.plainText), median \(span.median.plainText)")
    try output.line("  narrowest \(span.minimum): \(named(span.narrowest))")
    try output.line("  widest \(span.maximum): \(named(span.widest))")

    let bands = ((1..<Self.spanBands[0].lowerBound).map { $0...$0 } + Self.spanBands)
      .filter { $0.overlaps(span.minimum...span.maximum) }
    let counts = bands.map { band in
      let label =
        band.count == 1
        ? "\(band.lowerBound)" : "\(band.lowerBound)" + (band.upperBound == .max ? "+" : "-\(band.upperBound)")
      return (label, span.spread.filter { band.contains($0.key) }.values.reduce(0, +))
    }
    try writeBars("Managers per span", counts, style: style, to: output)
  }

  private func writeBars(_ title: String, _ counts: [(label: String, count: Int)], style: TextStyle, to output: Output)
    throws
  {
    try output.line()
    try output.line(style(title, .strong))
    let width = counts.map(\.label.count).max() ?? 0
    let labels = counts.map { JSONValue.text(String(repeating: " ", count: 2 + width - $0.label.count) + $0.label) }
    try ReportTable(pairs: Array(zip(labels, counts.map { .whole($0.count) }))).writeText(
      style: style, bars: true, to: output)
  }
}
