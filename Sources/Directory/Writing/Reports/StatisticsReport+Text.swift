extension StatisticsReport {
  /// How many people are named for the narrowest or widest span.
  private static let mostPeopleNamed = 3
  /// In cells.
  private static let nameWidth = 50
  private static let deepestIndent = 20
  /// Wider spans are counted in these bands.
  private static let spanBands = [11...15, 16...20, 21...30, 31...50, 51...Int.max]

  package func writeText(style: TextStyle, to output: Output) throws {
    let subject = basis.includesEveryone ? "Everyone on record, as of" : "Those who work here on"
    try output.line(style("\(subject) \(basis.day)", .dim))
    var table = TextTable()
    for (label, figure) in figures { table.add([label, figure.readableText]) }
    try table.write(style: style, to: output)
    try writeSpan(style: style, to: output)
    try writeLayers(style: style, to: output)
    try writeGroups(style: style, to: output)
  }

  private func writeSpan(style: TextStyle, to output: Output) throws {
    guard let span = statistics.span else { return }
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

  private func writeLayers(style: TextStyle, to output: Output) throws {
    guard statistics.peoplePerLayer.contains(where: { $0 > 0 }) else { return }
    let counts = statistics.peoplePerLayer.enumerated().map { (String($0 + 1), $1) }
    try writeBars("People per layer", counts, style: style, to: output)
  }

  private func writeBars(_ title: String, _ counts: [(label: String, count: Int)], style: TextStyle, to output: Output)
    throws
  {
    try output.line()
    try output.line(style(title, .strong))
    var table = TextTable()
    for (label, count) in counts { table.add(["", label, Wording.number(count)]) }
    table.addBars(counts.map { Double($0.count) }, fromRow: 0, style: style)
    try table.write(style: style, to: output)
  }

  private func writeGroups(style: TextStyle, to output: Output) throws {
    guard !statistics.groups.isEmpty else { return }
    var headings = ["Group", "Direct people", "Total people", "Vacancies"]
    if let sum = statistics.sum { headings += [sum.field, "Vacant \(sum.field)"].flatMap(sum.units.headings) }
    var table = TextTable()
    table.add(headings, tone: .strong)
    for group in statistics.groups {
      let indent = String(repeating: "  ", count: min(group.row.depth, Self.deepestIndent))
      var row = [indent + DisplayWidth.cut(group.row.node.name, to: Self.nameWidth, ellipsis: style.ellipsis)]
      row += [group.directCount, group.row.headcount, group.vacancyCount].map(Wording.number)
      if statistics.sum != nil { row += group.figures.map(\.readableText) }
      table.add(row)
    }
    try output.line()
    try table.write(style: style, to: output)
  }
}

extension Double {
  /// With commas between thousands, and as many decimals as it has, up to four.
  var readableText: String { grouped(decimals: plainText.drop { $0 != "." }.dropFirst().prefix(4).count) }
}
