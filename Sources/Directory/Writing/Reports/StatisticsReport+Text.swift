extension Statistics {
  /// How many people are named for the narrowest or widest span.
  private static let mostPeopleNamed = 3
  /// How many groups a summary lists.
  private static let mostGroupsInSummary = 6

  func writeText(style: TextStyle, to output: Output) throws {
    let subject = basis.includesEveryone ? "Everyone on record, as of" : "Those who work here on"
    try output.line(style("\(subject) \(basis.day)", .dim))
    try ReportTable(pairs: figures.map { (.text($0), .number($1)) }).writeText(style: style, to: output)
    guard hasLevel else { return try writeSummary(style: style, to: output) }
    try writeSpan(style: style, to: output)
    if peoplePerLayer.contains(where: { $0 > 0 }) {
      try writeBars(
        "People per layer", peoplePerLayer.enumerated().map { (String($0 + 1), $1) }, style: style, to: output)
    }
    guard !groups.isEmpty else { return }
    try output.line()
    try groupTable(Array(groups.indices)).writeText(style: style, to: output)
  }

  /// What fits a screen: the shape in two lines, and the largest groups near the top.
  private func writeSummary(style: TextStyle, to output: Output) throws {
    if let span {
      try output.line()
      try output.line(
        "Span of control: mean \(span.roundedMean.plainText), median \(span.median.plainText), from \(span.minimum) to \(span.maximum)"
      )
      try output.line("People per layer: " + Wording.list(peoplePerLayer.map(Wording.number), most: 10))
    }
    guard !groups.isEmpty else { return }
    let isFlat = groups.count { $0.row.depth == 0 } >= Self.mostGroupsInSummary
    let near = groups.indices.filter { groups[$0].row.depth <= (isFlat ? 0 : 1) }
    // A group is no larger than the one that it is in, so that one is kept with it.
    let largest = near.sorted { groups[$0].row.headcount > groups[$1].row.headcount }.prefix(Self.mostGroupsInSummary)
    try output.line()
    try groupTable(largest.sorted()).writeText(style: style, to: output)
    guard largest.count < groups.count else { return }
    try output.line(
      style(
        "and \(Wording.count(groups.count - largest.count, "more group")); --level N has those down to a depth", .dim))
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

    try writeBars("Managers per span", span.managersByBand, style: style, to: output)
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

extension Statistics.Span {
  /// Wider spans are counted in these bands.
  private static let bands = [11...15, 16...20, 21...30, 31...50, 51...Int.max]

  var managersByBand: [(label: String, count: Int)] {
    let all = (1..<Self.bands[0].lowerBound).map { $0...$0 } + Self.bands
    return all.filter { $0.overlaps(minimum...maximum) }.map { band in
      let end = band.count == 1 ? "" : band.upperBound == .max ? "+" : "-\(band.upperBound)"
      return ("\(band.lowerBound)\(end)", spread.filter { band.contains($0.key) }.values.reduce(0, +))
    }
  }
}
