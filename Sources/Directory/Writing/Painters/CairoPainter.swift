/// Paints scenes on a Cairo surface, with text set by Pango.
final class CairoPainter {
  let cairo: Cairo
  let context: Cairo.Object
  /// A plain and a bold layout, each with its font.
  private let layouts: [(layout: Cairo.Object, font: Cairo.Object)]
  private let isPDF: Bool
  /// Whether any character had no font.
  private(set) var lacksGlyphs = false

  private static let families = "Liberation Sans,Arial,Helvetica,sans-serif"
  /// All text is set at this size and then scaled, so that no width is rounded to a pixel.
  private static let settingSize = 100.0

  init(on surface: Cairo.Object, cairo: Cairo, isPDF: Bool) {
    self.cairo = cairo
    self.isPDF = isPDF
    let context = cairo.makeContext(surface)
    self.context = context
    layouts = ["", " Bold"].map { weight in
      let layout = cairo.makeLayout(context)
      let font = cairo.makeFont(Self.families + "," + weight)
      cairo.setFontSize(font, Self.settingSize * Cairo.pangoScale)
      cairo.setFont(layout, font)
      return (layout, font)
    }
  }

  deinit {
    for (layout, font) in layouts {
      cairo.release(layout)
      cairo.freeFont(font)
    }
    cairo.destroy(context)
  }

  func paint(_ original: Scene) throws {
    let scene = PlotDrawing.drawingPlots(of: original)
    cairo.setLineWidth(context, scene.lineWidth)
    for isDotted in [false, true] {
      for connector in scene.connectors where connector.isDotted == isDotted { trace(connector.points) }
      stroke(color: isDotted ? Palette.dottedLine : Palette.line, isDashed: isDotted)
    }
    for line in scene.strokes {
      cairo.setLineWidth(context, line.width)
      trace(line.points)
      stroke(color: line.color, isDashed: false)
    }
    scene.boxes.forEach(paint)
    for label in scene.labels { paint(label, from: (0, 0)) }
    for card in scene.cards { try paint(card) }
  }

  private func trace(_ points: [Scene.Point]) {
    for (index, point) in points.enumerated() { (index == 0 ? cairo.move : cairo.line)(context, point.x, point.y) }
  }

  func setColor(_ color: String) {
    let parts = Palette.components(of: color).map { Double($0) / 255 }
    cairo.setColor(context, parts[0], parts[1], parts[2])
  }

  private func stroke(color: String, isDashed: Bool) {
    setColor(color)
    cairo.setDash(context, [4, 3], isDashed ? 2 : 0, 0)
    cairo.stroke(context)
  }

  private func outline(_ frame: Scene.Frame, radius: Double) {
    let centres = [
      (frame.right - radius, frame.bottom - radius), (frame.x + radius, frame.bottom - radius),
      (frame.x + radius, frame.y + radius), (frame.right - radius, frame.y + radius),
    ]
    cairo.newPath(context)
    for (quarter, (x, y)) in centres.enumerated() {
      cairo.arc(context, x, y, radius, Double(quarter) * .pi / 2, Double(quarter + 1) * .pi / 2)
    }
    cairo.closePath(context)
  }

  private func paint(_ box: Scene.Box) {
    outline(box.frame, radius: box.cornerRadius)
    setColor(box.fill)
    cairo.fillKeepingPath(context)
    cairo.setLineWidth(context, box.borderWidth)
    stroke(color: box.border, isDashed: box.isDashed)
  }

  private func paint(_ card: Scene.Card) throws {
    let corner = (x: card.box.frame.x, y: card.box.frame.y)
    if let pile = card.pile { paint(pile) }
    paint(card.box)
    if case (var disc, let label)? = card.initials {
      disc.frame = disc.frame.moved(x: corner.x, y: corner.y)
      paint(disc)
      paint(label, from: corner)
    }
    if let (thumbnail, frame) = card.photo { try paint(thumbnail, in: frame.moved(x: corner.x, y: corner.y)) }
    paint(card.label, from: corner)
    link(card.box.frame, to: card.link)
  }

  private func paint(_ thumbnail: Thumbnail, in frame: Scene.Frame) throws {
    let image = cairo.makeImage(Cairo.rgb24, Int32(Thumbnail.side), Int32(Thumbnail.side))
    defer { cairo.destroySurface(image) }
    guard let target = cairo.pixels(image) else { return }
    if isPDF {
      // A PDF takes the JPEG as it is, and never looks at the pixels.
      let copy = UnsafeMutableRawPointer.allocate(byteCount: thumbnail.jpeg.count, alignment: 1)
      copy.copyMemory(from: thumbnail.jpeg, byteCount: thumbnail.jpeg.count)
      _ = cairo.setMIMEData(image, "image/jpeg", copy, UInt(thumbnail.jpeg.count), { $0?.deallocate() }, copy)
    } else {
      let pixels = try ImageLibrary.load().pixels(of: thumbnail)
      target.update(from: pixels, count: pixels.count)
      cairo.markDirty(image)
    }
    cairo.save(context)
    outline(frame, radius: frame.width / 2)
    cairo.clip(context)
    cairo.translate(context, frame.x, frame.y)
    cairo.scale(context, frame.width / Double(Thumbnail.side), frame.height / Double(Thumbnail.side))
    cairo.setImage(context, image, 0, 0)
    cairo.paint(context)
    cairo.restore(context)
  }

  private func paint(_ label: Scene.Label, from origin: Scene.Point) {
    for (line, place) in label.placedLines {
      let frame = place.moved(x: origin.x, y: origin.y)
      setColor(line.color)
      show(line.text, as: line, in: frame, alignment: label.alignment)
      if !line.trailer.isEmpty { show(line.trailer, as: line, in: frame, alignment: .right) }
      link(frame, to: line.link)
    }
  }

  /// Text that turns out wider than was estimated is condensed, and so is never cut off.
  private func show(_ text: String, as line: Scene.Line, in frame: Scene.Frame, alignment: Scene.Label.Alignment) {
    let layout = layouts[line.isBold ? 1 : 0].layout
    cairo.setText(layout, isPDF ? Self.withoutNoncharacters(text) : text, -1)
    var units: Int32 = 0
    cairo.layoutSize(layout, &units, nil)
    if cairo.unknownGlyphCount(layout) > 0 { lacksGlyphs = true }
    let scale = line.size / Self.settingSize
    let natural = Double(units) / Cairo.pangoScale * scale
    let width = min(natural, frame.width)
    guard width > 0 else { return }
    let x = alignment == .left ? frame.x : alignment == .right ? frame.right - width : frame.middle.x - width / 2
    cairo.save(context)
    cairo.translate(context, x, frame.y + line.size)
    cairo.scale(context, scale * width / natural, scale)
    cairo.move(context, 0, 0)
    cairo.showLine(context, cairo.layoutLine(layout, 0))
    cairo.newPath(context)
    cairo.restore(context)
  }

  private func link(_ frame: Scene.Frame, to page: Int?) {
    guard isPDF, let page else { return }
    let area = [frame.x, frame.y, frame.width, frame.height].map(SVGPainter.number).joined(separator: " ")
    cairo.beginTag(context, "Link", "dest='page\(page + 1)' rect=[\(area)]")
    cairo.endTag(context, "Link")
  }
}
