/// Some pages under one title and basis, in any of the formats that hold pages.
package struct ReportPack {
  let title: String?
  let basis: String?
  var pages: [ReportPage] = []

  package static let formats: [ExportFormat] = [.text, .pptx, .pdf, .html, .xlsx]
  /// Those in which one question's answer is drawn.
  package static let chartFormats: [ExportFormat] = [.svg, .png, .pdf, .pptx]

  init(title: String?, basis: String?) {
    self.title = title?.printable
    self.basis = basis
  }

  /// The charts of one question. A title takes the place of the first page's own.
  package init(_ pages: [ReportPage], title: String?, basis: String?) {
    self.init(title: nil, basis: basis)
    self.pages = pages
    if let title { self.pages[0].title = title.printable }
  }

  package func write(as format: ExportFormat, options: ExportOptions, to output: Output) throws {
    var layout = options.paper.map { PageLayout(width: $0.width, height: $0.height) } ?? PageLayout()
    if let template = options.template { layout = template.layout }
    switch format {
    case .pptx: try Deck(pages: scenes(in: layout), template: options.template).write(to: output)
    case .pdf: try CairoPainter.writePDF(scenes(in: layout), to: output)
    case .svg: try SVGPainter(output: output).paint(picture(in: layout))
    case .png: try CairoPainter.writePNG(picture(in: layout), to: output)
    case .html: try writeWebPage(to: output)
    case .xlsx: try writeWorkbook(to: output)
    default: try writeText(style: options.style, to: output)
    }
  }

  private func scenes(in layout: PageLayout) -> SceneList {
    let scenes = pages.enumerated().map { index, page in
      layout.scene(
        of: page, caption: title, basis: basis, number: pages.count > 1 ? "\(index + 1) of \(pages.count)" : nil)
    }
    return SceneList(title: title ?? pages[0].title, scenes: scenes)
  }

  /// All the pages, one below the other.
  private func picture(in layout: PageLayout) -> Scene {
    var picture = Scene(width: layout.width, title: title ?? pages[0].title)
    for scene in scenes(in: layout).scenes {
      picture.labels += scene.labels.map {
        Scene.Label(frame: $0.frame.moved(x: 0, y: picture.height), lines: $0.lines, alignment: $0.alignment)
      }
      picture.plots += scene.plots.map { ($0, $1.moved(x: 0, y: picture.height)) }
      for var box in scene.boxes {
        box.frame.y += picture.height
        picture.boxes.append(box)
      }
      picture.height += scene.height
    }
    return picture
  }

  private func writeText(style: TextStyle, to output: Output) throws {
    for line in [title.map { style($0, .strong) }, basis.map { style($0, .dim) }] { try output.line(line ?? "") }
    for page in pages {
      try output.line()
      try output.line(style(page.title, .strong) + (page.remark.isEmpty ? "" : "  " + style(page.remark, .dim)))
      for (index, table) in page.tables.enumerated() where table.rowCount > 0 {
        if index > 0 { try output.line() }
        let count = page.plots.first { $0.table.name == table.name }?.count ?? table.rowCount
        let isBridge = page.plots.contains { $0.kind == .bridge && $0.table.name == table.name }
        try table.first(count, columns: isBridge ? 2 : .max).writeText(
          style: style, bars: page.plots.count == page.tables.count && table.headings.count == 2, to: output)
      }
    }
  }

  /// Each page is a picture, with its figures in a table below it. The file has no script, and asks for nothing.
  private func writeWebPage(to output: Output) throws {
    try output.line(
      """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>\((title ?? "").escapedForXML)</title>
      <style>
      body { margin: 0 auto; max-width: 1100px; padding: 16px; background: \(Palette.panel); color: \(Palette.text); font: 14px Helvetica, Arial, sans-serif }
      section { margin-bottom: 16px; background: #fff; border: 1px solid \(Palette.rule); break-inside: avoid }
      svg { display: block; width: 100%; height: auto }
      details { padding: 0 4.2% 12px } summary { color: \(Palette.link); cursor: pointer }
      table { margin-top: 8px; border-collapse: collapse }
      th, td { padding: 3px 12px; border-bottom: 1px solid \(Palette.rule); text-align: right } .name { text-align: left }
      @media print { body { padding: 0; background: none } details { display: none } }
      </style></head><body>
      """)
    for (page, scene) in zip(pages, scenes(in: PageLayout()).scenes) {
      try output.line(#"<section aria-label="\#(page.title.printable.escapedForXML)">"#)
      try SVGPainter(output: output, isInline: true).paint(scene)
      if !page.plots.isEmpty {
        try output.line("<details><summary>Figures</summary>\(page.tables.map(\.html).joined())</details>")
      }
      try output.line("</section>")
    }
    try output.line("</body></html>")
  }

  /// A sheet for each page, with its tables side by side and its charts beside those.
  private func writeWorkbook(to output: Output) throws {
    var styles = WorkbookStyles()
    var names = SheetNames()
    let sheets = try pages.map { page in
      var sheet = try Workbook.Worksheet(names.next(for: page.title), tables: page.tables, styles: &styles)
      sheet.charts = page.plots.map { plot in
        let before = page.tables.prefix { $0.name != plot.table.name }
        let titles = [page.title, plot.title ?? (page.plots.count > 1 ? plot.valueTitle : nil)].compactMap(\.self)
        return NativeChart(
          plot: plot, sheet: sheet.name, firstColumn: before.reduce(0) { $0 + $1.headings.count + 1 },
          title: titles.joined(separator: ": "))
      }
      return sheet
    }
    output.basis = ([basis] + pages.map { $0.remark.isEmpty ? nil : "\($0.title): \($0.remark)" }).compactMap(\.self)
      .joined(separator: "\n")
    try Workbook(sheets: sheets, styles: styles, title: title).write(to: output)
  }
}

extension ReportTable {
  fileprivate var html: String {
    func row(_ tag: String, _ text: (Int) -> String) -> String {
      let cells = titledColumns.map {
        "<\(tag)\(headings[$0].isLabel ? #" class="name" dir="auto""# : "")>\(text($0).printable.escapedForXML)</\(tag)>"
      }
      return "<tr>\(cells.joined())</tr>\n"
    }
    let rows = (0..<rowCount).map { index in row("td") { shownText(row: index, column: $0) } }
    return "<table>\(row("th") { headings[$0].key })\(rows.joined())</table>"
  }

  fileprivate func first(_ count: Int, columns: Int) -> ReportTable {
    var table = self
    table.headings = Array(headings.prefix(columns))
    table.rowCount = count
    return table
  }
}
