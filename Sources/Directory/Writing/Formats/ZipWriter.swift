import CZlib

/// Writes a zip archive through the system's zlib. Every entry has the same date, so equal content gives equal bytes.
struct ZipWriter {
  private let output: Output
  private let directory = ByteBuffer()
  private var offset = 0
  private var count = 0

  init(to output: Output) { self.output = output }

  /// Adds an entry with whatever `fill` writes.
  mutating func add(_ name: String, fill: (Output) throws -> Void) throws {
    let packed = ByteBuffer()
    var (checksum, size, stream) = (uLong(0), 0, z_stream())
    try withUnsafeMutablePointer(to: &stream) { stream in
      guard
        deflateInit2_(
          stream, 3, Z_DEFLATED, -15, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK
      else {
        throw DirectoryError(.limit, "there is no memory to pack the workbook", remedy: "Free some memory.")
      }
      defer { deflateEnd(stream) }
      func pack(_ piece: Bytes, flush: Int32) throws {
        (checksum, size) = (crc32_z(checksum, piece.base, piece.count), size + piece.count)
        guard offset + size < UInt32.max else {
          throw DirectoryError(
            .limit, "this is past the limit on the size of a workbook (4 GiB unpacked)",
            remedy: "Export fewer rows or fields, or use CSV.")
        }
        (stream.pointee.next_in, stream.pointee.avail_in) = (piece.base, UInt32(piece.count))
        repeat {
          try packed.appendFilling(atLeast: 1 << 16) { start, _ in
            (stream.pointee.next_out, stream.pointee.avail_out) = (start, 1 << 16)
            deflate(stream, flush)
            return 1 << 16 - Int(stream.pointee.avail_out)
          }
        } while stream.pointee.avail_out == 0
      }
      try Output.send(to: { try pack(Bytes($0), flush: Z_NO_FLUSH) }, fill)
      try pack(.empty, flush: Z_FINISH)
    }

    // Version needed, flags, deflate, midnight on 1 January 1980, checksum, sizes, and the lengths of name and extras.
    let common = [
      (20, 2), (0, 2), (8, 2), (0, 2), (0x21, 2), (Int(checksum), 4), (packed.count, 4), (size, 4),
      (name.utf8.count, 2), (0, 2),
    ]
    Self.append([(0x0201_4B50, 4), (20, 2)] + common + [(0, 2), (0, 2), (0, 2), (0, 4), (offset, 4)], to: directory)
    directory.append(name)
    Self.append([(0x0403_4B50, 4)] + common, to: output.buffer)
    output.write(name)
    output.buffer.append(packed.bytes)
    (offset, count) = (offset + 30 + name.utf8.count + packed.count, count + 1)
  }

  func finish() {
    output.buffer.append(directory.bytes)
    Self.append(
      [(0x0605_4B50, 4), (0, 4), (count, 2), (count, 2), (directory.count, 4), (offset, 4), (0, 2)], to: output.buffer)
  }

  private static func append(_ numbers: [(value: Int, length: Int)], to buffer: ByteBuffer) {
    for (value, length) in numbers {
      for byte in 0..<length { buffer.append(UInt8(truncatingIfNeeded: value >> (8 * byte))) }
    }
  }
}
