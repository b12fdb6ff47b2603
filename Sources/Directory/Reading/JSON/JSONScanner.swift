/// The tokens of JSON, and of JSON as people type it. Numbers keep their digits, and lines are counted.
package struct JSONScanner {
  let text: Bytes
  package var position = 0
  private(set) var line = 1
  private let unescaped = ByteBuffer()

  private static var byteOrderMarkLead: UInt8 { 0xEF }

  package init(_ text: Bytes) { self.text = text }

  /// Moves past text that another scanner has read.
  mutating func jump(to position: Int, lines: Int) {
    self.position = position
    line += lines
  }

  /// The next byte that is not white space or in a comment, without passing it.
  @inline(__always)
  package mutating func peek() throws -> UInt8? {
    while position < text.count {
      let byte = text[position]
      if byte > .space, !byte.is("/"), byte != Self.byteOrderMarkLead { return byte }
      if byte.isSpace {
        if byte == .lineFeed { line &+= 1 }
        position &+= 1
      } else if try !passComment() {
        return byte
      }
    }
    return nil
  }

  /// Passes a comment, or the byte-order mark that each of several joined files may start with.
  private mutating func passComment() throws -> Bool {
    let rest = text.slice(position)
    if rest.hasPrefix("\u{FEFF}") {
      position += 3
    } else if rest.hasPrefix("//") {
      position = text.endOfLine(from: position)
    } else if rest.hasPrefix("/*") {
      guard let end = rest.find(Bytes("*/"), from: 2) else {
        throw DirectoryError.cutOff(inside: "a comment", line: line)
      }
      line += rest.line(at: end) - 1
      position += end + 2
    } else {
      return false
    }
    return true
  }

  /// Reads the string that starts here. If it has escapes, the result is a copy that lasts until the next call.
  @inline(__always)
  package mutating func string() throws -> (value: Bytes, isCopy: Bool) {
    let quote = text[position]
    let start = position &+ 1
    position = text.skip(from: start, to: quote, .backslash, .lineFeed, quote)
    guard position < text.count, text[position] == quote else { return (try unescape(from: start, quote: quote), true) }
    position &+= 1
    return (text.slice(start, position &- 1), false)
  }

  private mutating func unescape(from start: Int, quote: UInt8) throws -> Bytes {
    unescaped.truncate()
    position = start
    while true {
      let stop = text.skip(from: position, to: quote, .backslash, .lineFeed, quote)
      try Limit.fieldSize.check(unescaped.count + stop - position, line: line)
      unescaped.append(text.slice(position, stop))
      position = stop + 1
      if stop < text.count, text[stop] == quote { return unescaped.bytes }
      guard position < text.count else { throw DirectoryError.cutOff(inside: "a string", line: line) }
      guard text[stop] == .backslash else {
        throw fault("a string is not closed on this line", "Add the closing quote, or write the line break as \\n.")
      }
      try appendEscape()
    }
  }

  private mutating func appendEscape() throws {
    let letter = text[position]
    position += 1
    switch letter {
    case "n": unescaped.append(.lineFeed)
    case "t": unescaped.append(.tab)
    case "r": unescaped.append(.carriageReturn)
    case "b": unescaped.append(8)
    case "f": unescaped.append(12)
    case "\"", "'", "\\", "/": unescaped.append(letter)
    case "u":
      guard let value = text.hexNumber(at: position, length: 4) else {
        if position + 4 > text.count { throw DirectoryError.cutOff(inside: "a string", line: line) }
        fallthrough
      }
      position += 4
      unescaped.append(scalar: completingPair(value))
    default: throw fault("a backslash here starts no escape that JSON knows", "Write a backslash itself as \\\\.")
    }
  }

  /// The character that a UTF-16 unit stands for, with the escape that follows if the two are a pair: `\ud83d\ude00`.
  private mutating func completingPair(_ lead: UInt32) -> UInt32 {
    guard UTF16.isLeadSurrogate(UInt16(lead)), text.slice(position).hasPrefix("\\u"),
      let trail = text.hexNumber(at: position + 2, length: 4), UTF16.isTrailSurrogate(UInt16(trail))
    else { return lead }
    position += 6
    return 0x10000 + (lead & 0x3FF) << 10 + trail & 0x3FF
  }

  /// Reads a number, a constant or a bare key. It is empty if none starts here.
  @inline(__always)
  package mutating func word() -> Bytes {
    let start = position
    while position < text.count {
      let byte = text[position]
      switch byte {
      case _ where byte.isDigit || byte.isLetter || byte >= 0x80: position &+= 1
      case "_", ".", "-", "+", "$": position &+= 1
      default: return text.slice(start, position)
      }
    }
    return text.slice(start, position)
  }

  func fault(_ cause: String, _ remedy: Phrase) -> DirectoryError {
    DirectoryError(.malformed, cause, remedy: remedy, line: line)
  }
}
