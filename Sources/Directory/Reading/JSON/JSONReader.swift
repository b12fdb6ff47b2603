/// Reads JSON, JSON Lines and joined JSON documents into tables, without recursion.
///
/// An object is a record. The plain values of an array are repeated values of its key, and an array inside an array is
/// a row of numbered cells.
struct JSONReader {
  struct Frame {
    enum Kind { case top, object, array, row }
    var kind: Kind
    /// The record that values here belong to.
    var record: RowReference
    /// The key that values here go under. Each value of an object or a row has its own.
    var key: TableBuilder.Key
    var line: Int
    var count = 0
  }

  var scanner: JSONScanner
  var builder: TableBuilder
  let file: FrozenText.Block
  let new: ValueCollector
  var frame: Frame
  var outer: [Frame] = []
  /// The greatest depth so far.
  private(set) var deepest = 0
  private lazy var isOneFlatList = Self.containerCount(in: scanner.text) == 1
  /// Whether this reader started inside a list, at a guess, and is to stop at the end of that list.
  var isRun = false
  /// How each member of the last object began, by its place in that object.
  var heads: [MemberHead] = []
  /// How many more objects end before the next is tried for being like its neighbour.
  var objectsToRest = 0

  init(_ file: FrozenText.Block, builder: consuming TableBuilder, new: ValueCollector) throws {
    frame = Frame(kind: .top, record: .nowhere, key: try builder.key(.empty, in: .nowhere, line: 1), line: 1)
    self.file = file
    self.builder = builder
    self.new = new
    scanner = JSONScanner(file.bytes.withoutByteOrderMark)
    scanner.position = Self.assignmentLength(in: scanner.text) ?? 0
  }

  mutating func read() throws -> [Table] {
    try advance(to: .max)
    guard frame.kind == .top else { throw cutOff }
    return builder.finish()
  }

  /// Reads on until the next value would start at or after `end`.
  mutating func advance(to end: Int) throws {
    while let byte = try scanner.peek(), scanner.position < end {
      // A run takes objects alone: anything else belongs to a record that only the main reader knows.
      if isRun, outer.isEmpty, !byte.is("{") { return }
      if byte.is("}") || byte.is("]") {
        try close(byte)
      } else if frame.kind == .top, byte.is(",") || byte.is(";") || byte == Self.recordSeparator {
        scanner.position += 1
      } else if try frame.kind != .object || !readPlainMembers(before: end) {
        if frame.kind == .object { try readKey(byte) }
        if frame.kind == .row { try numberCell() }
        try readValue()
      }
    }
  }

  private var cutOff: DirectoryError {
    .cutOff(
      inside: "the \(frame.kind == .object ? "object" : "list") that starts on line \(frame.line)", line: scanner.line)
  }

  @inline(__always)
  private mutating func readKey(_ byte: UInt8) throws {
    let isQuoted = byte == .quote || byte.is("'")
    let name = isQuoted ? try scanner.string().value : scanner.word()
    guard isQuoted || !name.isEmpty else {
      throw scanner.fault("a key is missing here", "Write each field as \"key\": value.")
    }
    frame.key = try builder.key(name, in: frame.record, line: scanner.line)
    guard let colon = try scanner.peek() else { throw cutOff }
    guard colon.is(":") else {
      throw scanner.fault("a colon is missing after a key", "Write each field as \"key\": value.")
    }
    scanner.position &+= 1
  }

  private mutating func numberCell() throws {
    frame.count += 1
    frame.key = try String(frame.count).withBytes { try builder.key($0, in: frame.record, line: scanner.line) }
  }

  @inline(__always)
  private mutating func readValue() throws {
    guard let byte = try scanner.peek() else { throw cutOff }
    if byte.is("{") || byte.is("[") { return try open(byte) }
    let value: Extent
    if byte == .quote || byte.is("'") {
      let (text, isCopy) = try scanner.string()
      value = isCopy ? try new.add(text) : file.extent(of: text.trimmed)
    } else {
      value = try constant()
    }
    guard frame.kind != .top else {
      throw scanner.fault("there is text here outside any object or list", "Remove it, or export the file again.")
    }
    if frame.record == .nowhere {
      try addRecord(of: value)
    } else {
      try builder.put(value, key: frame.key, in: frame.record, line: scanner.line)
    }
    try passComma()
  }

  /// The lists and objects that open outside strings.
  private static func containerCount(in text: Bytes) -> Int {
    var isInString = false
    var isEscaped = false
    return text.count { byte in
      if byte == .quote, !isEscaped { isInString.toggle() }
      isEscaped = byte == .backslash && !isEscaped
      return !isInString && (byte.is("[") || byte.is("{"))
    }
  }

  /// In a file that is one list of names, each is a record.
  private mutating func addRecord(of value: Extent) throws {
    guard !value.isEmpty, isOneFlatList else { return }
    let record = try builder.open(frame.key, in: .nowhere, line: scanner.line, isList: true, isGrid: false)
    let key = try Table.textColumn.withBytes { try builder.key($0, in: record, line: scanner.line) }
    try builder.put(value, key: key, in: record, line: scanner.line)
  }

  private mutating func constant() throws -> Extent {
    let word = scanner.word()
    if word == "null" || word == "None" || word == "NaN" || word == "undefined" { return .empty }
    let isFlag = word.equals(ignoringCase: "true") || word.equals(ignoringCase: "false")
    if isFlag || word.wholeNumber != nil || Double(word.string) != nil || frame.kind == .top {
      return file.extent(of: word)
    }
    if scanner.position == scanner.text.count { throw cutOff }
    throw scanner.fault(
      word.isEmpty ? "a value is missing here" : "a value here is neither a number nor in quotes",
      "Put text in double quotes, and write null for no value.")
  }

  @inline(__always)
  private mutating func open(_ bracket: UInt8) throws {
    try Limit.syntaxDepth.check(outer.count &+ 1, line: scanner.line)
    outer.append(frame)
    deepest = max(deepest, outer.count)
    let isInArray = frame.kind == .array
    let listKind: Frame.Kind = isInArray ? .row : .array
    frame.kind = bracket.is("{") ? .object : listKind
    scanner.position &+= 1
    frame.line = scanner.line
    frame.count = 0
    // A list of lists of objects, as joined pages make, is one list.
    if frame.kind == .row, try scanner.peek()?.is("{") == true { frame.kind = .array }
    guard frame.kind != .array else { return }
    frame.record = try builder.open(
      frame.key, in: frame.record, line: frame.line, isList: isInArray, isGrid: frame.kind == .row)
  }

  @inline(__always)
  private mutating func close(_ bracket: UInt8) throws {
    guard bracket.is("}") == (frame.kind == .object), let above = outer.popLast() else {
      throw scanner.fault(
        frame.kind == .top
          ? "a bracket here closes nothing" : "this bracket does not match the one on line \(frame.line)",
        "Check that every { has its } and every [ its ].")
    }
    frame = above
    scanner.position &+= 1
    try passComma()
  }

  @inline(__always)
  private mutating func passComma() throws {
    guard frame.kind != .top, let byte = try scanner.peek(), !byte.is("}"), !byte.is("]") else { return }
    guard byte.is(",") else {
      throw scanner.fault(
        "a comma is missing before this", "Put a comma between values, and write a quote inside text as \\\".")
    }
    scanner.position &+= 1
  }
}
