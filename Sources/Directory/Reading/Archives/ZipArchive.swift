import CArchive
import Platform

/// The entries of a zip file, as workbooks are, through libarchive.
package final class ZipArchive {
  /// Keeps the bytes that libarchive borrows.
  private let file: ByteBuffer
  private var reader: OpaquePointer?
  /// The entries' places in the file, by name in lower case: writers disagree with their own references about it.
  private var places: [String: Int] = [:]
  /// As the file has them.
  package private(set) var names: [String] = []
  /// How many entries the reader has come to. It only goes forward.
  private var passed = 0
  private var unpackedSize = 0

  private static let smallestPiece = 1 << 16

  package init(_ file: ByteBuffer) throws {
    self.file = file
    try rewind()
    while let entry = try nextEntry() {
      let name = archive_entry_pathname_utf8(entry).map { String(cString: $0) } ?? ""
      names.append(name.replacing("\\", with: "/"))
      places[names[passed - 1].lowercased()] = passed - 1
    }
  }

  deinit { archive_read_free(reader) }

  private func rewind() throws {
    archive_read_free(reader)
    reader = archive_read_new()
    passed = 0
    archive_read_support_format_zip_seekable(reader)
    guard archive_read_open_memory(reader, file.bytes.base, file.count) == ARCHIVE_OK else {
      // The list of entries is the last thing in the file.
      throw DirectoryError.cutOff(inside: "the workbook or zip archive", line: nil)
    }
  }

  private func nextEntry() throws -> OpaquePointer? {
    var entry: OpaquePointer?
    let status = archive_read_next_header(reader, &entry)
    if status == ARCHIVE_EOF { return nil }
    guard status >= ARCHIVE_WARN else { throw DirectoryError.damaged("compressed data") }
    passed += 1
    return entry
  }

  package func contains(_ name: String) -> Bool { places[name.lowercased()] != nil }

  /// The unpacked contents of an entry, or nil if there is none of that name.
  package func contents(of name: String) throws -> ByteBuffer? {
    guard let place = places[name.lowercased()] else { return nil }
    if place < passed { try rewind() }
    while passed < place, try nextEntry() != nil {}
    guard let entry = try nextEntry(), archive_entry_is_encrypted(entry) == 0 else { throw Self.encrypted }
    try Limit.inputSize.check(unpackedSize + Int(min(archive_entry_size(entry), .max / 2)))
    let contents = ByteBuffer()
    while try contents.appendFilling(atLeast: Self.smallestPiece, unpack) > 0 {
      try Limit.inputSize.check(unpackedSize + contents.count)
    }
    unpackedSize += contents.count
    return contents
  }

  private func unpack(into start: UnsafeMutablePointer<UInt8>, room: Int) throws -> Int {
    let count = archive_read_data(reader, start, room)
    guard count >= 0 else { throw DirectoryError.damaged("compressed data") }
    return count
  }

  /// Streams an entry that is XML to a handler. An entry that is not there gives it nothing.
  func parse(_ name: String, handler: any XMLHandler) throws {
    try read([name]) { _, contents in try XMLParser.parse(consuming: contents, handler: handler) }
  }

  /// Has `parse` take those of some entries of XML that are there, in order, each with its index and as UTF-8. The next
  /// is unpacked meanwhile.
  func read(_ names: [String], parse: (Int, ByteBuffer) throws -> Void) throws {
    var next = Result { try names.first.flatMap(contents) }
    for (index, name) in names.enumerated() {
      let contents = try next.get()
      func work() throws {
        if let contents { try Self.read(contents, named: name) { try parse(index, $0) } }
      }
      guard index + 1 < names.count else { return try work() }
      try together(work) { next = Result { try self.contents(of: names[index + 1]) } }
    }
  }

  private static func read(_ contents: ByteBuffer, named name: String, parse: (ByteBuffer) throws -> Void) throws {
    do {
      _ = try Encoding(converting: contents, requested: nil)
      try parse(contents)
    } catch let error as DirectoryError where error.code == .malformed {
      throw DirectoryError(
        .malformed, "the workbook's part \(name) is damaged: \(error.cause)",
        remedy: "Open the workbook and save it again.")
    }
  }

  static var encrypted: DirectoryError {
    DirectoryError(
      .unsupported, "the workbook is encrypted in a way that is not read",
      remedy: "Open it and save it as .xlsx, with a password or without.")
  }
}
