import Platform

/// A small square photo.
struct Thumbnail: Sendable {
  /// In pixels. It is 300 to the inch on the largest card of a page.
  static let side = 144

  let jpeg: [UInt8]

  var dataURL: String { "data:image/jpeg;base64," + Base64.encode(jpeg) }
}

/// Scales photos down with gdk-pixbuf, which is loaded on first use. The types are those of gdk-pixbuf.h and gio.h.
struct ImageLibrary: @unchecked Sendable {
  private typealias Object = OpaquePointer
  private typealias Measure = @convention(c) (Object) -> Int32
  private typealias Texts = UnsafePointer<UnsafePointer<CChar>?>

  private let makeStream: @convention(c) (UnsafeRawPointer?, Int, UnsafeRawPointer?) -> Object
  private let decode: @convention(c) (Object, Int32, Int32, Int32, Object?, Object?) -> Object?
  private let turnUpright: @convention(c) (Object) -> Object?
  private let crop: @convention(c) (Object, Int32, Int32, Int32, Int32) -> Object?
  private let flatten: @convention(c) (Object, Int32, Int32, Int32, Int32, Int32, UInt32, UInt32) -> Object?
  private let encode:
    @convention(c) (
      Object, UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>, UnsafeMutablePointer<Int>, UnsafePointer<CChar>,
      Texts?, Texts?, Object?
    ) -> Int32
  private let width, height, rowLength, channelCount: Measure
  private let samples: @convention(c) (Object) -> UnsafePointer<UInt8>
  private let release: @convention(c) (Object) -> Void
  private let free: @convention(c) (UnsafeMutableRawPointer?) -> Void

  /// A photo is decoded to fit a square this large, and then cropped.
  private static let decodedSide: Int32 = 480
  private static let bilinear: Int32 = 2
  private static let white: UInt32 = 0xFFFF_FFFF
  private static let mostPixels = 100_000_000

  private static let loaded = try? ImageLibrary()

  static func load() throws -> ImageLibrary {
    guard let library = loaded else {
      throw DirectoryError(
        .unsupported, "photos need gdk-pixbuf, which is not installed",
        remedy: "On Debian: sudo apt-get install libgdk-pixbuf-2.0-0")
    }
    return library
  }

  private init() throws(SharedLibrary.Absence) {
    let find = try SharedLibrary("libgdk_pixbuf-2.0.so.0", "libgdk_pixbuf-2.0.0.dylib")
    makeStream = try find("g_memory_input_stream_new_from_data")
    decode = try find("gdk_pixbuf_new_from_stream_at_scale")
    turnUpright = try find("gdk_pixbuf_apply_embedded_orientation")
    crop = try find("gdk_pixbuf_new_subpixbuf")
    flatten = try find("gdk_pixbuf_composite_color_simple")
    encode = try find("gdk_pixbuf_save_to_bufferv")
    width = try find("gdk_pixbuf_get_width")
    height = try find("gdk_pixbuf_get_height")
    rowLength = try find("gdk_pixbuf_get_rowstride")
    channelCount = try find("gdk_pixbuf_get_n_channels")
    samples = try find("gdk_pixbuf_read_pixels")
    release = try find("g_object_unref")
    free = try find("g_free")
  }

  /// JPEG and PNG alone are decoded. The library also takes SVG, which can name other files.
  private static func isPhoto(_ file: Bytes) -> Bool {
    if file.starts(with: [0xFF, 0xD8]) { return true }
    guard file.count > 24, file.slice(1).hasPrefix("PNG") else { return false }
    let sides = [16, 20].map { file.slice($0, $0 + 4).reduce(0.0) { $0 * 256 + Double($1) } }
    return sides[0] * sides[1] <= Double(mostPixels)
  }

  private func image(in file: Bytes, fitting side: Int32) -> Object? {
    let stream = makeStream(file.base, file.count, nil)
    defer { release(stream) }
    return decode(stream, side, side, 1, nil, nil)
  }

  /// The upper middle of a photo, where the face is, with none of its metadata. Returns nil if it is broken.
  func thumbnail(of file: Bytes) -> Thumbnail? {
    guard Self.isPhoto(file), let decoded = image(in: file, fitting: Self.decodedSide) else { return nil }
    defer { release(decoded) }
    guard let upright = turnUpright(decoded) else { return nil }
    defer { release(upright) }
    let side = min(width(upright), height(upright))
    guard let square = crop(upright, (width(upright) - side) / 2, (height(upright) - side) / 4, side, side) else {
      return nil
    }
    defer { release(square) }
    let size = Int32(Thumbnail.side)
    guard let flat = flatten(square, size, size, Self.bilinear, 255, 8, Self.white, Self.white) else { return nil }
    defer { release(flat) }
    var bytes: UnsafeMutablePointer<UInt8>?
    var count = 0
    guard encode(flat, &bytes, &count, "jpeg", nil, nil, nil) != 0 else { return nil }
    defer { free(bytes) }
    return Thumbnail(jpeg: Array(UnsafeBufferPointer(start: bytes, count: count)))
  }

  /// Its rows of pixels, each `0xRRGGBB`.
  func pixels(of thumbnail: Thumbnail) -> [UInt32] {
    let side = Thumbnail.side
    guard let image = thumbnail.jpeg.withUnsafeBytes({ image(in: Bytes($0), fitting: Int32(side)) }) else { return [] }
    defer { release(image) }
    let start = samples(image)
    return (0..<side * side).map { pixel in
      let sample = start + pixel / side * Int(rowLength(image)) + pixel % side * Int(channelCount(image))
      return UInt32(sample[0]) << 16 | UInt32(sample[1]) << 8 | UInt32(sample[2])
    }
  }
}
