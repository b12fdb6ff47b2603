import CZlib

/// Unpacks gzip through zlib. libarchive would too, but it skips the checksum, and so passes damaged text on.
enum Gzip {
  /// zlib takes the kind of header from how its window size is written.
  private static let windowBits = MAX_WBITS + 16
  private static let smallestPiece = 1 << 16
  private static let largestPiece = 64 << 20

  static func unpack(_ packed: Bytes) throws -> ByteBuffer {
    let output = ByteBuffer()
    var stream = z_stream()
    return try withUnsafeMutablePointer(to: &stream) { stream in
      var status = inflateInit2_(stream, windowBits, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
      defer { inflateEnd(stream) }
      stream.pointee.next_in = packed.base
      stream.pointee.avail_in = UInt32(packed.count)
      while status == Z_OK {
        try output.appendFilling(atLeast: smallestPiece) { start, room in
          let room = min(room, largestPiece)
          stream.pointee.next_out = start
          stream.pointee.avail_out = UInt32(room)
          status = inflate(stream, Z_NO_FLUSH)
          return room - Int(stream.pointee.avail_out)
        }
        try Limit.inputSize.check(output.count)
        let rest = packed.slice(packed.count - Int(stream.pointee.avail_in))
        if status == Z_STREAM_END, rest.contains(where: { $0 != 0 }) { status = inflateReset(stream) }
      }
      if status == Z_BUF_ERROR { throw DirectoryError.cutOff(inside: "compressed data", line: nil) }
      guard status == Z_STREAM_END else { throw DirectoryError.damaged("compressed data") }
      return output
    }
  }
}
