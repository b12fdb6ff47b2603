import CZlib

/// Unpacks gzip files and zip entries through the system's zlib.
package enum Inflater {
  /// zlib takes the kind of header from how its window size is written.
  private static let bareWindowBits = -MAX_WBITS
  private static let gzipWindowBits = MAX_WBITS + 16
  private static let smallestPiece = 1 << 16
  private static let largestPiece = 64 << 20

  package static func isGzip(_ bytes: Bytes) -> Bool { bytes.starts(with: [0x1F, 0x8B]) }

  /// Unpacks gzip members, or one bare deflate stream. `spent` is what has been unpacked from this input already.
  static func inflate(_ packed: Bytes, isGzip: Bool, spent: Int = 0) throws -> ByteBuffer {
    let output = ByteBuffer()
    var stream = z_stream()
    return try withUnsafeMutablePointer(to: &stream) { stream in
      let windowBits = isGzip ? gzipWindowBits : bareWindowBits
      var status = inflateInit2_(stream, windowBits, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
      defer { inflateEnd(stream) }
      stream.pointee.next_in = packed.base
      stream.pointee.avail_in = UInt32(packed.count)
      while status == Z_OK {
        try output.appendFilling(atLeast: smallestPiece) { start, room in
          let room = min(room, largestPiece)
          stream.pointee.next_out = start
          stream.pointee.avail_out = UInt32(room)
          status = CZlib.inflate(stream, Z_NO_FLUSH)
          return room - Int(stream.pointee.avail_out)
        }
        try Limit.inputSize.check(spent + output.count)
        let rest = packed.slice(packed.count - Int(stream.pointee.avail_in))
        if status == Z_STREAM_END, isGzip, rest.contains(where: { $0 != 0 }) { status = inflateReset(stream) }
      }
      if status == Z_BUF_ERROR { throw DirectoryError.cutOff(inside: "compressed data", line: nil) }
      guard status == Z_STREAM_END else { throw damaged }
      return output
    }
  }

  static func checksum(_ bytes: Bytes) -> UInt32 { UInt32(crc32_z(0, bytes.base, bytes.count)) }

  static var damaged: DirectoryError {
    DirectoryError(.malformed, "the compressed data is damaged", remedy: "Export or download the file again.")
  }
}
