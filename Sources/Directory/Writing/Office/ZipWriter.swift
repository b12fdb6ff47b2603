import CMinizip

/// Writes a zip archive through minizip. Every entry has the same date, so equal content gives equal bytes.
final class ZipWriter {
  private let output: Output
  /// minizip goes back to fill in each entry's sizes, so the archive is made in memory.
  private let file = MemoryFile()
  private var handle: zipFile?

  /// Midnight on 1 January 1980, the first moment that the format can hold.
  private static let date: uLong = 0x0021_0000
  private static let compressionLevel: Int32 = 3

  init(to output: Output) {
    self.output = output
    var functions = file.functions
    handle = zipOpen2_64("", APPEND_STATUS_CREATE, nil, &functions)
  }

  deinit { zipClose(handle, nil) }

  /// Adds an entry with whatever `fill` writes.
  func add(_ name: String, fill: (Output) throws -> Void) throws {
    var details = zip_fileinfo()
    details.dosDate = Self.date
    try check(zipOpenNewFileInZip(handle, name, &details, nil, 0, nil, 0, nil, Z_DEFLATED, Self.compressionLevel))
    var size = file.contents.count
    func pack(_ piece: UnsafeRawBufferPointer) throws {
      size += piece.count
      guard size < UInt32.max else {
        throw DirectoryError(
          .limit, "this is past the limit on the size of a workbook or a deck (4 GiB unpacked)",
          remedy: "Export fewer rows or fields, or use CSV.")
      }
      try check(zipWriteInFileInZip(handle, piece.baseAddress, UInt32(piece.count)))
    }
    try Output.send(to: pack, fill)
    try check(zipCloseFileInZip(handle))
  }

  func finish() throws {
    let status = zipClose(handle, nil)
    handle = nil
    try check(status)
    output.buffer.append(file.contents.bytes)
  }

  private func check(_ status: Int32) throws {
    guard status == ZIP_OK else {
      throw DirectoryError(.limit, "there is no memory to pack the file", remedy: "Free some memory.")
    }
  }
}
