import Platform

/// The functions of Cairo and Pango that a painter needs. They are loaded on first use, since linking them would slow
/// the start of every command. The types are those of cairo.h, cairo-pdf.h and pangocairo.h.
struct Cairo: @unchecked Sendable {
  typealias Object = OpaquePointer
  typealias Text = UnsafePointer<CChar>
  typealias Writer = @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<UInt8>?, UInt32) -> Int32
  typealias Action = @convention(c) (Object) -> Void
  typealias PointAction = @convention(c) (Object, Double, Double) -> Void

  /// Values of its enumerations.
  static let rgb24: Int32 = 1
  static let titleMetadata: Int32 = 0
  static let creatorMetadata: Int32 = 4
  static let writeError: Int32 = 11
  /// Pango's units in a point.
  static let pangoScale = 1024.0

  let makePDF: @convention(c) (Writer, UnsafeMutableRawPointer?, Double, Double) -> Object
  let setMetadata: @convention(c) (Object, Int32, Text) -> Void
  let addBookmark: @convention(c) (Object, Int32, Text, Text, Int32) -> Int32
  let makeImage: @convention(c) (Int32, Int32, Int32) -> Object
  let pixels: @convention(c) (Object) -> UnsafeMutablePointer<UInt32>?
  let setMIMEData:
    @convention(c) (
      Object, Text, UnsafeRawPointer, UInt, @convention(c) (UnsafeMutableRawPointer?) -> Void, UnsafeMutableRawPointer
    ) -> Int32
  let writePNG: @convention(c) (Object, Writer, UnsafeMutableRawPointer?) -> Int32
  let surfaceStatus: @convention(c) (Object) -> Int32
  let status: @convention(c) (Object) -> Int32
  let describe: @convention(c) (Int32) -> Text
  let markDirty, finish, destroySurface, destroy, save, restore, showPage: Action
  let newPath, closePath, fillKeepingPath, stroke, clip, paint: Action
  let makeContext: @convention(c) (Object) -> Object
  let move, line, translate, scale: PointAction
  let arc: @convention(c) (Object, Double, Double, Double, Double, Double) -> Void
  let setColor: @convention(c) (Object, Double, Double, Double) -> Void
  let setImage: @convention(c) (Object, Object, Double, Double) -> Void
  let setLineWidth: @convention(c) (Object, Double) -> Void
  let setDash: @convention(c) (Object, UnsafePointer<Double>, Int32, Double) -> Void
  let beginTag: @convention(c) (Object, Text, Text) -> Void
  let endTag: @convention(c) (Object, Text) -> Void

  let makeLayout: @convention(c) (Object) -> Object
  let makeFont: @convention(c) (Text) -> Object
  let setFontSize: @convention(c) (Object, Double) -> Void
  let setFont: @convention(c) (Object, Object) -> Void
  let setText: @convention(c) (Object, Text, Int32) -> Void
  let layoutSize: @convention(c) (Object, UnsafeMutablePointer<Int32>, UnsafeMutablePointer<Int32>?) -> Void
  let unknownGlyphCount: @convention(c) (Object) -> Int32
  let layoutLine: @convention(c) (Object, Int32) -> Object
  let showLine: @convention(c) (Object, Object) -> Void
  let freeFont, release: Action

  private static let loaded = try? Cairo()

  static func load() throws -> Cairo {
    guard let cairo = loaded else {
      throw DirectoryError(
        .unsupported, "PDF and PNG need Cairo and Pango, which are not installed",
        remedy: "On Debian: sudo apt-get install libcairo2 libpangocairo-1.0-0 fonts-liberation")
    }
    return cairo
  }

  private init() throws(SharedLibrary.Absence) {
    let find = try SharedLibrary("libpangocairo-1.0.so.0", "libpangocairo-1.0.0.dylib")
    makePDF = try find("cairo_pdf_surface_create_for_stream")
    setMetadata = try find("cairo_pdf_surface_set_metadata")
    addBookmark = try find("cairo_pdf_surface_add_outline")
    makeImage = try find("cairo_image_surface_create")
    pixels = try find("cairo_image_surface_get_data")
    setMIMEData = try find("cairo_surface_set_mime_data")
    writePNG = try find("cairo_surface_write_to_png_stream")
    surfaceStatus = try find("cairo_surface_status")
    status = try find("cairo_status")
    describe = try find("cairo_status_to_string")
    markDirty = try find("cairo_surface_mark_dirty")
    finish = try find("cairo_surface_finish")
    destroySurface = try find("cairo_surface_destroy")
    destroy = try find("cairo_destroy")
    save = try find("cairo_save")
    restore = try find("cairo_restore")
    showPage = try find("cairo_show_page")
    newPath = try find("cairo_new_path")
    closePath = try find("cairo_close_path")
    fillKeepingPath = try find("cairo_fill_preserve")
    stroke = try find("cairo_stroke")
    clip = try find("cairo_clip")
    paint = try find("cairo_paint")
    makeContext = try find("cairo_create")
    move = try find("cairo_move_to")
    line = try find("cairo_line_to")
    translate = try find("cairo_translate")
    scale = try find("cairo_scale")
    arc = try find("cairo_arc")
    setColor = try find("cairo_set_source_rgb")
    setImage = try find("cairo_set_source_surface")
    setLineWidth = try find("cairo_set_line_width")
    setDash = try find("cairo_set_dash")
    beginTag = try find("cairo_tag_begin")
    endTag = try find("cairo_tag_end")
    makeLayout = try find("pango_cairo_create_layout")
    makeFont = try find("pango_font_description_from_string")
    setFontSize = try find("pango_font_description_set_absolute_size")
    setFont = try find("pango_layout_set_font_description")
    setText = try find("pango_layout_set_text")
    layoutSize = try find("pango_layout_get_size")
    unknownGlyphCount = try find("pango_layout_get_unknown_glyphs_count")
    layoutLine = try find("pango_layout_get_line_readonly")
    showLine = try find("pango_cairo_show_layout_line")
    freeFont = try find("pango_font_description_free")
    release = try find("g_object_unref")
  }
}
