/// Splits the SQL of MySQL, PostgreSQL, SQL Server, Oracle or SQLite into tokens, and passes over comments.
struct SQLScanner {
  let text: Bytes
  /// The token that has been read, and not used yet.
  private(set) var token = SQLToken()
  /// Where that token starts and ends.
  private(set) var start = 0
  private(set) var position = 0
  private var line = 1
  /// Whether something has been met that only MySQL writes, such as a backtick.
  var isMySQL = false
  /// What MySQL's client was told to end statements with, in place of a semicolon.
  var delimiter: Bytes?

  init(_ text: Bytes) { self.text = text }

  /// The first byte after the token that is not a space.
  @inline(__always)
  var nextByte: UInt8 {
    var next = position
    while next < text.count, text[next].isSpace { next &+= 1 }
    return next < text.count ? text[next] : 0
  }

  /// From the end of the token to the end of its line.
  var restOfLine: Bytes { text.slice(position, text.endOfLine(from: position)) }

  /// Passes over what is not to be split, and reads the token after it.
  mutating func resume(at offset: Int) throws {
    pass(to: offset)
    try advance()
  }

  mutating func skipLine() throws { try resume(at: text.endOfLine(from: position)) }

  /// Passes the token if it is this sign.
  @inline(__always)
  mutating func take(_ symbol: Unicode.Scalar) throws -> Bool {
    guard token.is(symbol) else { return false }
    try advance()
    return true
  }

  /// Passes the token if it is this word.
  mutating func take(word: StaticString) throws -> Bool {
    guard token.is(word: word) else { return false }
    try advance()
    return true
  }

  mutating func skip(words: Set<String>) throws { while words.contains(token.keyword) { try advance() } }

  mutating func advance() throws {
    let lineBefore = position == 0 ? 0 : line
    try skipComments()
    start = position
    token = SQLToken(line: line, startsLine: line != lineBefore)
    guard position < text.count else { return }
    let byte = text[position]
    if byte == .apostrophe {
      try readQuoted(.string, closedBy: byte, takesBackslashes: isMySQL)
    } else if byte.isDigit || (byte.is("-") || byte.is(".")) && startsNumber {
      readRun(.number) { Self.isInWord($0) || $0.is(".") }
    } else if byte.is(",") || byte.is("(") || byte.is(")") {
      readSymbol()
    } else {
      try readRarer(byte)
    }
  }

  private mutating func readRarer(_ byte: UInt8) throws {
    let isQuoteNext = position + 1 < text.count && text[position + 1] == .apostrophe
    if let delimiter, text.slice(position).head(delimiter.count) == delimiter {
      token.kind = .symbol
      token.text = Bytes(";")
      position += delimiter.count
    } else if isQuoteNext, "nebx".utf8.contains(byte.lowercased) {
      position += 1
      try readQuoted(.string, closedBy: .apostrophe, takesBackslashes: isMySQL || byte.lowercased.is("e"))
    } else if byte == .quote || byte.is("`") {
      isMySQL = isMySQL || byte.is("`")
      try readQuoted(.name, closedBy: byte, takesBackslashes: isMySQL && byte == .quote)
    } else if byte.is("["), startsBracketedName {
      try readQuoted(.name, closedBy: UInt8(ascii: "]"), takesBackslashes: false)
    } else if byte.is("$"), let tag = dollarTag {
      try readString(between: tag)
    } else if Self.isInWord(byte) {
      readRun(.word) { [delimiter] in Self.isInWord($0) && $0 != delimiter?.first }
    } else {
      readSymbol()
    }
  }

  @inline(__always)
  private static func isInWord(_ byte: UInt8) -> Bool {
    byte.isLetter || byte.isDigit || byte >= 0x80 || byte.is("_") || byte.is("$") || byte.is("@") || byte.is("#")
  }

  private var followsWord: Bool { position > 0 && Self.isInWord(text[position - 1]) }

  private var startsNumber: Bool { position + 1 < text.count && text[position + 1].isDigit && !followsWord }

  /// SQL Server's `[Full Name]`, and not PostgreSQL's `text[]` or `ARRAY['a']`.
  private var startsBracketedName: Bool {
    let end = text.skip(from: position + 1, to: UInt8(ascii: "]"), UInt8(ascii: "["), .lineFeed, .apostrophe)
    return end < text.count && end > position + 1 && text[end].is("]") && !followsWord
  }

