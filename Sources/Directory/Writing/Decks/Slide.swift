/// Paints a scene as native shapes. A card is one shape with its text in it, and a connector is attached to two of
/// them.
struct Slide {
  /// What it refers to: its layout, then slides, photos and charts.
  private(set) var targets: [(type: String, path: String)]
  private(set) var photos: [Thumbnail] = []
  private var shapes = ""
  private var lastID: Int
  private let firstPhoto: Int
  /// The point at which the latest column hangs from the line across them.
  private var joint: SlideConnector.End?

  /// The shapes of the cards have the first ids, after that of the tree.
  private static let firstCardID = 2

  /// With a template, the title takes its place and its look from the layout.
  init(_ scene: Scene, layout: String, hasTemplate: Bool, firstPhoto: Int, firstPlot: Int) {
    targets = [("slideLayout", layout)]
    self.firstPhoto = firstPhoto
    lastID = Self.firstCardID + scene.cards.count
    for box in scene.boxes { shapes += shape(id: nextID(), name: "Mark", box: box, text: "", isThemed: true) }
    for (index, label) in scene.labels.enumerated() {
      if index == scene.headingLabel, hasTemplate {
        add(title: label)
      } else {
        add(label, isTitle: index == scene.headingLabel)
      }
    }
    for (index, (plot, frame)) in scene.plots.enumerated() { add(plot, number: firstPlot + index, in: frame) }
    for connector in scene.connectors { add(connector, of: scene) }
    for (position, card) in scene.cards.enumerated() { add(card, id: Self.firstCardID + position) }
  }

  var xml: String { "<p:sld \(Deck.namespaces)><p:cSld>\(Self.tree(shapes))</p:cSld></p:sld>" }

  static func tree(_ shapes: String) -> String {
    #"<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>\#(shapes)</p:spTree>"#
  }

  static func photoName(_ number: Int) -> String { "photo\(number + 1).jpeg" }

  static func chartName(_ number: Int) -> String { "plot\(number + 1).xml" }

  private mutating func add(_ plot: Plot, number: Int, in frame: Scene.Frame) {
    let link = relationship("chart", "../charts/" + Self.chartName(number))
    let description = "\(plot.valueTitle) by \(plot.categoryTitle)".printable.escapedForXML
    shapes += """
      <p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="\(nextID())" name="Chart" descr="\(description)"/><p:cNvGraphicFramePr/>\
      <p:nvPr/></p:nvGraphicFramePr><p:xfrm>\(frame.placement)</p:xfrm>\(NativeChart.graphic(link: link))</p:graphicFrame>
      """
  }

  /// Its size is ours, since a template's titles are made for fewer words.
  private mutating func add(title: Scene.Label) {
    let sizes = 14.0...28.0
    let text = title.lines[0].text
    let fitting = title.frame.width / (WrappedText.width(of: text, isBold: false) + 1)
    let size = #"<a:rPr sz="\#(Int(max(sizes.lowerBound, min(sizes.upperBound, fitting))) * 100)"/>"#
    shapes += """
      <p:sp><p:nvSpPr><p:cNvPr id="\(nextID())" name="Title"/><p:cNvSpPr/><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>\
      <p:spPr/><p:txBody><a:bodyPr/><a:p><a:r>\(size)<a:t>\(text.printable.escapedForXML)</a:t></a:r></a:p></p:txBody></p:sp>
      """
  }

  private mutating func nextID() -> Int {
    lastID += 1
    return lastID
  }

  private mutating func relationship(_ type: String, _ path: String) -> String {
    if !targets.contains(where: { $0.path == path }) { targets.append((type, path)) }
    return "rId\((targets.firstIndex { $0.path == path } ?? 0) + 1)"
  }

  private mutating func jump(to page: Int?) -> String {
    page.map {
      #"<a:hlinkClick r:id="\#(relationship("slide", Deck.slideName($0)))" action="ppaction://hlinksldjump"/>"#
    } ?? ""
  }

