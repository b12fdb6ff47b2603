/// Paints a scene as SVG. It uses attributes and no style sheet, so that office programs show it as browsers do.
struct SVGPainter {
  let output: Output
  /// Whether it is a part of a web page.
  var isInline = false

  func paint(_ original: Scene) throws {
    let scene = PlotDrawing.drawingPlots(of: original)
    let width = Self.number(scene.width)
    let height = Self.number(scene.height)
    let hasPhotos = scene.cards.contains { $0.photo != nil }
    if !isInline { try output.line(#"<?xml version="1.0" encoding="UTF-8"?>"#) }
    try output.line(
      """
      <svg xmlns="http://www.w3.org/2000/svg"\(hasPhotos ? #" xmlns:xlink="http://www.w3.org/1999/xlink""# : "") \
      width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)" \
      font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" text-anchor="middle">
      <title>\((scene.title ?? "").escapedForXML)</title>
      <rect width="\(width)" height="\(height)" fill="#ffffff"/>
      """)
    if let frame = scene.cards.lazy.compactMap(\.portraitFrame).first, hasPhotos {
      let radius = Self.number(frame.width / 2)
      try output.line(#"<clipPath id="portrait"><circle cx="\#(radius)" cy="\#(radius)" r="\#(radius)"/></clipPath>"#)
    }
    try paintLines(of: scene)
    for stroke in scene.strokes {
      let points = stroke.points.map { "\(Self.number($0.x)),\(Self.number($0.y))" }.joined(separator: " ")
      try output.line(
        #"<polyline fill="none" stroke="\#(stroke.color)" stroke-width="\#(Self.number(stroke.width))" stroke-linejoin="round" points="\#(points)"/>"#
      )
    }
    for box in scene.boxes { try paint(box) }
    for label in scene.labels { try paint(label) }
    for card in scene.cards { try paint(card) }
    try output.line("</svg>")
  }

  private func paintLines(of scene: Scene) throws {
    func path(_ connector: Scene.Connector) -> String {
      connector.points.enumerated().map {
        "\($0 == 0 ? "M" : "L")\($1.x.rounded().plainText) \($1.y.rounded().plainText)"
      }.joined()
    }
    let stroke = #"fill="none" stroke-width="\#(Self.number(scene.lineWidth))""#
    // Siblings' lines share segments, which would look heavier if they were drawn one over another.
    let solid = scene.connectors.filter { !$0.isDotted }.map(path).joined()
    if !solid.isEmpty { try output.line(#"<path class="lines" \#(stroke) stroke="\#(Palette.line)" d="\#(solid)"/>"#) }
    for line in scene.connectors where line.isDotted {
      try output.line(
        #"<path class="dotted" \#(stroke) stroke="\#(Palette.dottedLine)" stroke-dasharray="5 4" d="\#(path(line))"/>"#)
    }
  }

  private func paint(_ card: Scene.Card) throws {
    let corner = card.box.frame
    let classes =
      card.source.look.rawValue + (card.source.isClosed ? " closed" : "") + (card.source.isHighlighted ? " match" : "")
    let place = "\(corner.x.rounded().plainText) \(corner.y.rounded().plainText)"
    try output.line(#"<g class="card \#(classes)" transform="translate(\#(place))">"#)
    if let text = card.wholeText { try output.line("<title>\(text.escapedForXML)</title>") }
    for var box in [card.pile, card.box].compactMap({ $0 }) {
      box.frame = box.frame.moved(x: -corner.x, y: -corner.y)
      try paint(box)
    }
    if let (disc, label) = card.initials {
      try paint(disc)
      try paint(label)
    }
    if let (thumbnail, frame) = card.photo {
      try output.line(
        """
        <g transform="translate(\(Self.number(frame.x)) \(Self.number(frame.y)))"><image width="\(Self.number(frame.width))" \
        height="\(Self.number(frame.height))" clip-path="url(#portrait)" xlink:href="\(thumbnail.dataURL)"/></g>
        """)
    }
    try paint(card.label)
    try output.line("</g>")
  }

  private func paint(_ box: Scene.Box) throws {
    let frame = box.frame
    let place = frame.x == 0 && frame.y == 0 ? "" : #"x="\#(Self.number(frame.x))" y="\#(Self.number(frame.y))" "#
    try output.line(
      """
      <rect \(place)width="\(Self.number(frame.width))" height="\(Self.number(frame.height))" rx="\(Self.number(box.cornerRadius))" \
      fill="\(box.fill)" stroke="\(box.border)"\(box.borderWidth == 1 ? "" : #" stroke-width="\#(Self.number(box.borderWidth))""#)\
      \(box.isDashed ? #" stroke-dasharray="4 3""# : "")/>
      """)
  }

  private func paint(_ label: Scene.Label) throws {
    for (line, frame) in label.placedLines {
      let (x, anchor) =
        switch label.alignment {
        case .left: (frame.x, #" text-anchor="start""#)
        case .centre: (frame.middle.x, "")
        case .right: (frame.right, #" text-anchor="end""#)
        }
      try output.line(
        """
        <text x="\(Self.number(x))" y="\(Self.number(frame.y + line.size))" font-size="\(Self.number(line.size))"\(anchor)\
        \(line.isBold ? #" font-weight="bold""# : "") fill="\(line.color)">\(line.text.escapedForXML)</text>
        """)
    }
  }

  @inline(never)
  static func number(_ value: Double) -> String { ((value * 100).rounded() / 100).plainText }
}
