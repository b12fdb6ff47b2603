/// Takes little-endian fields from the front of a record of an Office file. One that is not there is damage.
struct BinaryFields {
  private(set) var rest: Bytes
  /// The records that continue this one.
  private var later: ArraySlice<Bytes>

  init(_ bytes: Bytes, continuedBy later: [Bytes] = []) {
    rest = bytes
    self.later = later[...]
  }

  var isAtEnd: Bool { rest.isEmpty && later.isEmpty }

  /// Bytes that lie in one record.
  mutating func bytes(_ count: Int) throws -> Bytes {
    if rest.isEmpty, count > 0, let next = later.popFirst() { rest = next }
    guard count <= rest.count else { throw CompoundFile.damaged }
    defer { rest = rest.slice(count) }
    return rest.head(count)
  }

  /// A number of up to four bytes.
  mutating func number(_ size: Int) throws -> Int { try bytes(size).reversed().reduce(0) { $0 << 8 | Int($1) } }

  mutating func double() throws -> Double {
    Double(bitPattern: try bytes(8).raw.loadUnaligned(as: UInt64.self).littleEndian)
  }

  mutating func skip(_ count: Int) throws {
    var left = count
    while left > rest.count, let next = later.popFirst() {
      left -= rest.count
      rest = next
    }
    _ = try bytes(left)
  }

  /// Text as Excel 97 stores it after its length: flags, characters of one byte or two, and then formatting and reading
  /// aids. Where the characters run on into the next record, they have a width of their own.
  mutating func unicodeText(length: Int) throws -> String {
    if length == 0, isAtEnd { return "" }
    var flags = try number(1)
    let formattingSize = flags & Self.hasFormatting != 0 ? try number(2) * 4 : 0
    let readingAidSize = flags & Self.hasReadingAid != 0 ? try number(4) : 0
    var units: [UInt16] = []
    while units.count < length {
      if rest.isEmpty { flags = try number(1) }
      units.append(UInt16(try number(flags & Self.isWide != 0 ? 2 : 1)))
    }
    try skip(formattingSize + readingAidSize)
    return String(decoding: units, as: UTF16.self)
  }

  private static let isWide = 1
  private static let hasReadingAid = 4
  private static let hasFormatting = 8
}
