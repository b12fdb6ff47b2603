import CArchive

/// Writes a zip archive through libarchive. No entry has a date, so equal content gives equal bytes.
package final class ZipWriter {
  private let output: Output
  private let writer = archive_write_new()

  /// More entries than this need zip64, which older programs cannot open.
  private static let mostPlainEntries = 65_535
  private static let readableFile: mode_t = 0o100644

  package init(to output: Output, mostEntries: Int) {
    self.output = output
    archive_write_set_format_zip(writer)
    archive_write_set_options(writer, "compression-level=3")
    if mostEntries < Self.mostPlainEntries { archive_write_set_options(writer, "!zip64") }
    archive_write_set_bytes_per_block(writer, 0)
    let take: @convention(c) (OpaquePointer?, UnsafeMutableRawPointer?, UnsafeRawPointer?, Int) -> Int = {
      _, buffer, start, count in
      let piece = Bytes(UnsafeRawBufferPointer(start: start, count: count))
      buffer.map { Unmanaged<ByteBuffer>.fromOpaque($0).takeUnretainedValue() }?.append(piece)
      return count
    }
    archive_write_open(writer, Unmanaged.passUnretained(output.buffer).toOpaque(), nil, take, nil)
  }

  deinit {
    // An archive that was given up must not get the ending of a whole one.
    archive_write_fail(writer)
    archive_write_free(writer)
  }

  /// Adds an entry with whatever `fill` writes.
  package func add(_ name: String, fill: (Output) throws -> Void) throws {
    let entry = archive_entry_new()
    defer { archive_entry_free(entry) }
    archive_entry_set_pathname(entry, name)
    archive_entry_set_mode(entry, Self.readableFile)
    try check(archive_write_header(writer, entry) == ARCHIVE_OK)
    var size = Int(archive_filter_bytes(writer, 0))
    func pack(_ piece: UnsafeRawBufferPointer) throws {
      size += piece.count
      guard size < UInt32.max else {
        throw DirectoryError(
          .limit, "this is past the limit on the size of a workbook or a deck (4 GiB unpacked)",
          remedy: "Export fewer rows or fields, or use CSV.")
      }
      try check(archive_write_data(writer, piece.baseAddress, piece.count) == piece.count)
    }
    try Output.send(to: pack, fill)
  }

  package func finish() throws { try check(archive_write_close(writer) == ARCHIVE_OK) }

  private func check(_ isDone: Bool) throws {
    guard isDone else {
      throw DirectoryError(.limit, "there is no memory to pack the file", remedy: "Free some memory.")
    }
  }
}
