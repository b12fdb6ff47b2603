/// Reads LDIF (RFC 2849), with what `ldapsearch` and `ldifde` add to it, into one table with a row for each entry.
struct LDIFReader {
  private let file: FrozenText.Block
  private let text: Bytes
  private let new: ValueCollector
  private var builder: TableBuilder
  private var position = 0
  private var line = 0
  private var entry: RowReference?
  /// The entry's values in a named language, as `cn;lang-en`, which go after its plain ones.
  private var translations: [(key: TableBuilder.Key, value: Extent)] = []
  private let unfolded = ByteBuffer()
  private let decoded = ByteBuffer()
  private let lowered = ByteBuffer()
  /// Attribute names ignore case, so each is used as it was first spelled.
  private var names = TextSet()
  private var keys: [TableBuilder.Key] = []
  /// Attributes that held binary data, or pointed at a file.
  private(set) var binaryFields: Set<String> = []
  private(set) var results = SearchResults()

  init(_ file: FrozenText.Block, builder: TableBuilder, new: ValueCollector) {
    self.file = file
    self.builder = builder
    self.new = new
    text = file.bytes.withoutByteOrderMark
  }

  /// Whether the first line that is not a comment starts as only LDIF does.
  static func recognises(_ text: Bytes) -> Bool {
    let longestComments = 1 << 20
    var rest = text.head(longestComments)
    while let first = rest.first, first.is("#") || first == .space || first == .lineFeed || first == .carriageReturn {
      rest = rest.slice(min(rest.count, rest.endOfLine() + 1))
    }
    guard !rest.isEmpty else { return false }
    let start = rest.head(rest.endOfLine()).head(12).string.lowercased().filter { $0 != " " }
    // YAML may open with a version too.
    let isVersion = start == "version:1" && rest.firstLines(.max).contains { $0.head(3).equals(ignoringCase: "dn:") }
    return start.hasPrefix("dn:") || isVersion || text.hasPrefix("# extended LDIF")
  }

  mutating func read() throws -> [Table] {
    while position < text.count {
      let firstLine = line + 1
      let (content, isCopy) = try logicalLine()
      if content.trimmed.isEmpty {
        try endEntry()
      } else if content[0].is("#") {
        results.read(comment: content, line: firstLine)
      } else if entry != nil || !content.hasPrefix(Self.pagingPrompt) {
        try read(content, isCopy: isCopy, line: firstLine)
      }
    }
    try endEntry()
    return builder.finish()
  }

  /// What `ldapsearch` prints between pages unless it is told `noprompt`.
  private static var pagingPrompt: StaticString { "Press [size] Enter" }

  private mutating func physicalLine() -> Bytes {
    let start = position
    let end = text.endOfLine(from: start)
    position = min(text.count, end + (text.slice(end).hasPrefix("\r\n") ? 2 : 1))
    line += 1
    return text.slice(start, end)
  }

  /// A line with the lines that continue it.
  private mutating func logicalLine() throws -> (content: Bytes, isCopy: Bool) {
    let first = physicalLine()
    guard !first.isEmpty, position < text.count, text[position] == .space else { return (first, false) }
    unfolded.truncate()
    unfolded.append(first)
    while position < text.count, text[position] == .space {
      unfolded.append(physicalLine().slice(1))
      try Limit.fieldSize.check(unfolded.count, line: line)
    }
    return (unfolded.bytes, true)
  }

  /// Reads `name: value`.
  private mutating func read(_ content: Bytes, isCopy: Bool, line: Int) throws {
    let colon = content.skip(to: UInt8(ascii: ":"))
    guard colon < content.count else {
      throw DirectoryError(
        .malformed, "this line is not `attribute: value`, or the file is cut off",
        remedy: "Start a line that continues the one above with a space.", line: line)
    }
    let name = content.slice(0, colon).trimmed
    let rest = content.slice(colon + 1)
    if name.equals(ignoringCase: "dn") {
      try endEntry()
      let key = try builder.key(.empty, in: .nowhere, line: line)
      entry = try builder.open(key, in: .nowhere, line: line, isList: true)
    }
    guard let entry else {
      if results.read(name, value: rest.trimmed, line: line) { return }
      throw DirectoryError(
        .malformed, "an entry starts here without a `dn:` line",
        remedy: "Remove the blank line above it, or add the entry's dn.", line: line)
    }
    if name.equals(ignoringCase: "changetype") {
      if rest.trimmed.equals(ignoringCase: "add") { return }
      throw DirectoryError(
        .unsupported, "this LDIF holds changes to a directory, not its entries",
        remedy: "Export the entries with ldapsearch, slapcat or ldifde.", line: line)
    }
    if EmbeddedPhoto.isAttribute(name), rest.hasPrefix(":"), EmbeddedPhoto.startsWithImage(rest.slice(1).trimmed) {
      let digits = rest.slice(1).trimmed
      return try put(isCopy ? try new.add(digits) : file.extent(of: digits), named: name, in: entry, line: line)
    }
    let value = try value(afterColon: rest, isCopy: isCopy, line: line)
    if value == nil {
      binaryFields.insert(name.string)
      if !name.equals(ignoringCase: "dn") { return }
    }
    try put(value ?? .empty, named: name, in: entry, line: line)
  }

  /// The value of `: text` or `:: base64`. It is nil for binary data, and for `:< url`.
  private func value(afterColon rest: Bytes, isCopy: Bool, line: Int) throws -> Extent? {
    if rest.first?.is("<") == true { return nil }
    guard rest.first?.is(":") == true else { return isCopy ? try new.add(rest) : file.extent(of: rest.trimmed) }
    decoded.truncate()
    guard try Base64.decode(rest.slice(1), into: decoded) else {
      throw DirectoryError(
        .malformed, "the value after `::` is not base64", remedy: "Write plain text after a single colon.", line: line)
    }
    let isBinary = decoded.bytes.contains { $0 < .space && !$0.isSpace } || UTF8Survey(decoded.bytes).invalid > 0
    return isBinary ? nil : try new.add(decoded.bytes)
  }

  private mutating func put(_ value: Extent, named name: Bytes, in entry: RowReference, line: Int) throws {
    let options = name.slice(name.skip(to: UInt8(ascii: ";")))
    let isTranslation = options.head(6).equals(ignoringCase: ";lang-")
    let attribute = isTranslation ? name.head(name.count - options.count) : name
    lowered.truncate()
    Folding.lowercase(attribute, into: lowered)
    let (number, isNew) = names.insert(lowered.bytes)
    if isNew { keys.append(try builder.key(attribute, in: entry, line: line)) }
    if isTranslation { return translations.append((keys[number], value)) }
    try builder.put(value, key: keys[number], in: entry, line: line)
  }

  private mutating func endEntry() throws {
    guard let entry else { return }
    for (key, value) in translations { try builder.put(value, key: key, in: entry, line: line) }
    translations.removeAll(keepingCapacity: true)
    self.entry = nil
  }
}
