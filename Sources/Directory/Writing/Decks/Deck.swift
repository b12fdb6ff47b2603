/// Pages as a PowerPoint deck (ECMA-376, PresentationML), with a slide for each.
struct Deck {
  let pages: any PagedScenes
  var template: DeckTemplate?

  static let namespaces = """
    xmlns:a="\(OfficePackage.schemas)drawingml/2006/main" xmlns:r="\(OfficePackage.relations)" \
    xmlns:p="\(OfficePackage.schemas)presentationml/2006/main"
    """
  /// The ids of slides start here, and those of masters and layouts at the other.
  private static let firstSlideID = 256
  static let usualMasterID = 2_147_483_648

  static func slideName(_ page: Int) -> String { "slide\(page + 1).xml" }

  func write(to output: Output) throws {
    let look = template ?? ownLook
    let package = try startPackage(with: look, on: output)
    var photoCount = 0
    var plotCount = 0
    for page in 0..<pages.pageCount {
      let scene = pages.scene(ofPage: page)
      let slide = Slide(
        scene, layout: ("../../" + look.slideLayout).replacing("../ppt/", with: ""), hasTemplate: template != nil,
        firstPhoto: photoCount, firstPlot: plotCount)
      try package.add("ppt/slides/" + Self.slideName(page), xml: slide.xml)
      try package.add("ppt/slides/_rels/\(Self.slideName(page)).rels", links: slide.targets)
      for photo in slide.photos {
        try package.add("ppt/media/" + Slide.photoName(photoCount), bytes: photo.jpeg)
        photoCount += 1
      }
      for (plot, _) in scene.plots {
        try add(plot, number: plotCount, to: package)
        plotCount += 1
      }
      scene.noteCutText(in: output)
    }
    try package.finish()
  }

  /// A chart, with a workbook of its data.
  private func add(_ plot: Plot, number: Int, to package: OfficePackage) throws {
    let sheet = "Data"
    let workbook = "embeddings/plot\(number + 1).xlsx"
    let chart = NativeChart(plot: plot, sheet: sheet, title: plot.title, hasOwnWorkbook: true)
    try package.add("ppt/charts/" + Slide.chartName(number), xml: chart.xml)
    try package.add("ppt/charts/_rels/\(Slide.chartName(number)).rels", links: [("package", "../" + workbook)])
    var styles = WorkbookStyles()
    let data = try Workbook.Worksheet(sheet, tables: [plot.table], styles: &styles)
    var bytes: [UInt8] = []
    try Output.send(to: { bytes += $0 }, Workbook(sheets: [data], styles: styles, title: nil).write)
    try package.add("ppt/" + workbook, bytes: bytes)
  }

  /// Writes all but the slides.
  private func startPackage(with look: DeckTemplate, on output: Output) throws -> OfficePackage {
    let properties = "presProps.xml"
    let slides = (0..<pages.pageCount).map { "slides/" + Self.slideName($0) }
    var parts = [
      ("ppt/presentation.xml", "presentationml.presentation.main"), ("ppt/" + properties, "presentationml.presProps"),
    ]
    parts += look.parts.compactMap { part in part.type.map { (part.path, $0) } }
    parts += slides.map { ("ppt/" + $0, "presentationml.slide") }
    parts += (0..<pages.plotCount).map { ("ppt/charts/" + Slide.chartName($0), "drawingml.chart") }
    let package = try OfficePackage(
      of: parts, furtherEntries: pages.mostPhotos + pages.plotCount, title: pages.title, to: output)
    try package.add("ppt/presentation.xml", xml: presentation(masterID: look.masterID))
    let links = [("slideMaster", "../" + look.master), ("theme", "../" + look.theme)] + slides.map { ("slide", $0) }
    try package.add(
      "ppt/_rels/presentation.xml.rels",
      links: (links + [("presProps", properties)]).map { ($0, $1.replacing("../ppt/", with: "")) })
    try package.add("ppt/" + properties, xml: "<p:presentationPr \(Self.namespaces)/>")
    for part in look.parts { try package.add(part.path, bytes: part.bytes) }
    return package
  }

  /// The master that a deck has without a template.
  private var ownLook: DeckTemplate {
    func part(_ path: String, _ type: String?, _ xml: String) -> DeckTemplate.Part {
      DeckTemplate.Part(path: path, type: type, bytes: Array((OfficePackage.declaration + xml).utf8))
    }
    var look = DeckTemplate()
    look.master = "ppt/slideMasters/slideMaster1.xml"
    look.theme = "ppt/theme/theme1.xml"
    look.slideLayout = "ppt/slideLayouts/slideLayout1.xml"
    let masterLinks = [("slideLayout", "../slideLayouts/slideLayout1.xml"), ("theme", "../theme/theme1.xml")]
    look.parts = [
      part(look.theme, "theme", DeckTheme.xml), part(look.master, "presentationml.slideMaster", master),
      part("ppt/slideMasters/_rels/slideMaster1.xml.rels", nil, OfficePackage.xml(of: masterLinks)),
      part(look.slideLayout, "presentationml.slideLayout", layout),
      part(
        "ppt/slideLayouts/_rels/slideLayout1.xml.rels", nil,
        OfficePackage.xml(of: [("slideMaster", "../slideMasters/slideMaster1.xml")])),
    ]
    return look
  }

  private func presentation(masterID: Int) -> String {
    let slides = (0..<pages.pageCount).map { #"<p:sldId id="\#(Self.firstSlideID + $0)" r:id="rId\#($0 + 3)"/>"# }
    return """
      <p:presentation \(Self.namespaces)><p:sldMasterIdLst><p:sldMasterId id="\(masterID)" r:id="rId1"/>\
      </p:sldMasterIdLst><p:sldIdLst>\(slides.joined())</p:sldIdLst>\
      <p:sldSz cx="\(pages.size.width.emu)" cy="\(pages.size.height.emu)"/><p:notesSz cx="6858000" cy="9144000"/></p:presentation>
      """
  }

  /// The placeholder that each slide's heading fills, which is what PowerPoint lists slides by.
  private var titleShape: String {
    let frame = Scene.Frame(x: PageGrid.margin, y: 38, width: pages.size.width - 2 * PageGrid.margin, height: 24)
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
      <p:sldLayoutIdLst><p:sldLayoutId id="\(Self.usualMasterID + 1)" r:id="rId1"/></p:sldLayoutIdLst></p:sldMaster>
      """
  }

  private var layout: String {
    #"<p:sldLayout \#(Self.namespaces) type="titleOnly"><p:cSld name="Title Only">\#(Slide.tree(titleShape))</p:cSld></p:sldLayout>"#
  }
}
