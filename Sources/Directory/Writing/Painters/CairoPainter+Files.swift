/// The two files that Cairo writes.
extension CairoPainter {
  /// A picture has this many pixels to each of the scene's, unless that would make it too large.
  private static let density = 2.0
  private static let longestSide = 32_000.0
  private static let mostPixels = 200_000_000.0

  /// Adds what Cairo writes to the buffer that is passed with it.
  private static let appendToBuffer: Cairo.Writer = { buffer, bytes, count in
    guard let buffer, let bytes else { return Cairo.writeError }
    Unmanaged<ByteBuffer>.fromOpaque(buffer).takeUnretainedValue().append(Bytes(base: bytes, count: Int(count)))
    return 0
  }

  static func writePDF(_ book: some PagedScenes, to output: Output) throws {
    let cairo = try Cairo.load()
    let surface = cairo.makePDF(
      appendToBuffer, Unmanaged.passUnretained(output.buffer).toOpaque(), book.size.width, book.size.height)
    defer { cairo.destroySurface(surface) }
    cairo.setMetadata(surface, Cairo.titleMetadata, withoutNoncharacters(book.title))
    cairo.setMetadata(surface, Cairo.creatorMetadata, "orgdir")
    let painter = CairoPainter(on: surface, cairo: cairo, isPDF: true)
    var bookmarks: [Int: Int32] = [:]
    for number in 0..<book.pageCount {
      let scene = book.scene(ofPage: number)
      cairo.beginTag(painter.context, "cairo.dest", "name='page\(number + 1)' x=0 y=0")
      cairo.endTag(painter.context, "cairo.dest")
      if let title = scene.title {
        let parent = scene.parentPage.flatMap { bookmarks[$0] }
        let isOpen: Int32 = parent == nil ? 1 : 0
        let name = withoutNoncharacters(DisplayWidth.cut(title, to: 200))
        bookmarks[number] = cairo.addBookmark(surface, parent ?? 0, name, "dest='page\(number + 1)'", isOpen)
      }
      // Where links are the only tags, Cairo 1.16 lists objects that it never writes.
      cairo.beginTag(painter.context, "Sect", "")
      try painter.paint(scene)
      cairo.endTag(painter.context, "Sect")
      cairo.showPage(painter.context)
      scene.noteCutText(in: output)
      try output.flushIfFull()
    }
    try painter.check(cairo.status(painter.context))
    cairo.finish(surface)
    try painter.check(cairo.surfaceStatus(surface))
    painter.noteMissingGlyphs(in: output)
  }

  /// Cairo gives up a whole PDF at any text with U+FFFF or the like in it.
  static func withoutNoncharacters(_ text: String) -> String {
    String(
      String.UnicodeScalarView(text.unicodeScalars.map { $0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : $0 }))
  }

  static func writePNG(_ scene: Scene, to output: Output) throws {
    let cairo = try Cairo.load()
    let scale = min(
      density, longestSide / max(scene.width, scene.height), (mostPixels / (scene.width * scene.height)).squareRoot())
    let surface = cairo.makeImage(
      Cairo.rgb24, Int32((scene.width * scale).rounded(.up)), Int32((scene.height * scale).rounded(.up)))
    defer { cairo.destroySurface(surface) }
    let painter = CairoPainter(on: surface, cairo: cairo, isPDF: false)
    painter.setColor("#ffffff")
    cairo.paint(painter.context)
    cairo.scale(painter.context, scale, scale)
    try painter.paint(scene)
    try painter.check(cairo.status(painter.context))
    try painter.check(cairo.writePNG(surface, appendToBuffer, Unmanaged.passUnretained(output.buffer).toOpaque()))
    painter.noteMissingGlyphs(in: output)
    if scale < 1 {
      output.notes.append("the chart is too large for a picture, and is scaled down; a pdf has it on pages")
    }
  }

  private func noteMissingGlyphs(in output: Output) {
    guard lacksGlyphs else { return }
    output.notes.append(
      "no font here has some of the characters, which show as boxes; on Debian, install fonts-noto and fonts-noto-cjk")
  }

  private func check(_ status: Int32) throws {
    guard status != 0 else { return }
    throw DirectoryError(
      .limit, "the chart cannot be drawn: \(String(cString: cairo.describe(status)))",
      remedy: "Draw a part with \(.root) or \(.level).")
  }
}
