extension ChangeReport {
  static let colors: [(kind: Comparison.Change.Kind, color: String)] = [
    (.added, Palette.colors[2]), (.removed, Palette.colors[5]), (.moved, Palette.colors[1]),
    (.changed, Palette.colors[0]),
  ]

  /// The changes in their places, as the text has them, with a colour for each sort.
  /// Pages of a plan show each team before and after instead.
  package func draw(as format: ChartFormat, options: ExportOptions, isOfPlan: Bool = false, to output: Output) throws {
    if isOfPlan, format == .pdf || format == .pptx {
      try Book.checkSize(comparison.changes.count)
      let pages = teamPages(options: options, basis: output.basis)
      return try format == .pdf ? CairoPainter.writePDF(pages, to: output) : Deck(pages: pages).write(to: output)
    }
    let tree = changedTree
    var chart = Chart(title: options.title?.printable ?? "Changes", hasOwnTitle: true)
    chart.basis = output.basis
    chart.legend = Legend(
      title: "People: \(Wording.number(comparison.peopleBefore)) → \(Wording.number(comparison.peopleAfter))",
      entries: Self.colors.map { ($0.kind.rawValue, $0.color) })
    var cards: [Int32: Int] = [:]
    for row in tree.rows {
      let (node, changes) = tree.contents(Int(row))
      cards[row] = chart.cards.count
      var card = ChartCard(of: node, detail: node.titleBesideName ?? "", parent: cards[tree.forest.parents[Int(row)]])
      if let kind = changes.first?.kind {
        card.color = Self.colors.first { $0.kind == kind }?.color
        // The word is there too, for a page that is printed in grey.
        let hasStayed = kind == .moved || kind == .changed
        card.parts += (hasStayed ? notes(for: changes, style: TextStyle()) : [kind.rawValue]).map { ($0, .detail) }
      }
      chart.cards.append(card)
    }
    if chart.cards.isEmpty { chart.cards = [ChartCard(look: .person, parts: [("No changes", .name)])] }
    try format.write(chart, options: options, to: output)
  }
}
