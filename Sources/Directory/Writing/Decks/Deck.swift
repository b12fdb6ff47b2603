/// A book as a PowerPoint deck (ECMA-376, PresentationML), with a slide for each page.
struct Deck {
  let book: Book

  static let namespaces = """
    xmlns:a="\(OfficePackage.schemas)drawingml/2006/main" xmlns:r="\(OfficePackage.relations)" \
    xmlns:p="\(OfficePackage.schemas)presentationml/2006/main"
    """
  /// The ids of slides start here, and those of masters and layouts at the other.
  private static let firstSlideID = 256
  private static let masterID = 2_147_483_648

  static func slideName(_ page: Int) -> String { "slide\(page + 1).xml" }

  func write(to output: Output) throws {
    let package = try startPackage(on: output)
    var photoCount = 0
    for page in 0..<book.pageCount {
      let scene = book.scene(ofPage: page)
      let slide = Slide(scene, firstPhoto: photoCount)
      try package.add("ppt/slides/" + Self.slideName(page), xml: slide.xml)
      try package.add("ppt/slides/_rels/\(Self.slideName(page)).rels", links: slide.targets)
      for photo in slide.photos {
        try package.add("ppt/media/" + Slide.photoName(photoCount), bytes: photo.jpeg)
        photoCount += 1
      }
      scene.noteCutText(in: output)
    }
    try package.finish()
  }

  /// Writes all but the slides.
  private func startPackage(on output: Output) throws -> OfficePackage {
    let theme = "theme/theme1.xml"
    let master = "slideMasters/slideMaster1.xml"
    let layout = "slideLayouts/slideLayout1.xml"
    let properties = "presProps.xml"
    let slides = (0..<book.pageCount).map { "slides/" + Self.slideName($0) }
    var parts = [
      ("ppt/presentation.xml", "presentationml.presentation.main"), ("ppt/" + theme, "theme"),
      ("ppt/" + master, "presentationml.slideMaster"), ("ppt/" + layout, "presentationml.slideLayout"),
      ("ppt/" + properties, "presentationml.presProps"),
    ]
    parts += slides.map { ("ppt/" + $0, "presentationml.slide") }
    // A card is on its team's page, and at the top of its own.
    let mostPhotos = book.chart.cards.contains { $0.portrait != nil } ? book.chart.cards.count + book.pageCount : 0
    let package = try OfficePackage(of: parts, mostPhotos: mostPhotos, title: book.chart.title, to: output)
    try package.add("ppt/presentation.xml", xml: presentation)
    let links = [("slideMaster", master), ("theme", theme)] + slides.map { ("slide", $0) }
    try package.add("ppt/_rels/presentation.xml.rels", links: links + [("presProps", properties)])
    try package.add("ppt/" + properties, xml: "<p:presentationPr \(Self.namespaces)/>")
    try package.add("ppt/" + theme, xml: DeckTheme.xml)
    try package.add("ppt/" + master, xml: self.master)
    try package.add(
      "ppt/slideMasters/_rels/slideMaster1.xml.rels",
      links: [("slideLayout", "../" + layout), ("theme", "../" + theme)])
    try package.add("ppt/" + layout, xml: self.layout)
    try package.add("ppt/slideLayouts/_rels/slideLayout1.xml.rels", links: [("slideMaster", "../" + master)])
    return package
  }

  private var presentation: String {
    let slides = (0..<book.pageCount).map { #"<p:sldId id="\#(Self.firstSlideID + $0)" r:id="rId\#($0 + 3)"/>"# }
    return """
      <p:presentation \(Self.namespaces)><p:sldMasterIdLst><p:sldMasterId id="\(Self.masterID)" r:id="rId1"/>\
      </p:sldMasterIdLst><p:sldIdLst>\(slides.joined())</p:sldIdLst>\
      <p:sldSz cx="\(book.grid.width.emu)" cy="\(book.grid.height.emu)"/><p:notesSz cx="6858000" cy="9144000"/></p:presentation>
      """
  }

  /// The placeholder that each slide's heading fills, which is what PowerPoint lists slides by.
  private var titleShape: String {
    let frame = Scene.Frame(x: PageGrid.margin, y: 38, width: book.grid.textWidth, height: 24)
    return """
      <p:sp><p:nvSpPr><p:cNvPr id="2" name="Title"/><p:cNvSpPr/><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>\
      <p:spPr>\(frame.transform)<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>\
      <p:txBody><a:bodyPr/><a:p><a:r><a:rPr sz="1800" b="1"/><a:t>Title</a:t></a:r></a:p></p:txBody></p:sp>
      """
  }

  private var master: String {
    let accents = (1...6).map { #"accent\#($0)="accent\#($0)""# }.joined(separator: " ")
    return """
      <p:sldMaster \(Self.namespaces)><p:cSld><p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>\
      \(Slide.tree(titleShape))</p:cSld>\
      <p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" \(accents) hlink="hlink" folHlink="folHlink"/>\
      <p:sldLayoutIdLst><p:sldLayoutId id="\(Self.masterID + 1)" r:id="rId1"/></p:sldLayoutIdLst></p:sldMaster>
      """
  }

  private var layout: String {
    #"<p:sldLayout \#(Self.namespaces) type="titleOnly"><p:cSld name="Title Only">\#(Slide.tree(titleShape))</p:cSld></p:sldLayout>"#
  }
}
