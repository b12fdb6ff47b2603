#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension File {
  /// Makes those of a file's folders that are missing.
  package static func makeFolders(above path: String) throws(SystemFailure) {
    for slash in path.indices.dropFirst() where path[slash] == "/" {
      let folder = String(path[..<slash])
      if FileStatus(path: folder) == nil { try checked { mkdir(folder, 0o777) } }
    }
  }

  /// Has `fill` write a temporary file beside `path`, then renames it, so that a failure leaves the old file whole.
  ///
  /// A file that is replaced keeps its permissions, and a link keeps pointing at it. A device or pipe is written in place.
  package static func replace(_ path: String, fill: (File) throws -> Void) throws {
    let existing = FileStatus(path: path)
    if let existing, !existing.isRegular {
      let file = File(descriptor: try checked { open(path, O_WRONLY | O_CLOEXEC) })
      defer { file.close() }
      return try fill(file)
    }
    let resolved = realpath(path, nil)
    defer { free(resolved) }
    let target = resolved.map { String(cString: $0) } ?? path
    if existing != nil { try checked { access(target, W_OK) } }

    let folder = target.lastIndex(of: "/").map { String(target[...$0]) } ?? ""
    let temporary = "\(folder).orgdir-\(String(UInt64.random(in: 0 ... .max), radix: 36)).tmp"
    let mode = existing == nil ? 0o666 as mode_t : 0o600
    let file = File(descriptor: try checked { open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode) })
    defer { file.close() }
    do {
      try fill(file)
      if let existing { try checked { fchmod(file.descriptor, existing.mode & 0o777) } }
      try checked { fsync(file.descriptor) }
      try checked { rename(temporary, target) }
    } catch {
      unlink(temporary)
      throw error
    }
  }
}