  /// LibreOffice finds its own way for a line with several bends, which may pass behind other cards. So a line to the
  /// side of a column is two with a bend each, which meet at a joint.
  private mutating func add(_ connector: Scene.Connector, of scene: Scene) {
    func end(_ card: Int) -> SlideConnector.End { (Self.firstCardID + card, scene.cards[card].box.frame) }
    let points = connector.points
    guard let corner = connector.sideCorner else {
      return draw(points, from: end(connector.from), to: end(connector.to), width: scene.lineWidth)
    }
    let top = points[corner]
    let side = scene.lineWidth / 2
    let frame = Scene.Frame(x: top.x - side / 2, y: top.y - side / 2, width: side, height: side)
    let own: SlideConnector.End = joint.flatMap { $0.frame.x == frame.x ? $0 : nil } ?? (nextID(), frame)
    if own.id != joint?.id {
      joint = own
      let box = Scene.Box(frame: frame, fill: Palette.line, border: Palette.line, borderWidth: side)
      shapes += shape(id: own.id, name: "Joint", box: box, text: "")
      let start = points[0]
      var way: [Scene.Point] = [start, (start.x, frame.y)]
      if abs(top.x - start.x) >= side { way = [start, points[1], (top.x < start.x ? frame.right : frame.x, top.y)] }
      draw(way, from: end(connector.from), to: own, width: scene.lineWidth)
    }
    draw([(top.x, frame.bottom)] + points[(corner + 1)...], from: own, to: end(connector.to), width: scene.lineWidth)
  }

  private mutating func draw(_ points: [Scene.Point], from: SlideConnector.End, to: SlideConnector.End, width: Double) {
    let line = SlideConnector(points: points, from: from, to: to).xml(id: nextID(), width: width)
    shapes += line
  }

  private mutating func add(_ card: Scene.Card, id: Int) {
    let corner = card.box.frame
    let inner = card.label.frame
    let insets = #"lIns="\#(inner.x.emu)" rIns="\#((corner.width - inner.right).emu)" tIns="0" bIns="0" anchor="ctr""#
    let text = Self.body(insets, Self.paragraphs(of: card.label, isWrapped: true))
    let own = shape(
      id: id, name: DisplayWidth.cut(card.source.name, to: 80), box: card.box, text: text, link: jump(to: card.link))
    guard let portrait = portrait(of: card) else {
      shapes += own
      return
    }
    // In a group, the portrait is dragged along with its card.
    let extent = #"cx="\#(corner.width.emu)" cy="\#(corner.height.emu)""#
    let offset = #"x="\#(corner.x.emu)" y="\#(corner.y.emu)""#
    shapes += """
      <p:grpSp><p:nvGrpSpPr><p:cNvPr id="\(nextID())" name="Card"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr>\
      <a:xfrm><a:off \(offset)/><a:ext \(extent)/><a:chOff \(offset)/><a:chExt \(extent)/></a:xfrm></p:grpSpPr>\(own)\(portrait)</p:grpSp>
      """
  }

