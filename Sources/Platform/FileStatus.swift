import Libc

/// What the file system says of a file. Two readings differ if the file changed between them.
package struct FileStatus: Equatable, Sendable {
  package let size: Int
  let mode: mode_t
  let owner: uid_t
  let group: gid_t
  private let device: dev_t
  private let inode: ino_t
  private let modified: [Int]

  init(_ info: stat) {
    size = Int(info.st_size)
    mode = info.st_mode
    owner = info.st_uid
    group = info.st_gid
    device = info.st_dev
    inode = info.st_ino
    #if canImport(Glibc)
      modified = [info.st_mtim.tv_sec, info.st_mtim.tv_nsec]
    #else
      modified = [info.st_mtimespec.tv_sec, info.st_mtimespec.tv_nsec]
    #endif
  }

  /// The status of the file that the path leads to, through any links, or nil if there is none.
  package init?(path: String) {
    var info = stat()
    guard stat(FileName.bytes(of: path), &info) == 0 else { return nil }
    self.init(info)
  }

  package var isFolder: Bool { mode & S_IFMT == S_IFDIR }
  package var isRegular: Bool { mode & S_IFMT == S_IFREG }

  /// Whether both describe one file, under whatever names.
  package func isSameFile(as other: FileStatus) -> Bool { device == other.device && inode == other.inode }
}

/// The names in a folder, in no order.
package func entries(ofFolder path: String) throws(SystemFailure) -> [String] {
  guard let folder = opendir(FileName.bytes(of: path)) else { throw .last }
  defer { closedir(folder) }
  var names: [String] = []
  while let entry = readdir(folder) {
    let name = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
    names.append(FileName.text(of: name.assumingMemoryBound(to: CChar.self)))
  }
  return names
}
