/// The formats that paint a chart as a picture or as a book.
package enum ChartFormat: String, CaseIterable, Sendable {
  case svg, png, pdf, pptx

  func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    // Before the cards are made, which for a million rows would take long.
    try (self == .svg || self == .png ? Picture.checkSize : Book.checkSize)(listing.count)
    try write(try Chart(listing, options: options), options: options, to: output)
  }

  func write(_ chart: Chart, options: ExportOptions, to output: Output) throws {
    output.notes += chart.notes
    switch self {
    case .svg: try SVGPainter(output: output).paint(try Picture.scene(of: chart, direction: options.direction))
    case .png: try CairoPainter.writePNG(try Picture.scene(of: chart, direction: options.direction), to: output)
    case .pdf: try CairoPainter.writePDF(try Book(chart, options: options, isDeck: false), to: output)
    case .pptx: try Deck(pages: try Book(chart, options: options, isDeck: true)).write(to: output)
    }
  }
}

extension Scene {
  /// Tells the user, once, if any card has more to say than it shows.
  func noteCutText(in output: Output) {
    let note = "some cards have more text than fits, which is cut; ask for fewer fields"
    if cards.contains(where: { $0.wholeText != nil }), !output.notes.contains(note) { output.notes.append(note) }
  }
}