  /// PostgreSQL's `$$` or `$body$`.
  private var dollarTag: Bytes? {
    let rest = text.slice(position)
    let length = rest.dropFirst().prefix { $0.isLetter || $0.is("_") }.count + 2
    return length <= rest.count && rest[length - 1].is("$") ? rest.head(length) : nil
  }

  @inline(__always)
  private mutating func readSymbol() {
    token.kind = .symbol
    token.text = text.slice(position, position &+ 1)
    position &+= 1
  }

  @inline(__always)
  private mutating func readRun(_ kind: SQLToken.Kind, while belongs: (UInt8) -> Bool) {
    position &+= 1
    while position < text.count, belongs(text[position]) { position &+= 1 }
    token.kind = kind
    token.text = text.slice(start, position)
  }

  @inline(__always)
  private mutating func readQuoted(_ kind: SQLToken.Kind, closedBy quote: UInt8, takesBackslashes: Bool) throws {
    position &+= 1
    let first = position
    while true {
      position = text.skip(from: min(position, text.count), to: quote, .backslash, .lineFeed, quote)
      guard position < text.count else { throw unclosedQuote }
      let byte = text[position]
      let next = position &+ 1 < text.count ? text[position &+ 1] : 0
      if byte == quote, next != quote { break }
      let isEscape = byte == quote || (byte == .backslash && (takesBackslashes || isApostropheInName(at: position + 1)))
      if byte == .lineFeed || (isEscape && next == .lineFeed) { line &+= 1 }
      token.hasEscapes = token.hasEscapes || isEscape
      position &+= isEscape ? 2 : 1
    }
    token.kind = kind
    token.text = text.slice(first, position)
    token.quote = quote
    token.takesBackslashes = takesBackslashes
    position &+= 1
  }

  /// With no other sign of MySQL, `'O\'Li'` has an escape, and `'D:\',` has none.
  private func isApostropheInName(at offset: Int) -> Bool {
    guard offset < text.count, text[offset] == .apostrophe else { return false }
    let next = text.slice(offset + 1).first { $0 != .space }
    return next.map { $0.isLetter || $0.isDigit || $0 >= 0x80 } == true
  }

  private mutating func readString(between tag: Bytes) throws {
    guard let end = text.find(tag, from: position + tag.count) else { throw unclosedQuote }
    token.kind = .string
    token.text = text.slice(position + tag.count, end)
    pass(to: end + tag.count)
  }

  private var unclosedQuote: DirectoryError {
    DirectoryError(
      .malformed, "a quote opens here and is never closed, or the file is cut off",
      remedy: "Export the file again. A quote inside a string is written twice.", line: token.line)
  }

  @inline(__always)
  private mutating func skipComments() throws {
    while position < text.count {
      let byte = text[position]
      if byte.isSpace {
        if byte == .lineFeed { line &+= 1 }
        position &+= 1
      } else if try !(byte.is("-") || byte.is("/") || byte.is("#")) || !skipComment() {
        return
      }
    }
  }

  private mutating func skipComment() throws -> Bool {
    let rest = text.slice(position)
    if rest.hasPrefix("/*") {
      isMySQL = isMySQL || rest.hasPrefix("/*!")
      guard let end = text.find(Bytes("*/"), from: position + 2) else {
        throw DirectoryError.cutOff(inside: "a comment", line: line)
      }
      pass(to: end + 2)
      return true
    }
    guard rest.hasPrefix("--") || (rest.hasPrefix("#") && !startsTemporaryName) else { return false }
    position = text.endOfLine(from: position)
    return true
  }

  /// SQL Server's `INTO #staff`, and not MySQL's `#a comment`.
  private var startsTemporaryName: Bool {
    let followsKeyword = ["into", "table", "from", "update", "insert", "join"].contains(token.keyword)
    return followsKeyword && token.line == line && position + 1 < text.count && text[position + 1].isLetter
  }

  private mutating func pass(to offset: Int) {
    line += text.slice(position, offset).count { $0 == .lineFeed }
    position = offset
  }
}
