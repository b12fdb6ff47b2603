import Libc

extension File {
  private static let mostLinks = 40

  /// Makes those of a file's folders that are missing.
  package static func makeFolders(above path: String) throws(SystemFailure) {
    for slash in path.indices.dropFirst() where path[slash] == "/" {
      let folder = String(path[..<slash])
      if FileStatus(path: folder) == nil { try checked { mkdir(FileName.bytes(of: folder), 0o777) } }
    }
  }

  /// The path without the folders that it would make only to leave them again: `a.csv` for `new/../a.csv`.
  package static func withoutDetours(_ path: String) -> String {
    var parts: [Substring] = []
    for part in path.split(separator: "/", omittingEmptySubsequences: false) {
      let isInNewFolder = !parts.isEmpty && FileStatus(path: parts.joined(separator: "/") + "/") == nil
      if isInNewFolder, part == ".." {
        parts.removeLast()
      } else if !isInNewFolder || (part != "." && !part.isEmpty) {
        parts.append(part)
      }
    }
    return parts.joined(separator: "/")
  }

  /// Has `fill` write a temporary file beside `path`, then renames it, so that a failure leaves the old file whole.
  ///
  /// A new file is no more readable than any of `sources`. One that is replaced keeps its owner and permissions, and a
  /// link is written through. A device, a pipe or an open descriptor is written in place.
  package static func replace(_ path: String, madeFrom sources: [FileStatus], fill: (File) throws -> Void) throws {
    var target = path
    for _ in 0..<mostLinks {
      if let descriptor = descriptor(named: target) { return try fill(File(descriptor: descriptor)) }
      guard let next = destination(ofLink: target) else { break }
      target = next
    }
    let name = FileName.bytes(of: target)
    let existing = FileStatus(path: target)
    if existing?.isRegular == false || destination(ofLink: target) != nil {
      let file = File(descriptor: try checked { open(name, O_WRONLY | O_CLOEXEC) })
      defer { file.close() }
      return try fill(file)
    }
    if existing != nil { try checked { access(name, W_OK) } }

    let temporary = FileName.bytes(
      of: "\(folder(of: target)).orgdir-\(String(UInt64.random(in: 0 ... .max), radix: 36)).tmp")
    try Process.removing(temporary) {
      let file = File(descriptor: try checked { open(temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600) })
      defer { file.close() }
      try fill(file)
      // Only root can give a file away, so anyone else copies into it.
      if let existing, fchown(file.descriptor, existing.owner, existing.group) != 0 { return try file.copy(over: name) }
      try checked { fsync(file.descriptor) }
      // Some file systems have no permissions, and refuse.
      fchmod(file.descriptor, existing.map { $0.mode & 0o777 } ?? file.permissions(madeFrom: sources))
      try checked { rename(temporary, name) }
    }
  }

  /// The usual permissions of a new file, less those of anyone who cannot read one of the sources.
  private func permissions(madeFrom sources: [FileStatus]) -> mode_t {
    var mode = 0o666 & ~Self.creationMask
    for source in sources where source.isRegular || source.isFolder {
      let groupReads = source.mode & S_IRGRP != 0
      let othersRead = source.mode & S_IROTH != 0
      // The members of another group may be in the source's group, or among its others.
      let isSameGroup = source.group == status?.group
      if !groupReads || !(othersRead || isSameGroup) { mode &= ~S_IRWXG }
      if !othersRead || !(groupReads || isSameGroup) { mode &= ~S_IRWXO }
    }
    return mode
  }

  private static let creationMask: mode_t = {
    let mask = umask(0o077)
    umask(mask)
    return mask
  }()

  private static func folder(of path: String) -> String { path.lastIndex(of: "/").map { String(path[...$0]) } ?? "" }

  private static func descriptor(named path: String) -> Int32? {
    if let standard = ["/dev/stdout": 1, "/dev/stderr": 2 as Int32][path] { return standard }
    let folder = folder(of: path)
    return ["/dev/fd/", "/proc/self/fd/"].contains(folder) ? Int32(path.dropFirst(folder.count)) : nil
  }

  private static func destination(ofLink path: String) -> String? {
    var bytes = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
    guard readlink(FileName.bytes(of: path), &bytes, bytes.count - 1) > 0 else { return nil }
    let destination = FileName.text(of: bytes)
    return destination.hasPrefix("/") ? destination : folder(of: path) + destination
  }

  private func copy(over name: [CChar]) throws {
    let other = File(descriptor: try checked { open(name, O_WRONLY | O_TRUNC | O_CLOEXEC) })
    defer { other.close() }
    lseek(descriptor, 0, SEEK_SET)
    let piece = UnsafeMutableRawPointer.allocate(byteCount: 1 << 16, alignment: 1)
    defer { piece.deallocate() }
    while case let count = try read(into: piece, count: 1 << 16), count > 0 {
      try other.write(UnsafeRawBufferPointer(start: piece, count: count))
    }
  }
}
