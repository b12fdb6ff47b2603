/// The entries of a zip file, zip64 included. Every offset in it is checked before use.
struct ZipArchive {
  private struct Entry {
    var flags, method, checksum, packedSize, size, headerOffset: Int
  }

  private let bytes: Bytes
  /// By name in lower case: writers disagree with their own references about it.
  private var entries: [String: Entry] = [:]
  private var unpackedSize = 0

  init(_ bytes: Bytes) throws {
    self.bytes = bytes
    let candidates = stride(from: bytes.count - 22, through: max(0, bytes.count - 22 - 0xFFFF), by: -1)
    guard let end = candidates.first(where: { bytes.slice($0).hasPrefix("PK\u{5}\u{6}") }) else {
      throw DirectoryError.cutOff(inside: "the workbook or zip archive", line: nil)
    }
    var position = try number(end + 16, 4)
    if end >= 20, bytes.slice(end - 20).hasPrefix("PK\u{6}\u{7}") {
      position = try number(try number(end - 12, 8) + 48, 8)
    }
    while try number(position, 4) == 0x0201_4B50 { position = try readEntry(at: position) }
  }

  /// A little-endian number. One too large to be a size or an offset is damage.
  private func number(_ offset: Int, _ length: Int) throws -> Int {
    let value = try part(offset, length).reversed().reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
    guard value < 1 << 60 else { throw Inflater.damaged }
    return Int(value)
  }

  private func part(_ offset: Int, _ length: Int) throws -> Bytes {
    guard offset + length <= bytes.count else { throw Inflater.damaged }
    return bytes.slice(offset, offset + length)
  }

  /// Reads one record of the central directory, and returns where the next starts.
  private mutating func readEntry(at start: Int) throws -> Int {
    var entry = try Entry(
      flags: number(start + 8, 2), method: number(start + 10, 2), checksum: number(start + 16, 4),
      packedSize: number(start + 20, 4), size: number(start + 24, 4), headerOffset: number(start + 42, 4))
    let name = try part(start + 46, number(start + 28, 2))
    var extra = start + 46 + name.count
    let extraEnd = try extra + number(start + 30, 2)
    while extra + 4 <= extraEnd {
      if try number(extra, 2) == 1 {
        var position = extra + 4
        for field in [\Entry.size, \.packedSize, \.headerOffset] where entry[keyPath: field] == 0xFFFF_FFFF {
          entry[keyPath: field] = try number(position, 8)
          position += 8
        }
      }
      extra += try 4 + number(extra + 2, 2)
    }
    entries[String(name.string.lowercased().map { $0 == "\\" ? "/" : $0 })] = entry
    return try extraEnd + number(start + 32, 2)
  }

  func contains(_ name: String) -> Bool { entries[name.lowercased()] != nil }

  /// The unpacked contents of an entry, or nil if there is none of that name.
  mutating func contents(of name: String) throws -> ByteBuffer? {
    guard let entry = entries[name.lowercased()] else { return nil }
    guard entry.flags & 1 == 0, entry.method == 0 || entry.method == 8 else {
      throw DirectoryError(
        .unsupported, "the workbook is encrypted, or packed in an unusual way",
        remedy: "Open it and save a copy as .xlsx or CSV, without a password.")
    }
    try Limit.inputSize.check(unpackedSize + entry.size)
    let header = entry.headerOffset
    let packed = try part(header + 30 + number(header + 26, 2) + number(header + 28, 2), entry.packedSize)
    let contents = entry.method == 0 ? ByteBuffer() : try Inflater.inflate(packed, isGzip: false, spent: unpackedSize)
    if entry.method == 0 { contents.append(packed) }
    guard contents.count == entry.size, Inflater.checksum(contents.bytes) == entry.checksum else {
      throw Inflater.damaged
    }
    unpackedSize += contents.count
    return contents
  }
}