  private mutating func portrait(of card: Scene.Card) -> String? {
    let corner = card.box.frame
    if var (disc, label) = card.initials {
      disc.frame = disc.frame.moved(x: corner.x, y: corner.y)
      label.frame = disc.frame
      let text = Self.body(#"wrap="none" \#(Self.noInsets) anchor="ctr""#, Self.paragraphs(of: label, isWrapped: false))
      return shape(id: nextID(), name: "Initials", box: disc, text: text)
    }
    guard let (thumbnail, frame) = card.photo else { return nil }
    let image = relationship("image", "../media/" + Self.photoName(firstPhoto + photos.count))
    photos.append(thumbnail)
    return """
      <p:pic><p:nvPicPr><p:cNvPr id="\(nextID())" name="Photo"/><p:cNvPicPr/><p:nvPr/></p:nvPicPr>\
      <p:blipFill><a:blip r:embed="\(image)"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>\
      <p:spPr>\(frame.moved(x: corner.x, y: corner.y).transform)<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom></p:spPr></p:pic>
      """
  }

  private mutating func add(_ label: Scene.Label, isTitle: Bool) {
    let link = label.lines.count == 1 ? jump(to: label.lines[0].link) : ""
    let role = isTitle ? #"<p:cNvSpPr/><p:nvPr><p:ph type="title"/></p:nvPr>"# : #"<p:cNvSpPr txBox="1"/><p:nvPr/>"#
    shapes += """
      <p:sp><p:nvSpPr><p:cNvPr id="\(nextID())" name="\(isTitle ? "Title" : "Text")">\(link)</p:cNvPr>\(role)</p:nvSpPr>\
      <p:spPr>\(label.frame.transform)<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>\
      \(Self.body(Self.noInsets + #" anchor="t""#, Self.paragraphs(of: label, isWrapped: false, isThemed: true)))</p:sp>
      """
  }

  private func shape(id: Int, name: String, box: Scene.Box, text: String, link: String = "", isThemed: Bool = false)
    -> String
  {
    let fill = isThemed ? DeckTheme.fill(box.fill) : Self.fill(box.fill)
    let border = isThemed ? "<a:noFill/>" : Self.fill(box.border)
    let rounding = Int(min(0.5, box.cornerRadius / min(box.frame.width, box.frame.height)) * SlideConnector.whole)
    return """
      <p:sp><p:nvSpPr><p:cNvPr id="\(id)" name="\(name.escapedForXML)">\(link)</p:cNvPr><p:cNvSpPr/><p:nvPr/></p:nvSpPr>\
      <p:spPr>\(box.frame.transform)<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val \(rounding)"/></a:avLst></a:prstGeom>\
      \(fill)<a:ln w="\(box.borderWidth.emu)">\(border)\(box.isDashed ? #"<a:prstDash val="dash"/>"# : "")</a:ln>\
      </p:spPr>\(text)</p:sp>
      """
  }

  private static let noInsets = #"lIns="0" rIns="0" tIns="0" bIns="0""#

  static func fill(_ color: String) -> String {
    #"<a:solidFill><a:srgbClr val="\#(color.dropFirst())"/></a:solidFill>"#
  }

  private static func body(_ attributes: String, _ paragraphs: String) -> String {
    "<p:txBody><a:bodyPr \(attributes)><a:noAutofit/></a:bodyPr>\(paragraphs.isEmpty ? "<a:p/>" : paragraphs)</p:txBody>"
  }

  /// With `isWrapped`, PowerPoint breaks the lines, so that the text can be edited.
  private static func paragraphs(of label: Scene.Label, isWrapped: Bool, isThemed: Bool = false) -> String {
    let alignment = label.alignment == .left ? "l" : label.alignment == .right ? "r" : "ctr"
    let paragraphs = label.lines.compactMap { line -> String? in
      guard let text = isWrapped ? line.paragraph : line.text else { return nil }
      let tab =
        line.trailer.isEmpty ? "" : #"<a:tabLst><a:tab pos="\#((label.frame.width - 1).emu)" algn="r"/></a:tabLst>"#
      return """
        <a:p><a:pPr algn="\(alignment)">\(tab)</a:pPr><a:r><a:rPr sz="\(Int(line.size * 2) * 50)" b="\(line.isBold ? 1 : 0)">\
        \(isThemed ? DeckTheme.fill(line.color) : fill(line.color))</a:rPr><a:t>\(text.escapedForXML)\(line.trailer.isEmpty ? "" : "\t" + line.trailer)</a:t></a:r></a:p>
        """
    }
    return paragraphs.joined()
  }
}

extension Double {
  /// A length in points as Office's English Metric Units.
  var emu: Int { Int((self * 12_700).rounded()) }
}

extension Scene.Frame {
  var placement: String { #"<a:off x="\#(x.emu)" y="\#(y.emu)"/><a:ext cx="\#(width.emu)" cy="\#(height.emu)"/>"# }
  var transform: String { "<a:xfrm>\(placement)</a:xfrm>" }
}
