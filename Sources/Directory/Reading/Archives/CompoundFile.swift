import Platform

/// The streams at the top of a compound file (MS-CFB), through libgsf, which is loaded on first use.
final class CompoundFile {
  private typealias Object = OpaquePointer
  private typealias LogHandler = @convention(c) () -> Void

  /// Keeps the bytes that libgsf borrows.
  private let file: ByteBuffer
  private let root: Object
  private let child: @convention(c) (Object, UnsafePointer<CChar>) -> Object?
  private let size: @convention(c) (Object) -> Int64
  private let read: @convention(c) (Object, Int, UnsafeMutableRawPointer) -> UnsafeRawPointer?
  private let release: @convention(c) (Object) -> Void

  private static let library = try? load()

  private static func load() throws -> SharedLibrary {
    let find = try SharedLibrary("libgsf-1.so.114", "libgsf-1.114.dylib")
    let registerTypes: @convention(c) () -> Void = try find("gsf_init")
    let setHandler: @convention(c) (UnsafePointer<CChar>, Int32, LogHandler, Object?) -> UInt32 = try find(
      "g_log_set_handler")
    // Left to first use, two threads could both do this.
    registerTypes()
    // It would print warnings of its own about a damaged file.
    let allLevels: Int32 = -1
    for domain in ["libgsf", "libgsf:msole"] { _ = setHandler(domain, allLevels, {}, nil) }
    return find
  }

  init(_ file: ByteBuffer) throws {
    guard let find = Self.library else { throw DirectoryError.needs(library: "libgsf-1-114", for: "this workbook") }
    let wrap: @convention(c) (UnsafeRawPointer, Int64, Int32) -> Object = try find("gsf_input_memory_new")
    let open: @convention(c) (Object, Object?) -> Object? = try find("gsf_infile_msole_new")
    child = try find("gsf_infile_child_by_name")
    size = try find("gsf_input_size")
    read = try find("gsf_input_read")
    release = try find("g_object_unref")
    self.file = file
    let input = wrap(file.bytes.base, Int64(file.count), 0)
    let root = open(input, nil)
    release(input)
    guard let root else { throw Self.damaged }
    self.root = root
  }

  deinit { release(root) }

  /// The contents of a stream, or nil if there is none of that name.
  func contents(of name: String) throws -> ByteBuffer? {
    guard let stream = child(root, name) else { return nil }
    defer { release(stream) }
    let count = Int(size(stream))
    guard (0...file.count).contains(count) else { throw Self.damaged }
    let contents = ByteBuffer()
    try contents.appendFilling(atLeast: count) { start, _ in
      guard read(stream, count, start) != nil else { throw Self.damaged }
      return count
    }
    return contents
  }

  /// The records of an `.xls`. Excel 5 and 95 have another name for them.
  func workbook() throws -> ByteBuffer {
    for name in ["Workbook", "WORKBOOK", "workbook", "Book", "BOOK"] {
      if let records = try contents(of: name) { return records }
    }
    // libgsf does not tell a stream that is cut off from one that is not there.
    let isNamed = file.bytes.find(Bytes("W\0o\0r\0k\0b\0o\0o\0k\0\0\0")) != nil
    throw isNamed ? Self.damaged : ForeignFormat.otherOfficeFile
  }

  static var damaged: DirectoryError {
    DirectoryError(.malformed, "the workbook is damaged or cut off", remedy: "Export or download the file again.")
  }
}

extension DirectoryError {
  static func needs(library package: String, for what: String) -> DirectoryError {
    DirectoryError(
      .unreadable, "\(what) is read with a library that is not installed",
      remedy: "Install it: sudo apt-get install \(package)")
  }
}
