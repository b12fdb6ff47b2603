import CMinizip

/// Bytes in memory that minizip writes as if they were a file.
final class MemoryFile {
  let contents = ByteBuffer()
  private var position = 0

  /// What minizip calls. It does not keep the file alive.
  var functions: zlib_filefunc64_def {
    var functions = zlib_filefunc64_def()
    functions.opaque = Unmanaged.passUnretained(self).toOpaque()
    functions.zopen64_file = { file, _, _ in file }
    functions.zclose_file = { _, _ in 0 }
    functions.zerror_file = { _, _ in 0 }
    functions.ztell64_file = { file, _ in ZPOS64_T(MemoryFile.at(file).position) }
    functions.zseek64_file = { file, _, offset, origin in MemoryFile.at(file).seek(offset, from: origin) ? 0 : -1 }
    functions.zwrite_file = { file, _, source, count in
      MemoryFile.at(file).write(Bytes(UnsafeRawBufferPointer(start: source, count: Int(count))))
      return count
    }
    return functions
  }

  private static func at(_ pointer: UnsafeMutableRawPointer?) -> MemoryFile {
    guard let pointer else { preconditionFailure("minizip lost its file") }
    return Unmanaged<MemoryFile>.fromOpaque(pointer).takeUnretainedValue()
  }

  private func seek(_ offset: ZPOS64_T, from origin: Int32) -> Bool {
    let start =
      switch origin {
      case ZLIB_FILEFUNC_SEEK_SET: 0
      case ZLIB_FILEFUNC_SEEK_CUR: position
      default: contents.count
      }
    guard offset <= contents.count - start else { return false }
    position = start + Int(offset)
    return true
  }

  private func write(_ bytes: Bytes) {
    let overlap = bytes.head(contents.count - position)
    contents.overwrite(at: position, with: overlap)
    contents.append(bytes.slice(overlap.count))
    position += bytes.count
  }
}
