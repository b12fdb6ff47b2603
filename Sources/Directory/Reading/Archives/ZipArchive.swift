/// The entries of a zip file, as workbooks are.
package final class ZipArchive {
  /// Keeps the bytes that the directory borrows.
  private let file: ByteBuffer
  private let directory: ZipDirectory
  private var unpackedSize = 0

  /// Whether the bytes start with an entry, or with the end of an empty archive.
  package static func recognises(_ bytes: Bytes) -> Bool {
    bytes.hasPrefix("PK\u{3}\u{4}") || bytes.hasPrefix("PK\u{5}\u{6}")
  }

  init(_ file: ByteBuffer) throws {
    self.file = file
    directory = try ZipDirectory(file.bytes)
  }

  func contains(_ name: String) -> Bool { directory[name] != nil }

  /// The unpacked contents of an entry, or nil if there is none of that name.
  func contents(of name: String) throws -> ByteBuffer? {
    guard let entry = directory[name] else { return nil }
    guard !entry.isEncrypted, entry.isStored || entry.isDeflated else { throw Self.encrypted }
    try Limit.inputSize.check(unpackedSize + entry.size)
    let packed = try directory.packedBytes(of: entry)
    let contents = entry.isStored ? ByteBuffer() : try Inflater.inflate(packed, isGzip: false, spent: unpackedSize)
    if entry.isStored { contents.append(packed) }
    guard contents.count == entry.size, Inflater.checksum(contents.bytes) == entry.checksum else {
      throw Inflater.damaged
    }
    unpackedSize += contents.count
    return contents
  }

  /// Streams an entry that is XML to a handler. An entry that is not there gives it nothing.
  func parse(_ name: String, handler: any XMLHandler) throws {
    guard let contents = try contents(of: name) else { return }
    do {
      _ = try Encoding(converting: contents, requested: nil)
      try XMLParser.parse(consuming: contents, handler: handler)
    } catch let error as DirectoryError where error.code == .malformed {
      throw DirectoryError(
        .malformed, "the workbook's part \(name) is damaged: \(error.cause)",
        remedy: "Open the workbook and save it again.")
    }
  }

  static var encrypted: DirectoryError {
    DirectoryError(
      .unsupported, "the workbook is encrypted, or packed in an unusual way",
      remedy: "Open it and save a copy as .xlsx or CSV, without a password.")
  }
}
