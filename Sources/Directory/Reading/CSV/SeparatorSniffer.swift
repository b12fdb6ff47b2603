/// Works out what separates the cells of a text table.
enum SeparatorSniffer {
  private static let sampleSize = 1 << 18
  private static let sampleRows = 200

  /// The separator that Excel's `sep=;` first line names, and the length of that line.
  static func hint(in text: Bytes) -> (separator: UInt8, length: Int)? {
    let hint = text.first == .quote ? text.slice(1) : text
    let key = hint.head("sep=".count)
    guard key.equals(ignoringCase: "sep="), let separator = hint.slice(key.count).first else { return nil }
    guard separator < 0x80, ![.lineFeed, .carriageReturn, .quote].contains(separator) else { return nil }
    return (separator, text.endOfLine())
  }

  /// The separator that splits the most of the first rows into one same number of cells.
  static func separator(of text: Bytes) -> UInt8 {
    if let hint = hint(in: text) { return hint.separator }
    var best = (byte: UInt8(ascii: ","), rows: 0, width: 0)
    for (_, byte) in Syntax.separators {
      let widths = Dictionary(separatorCounts(byte, in: text.head(sampleSize)).map { ($0, 1) }, uniquingKeysWith: +)
      for (width, rows) in widths where width > 0 && (rows, width) > (best.rows, best.width) {
        best = (byte, rows, width)
      }
    }
    return best.byte
  }

  /// How often the byte stands outside quotes in each of the first rows.
  private static func separatorCounts(_ separator: UInt8, in text: Bytes) -> [Int] {
    var counts = [0]
    var isQuoted = false
    var mayOpen = true
    for byte in text {
      if byte == .quote, isQuoted || mayOpen {
        isQuoted = !isQuoted
        mayOpen = true
      } else if !isQuoted {
        if byte == separator { counts[counts.count - 1] += 1 }
        if byte == .lineFeed || byte == .carriageReturn { counts.append(0) }
        if counts.count > sampleRows { break }
        mayOpen = byte.isSpace || byte.is(",") || byte.is(";") || byte.is("|")
      }
    }
    return counts
  }
}
