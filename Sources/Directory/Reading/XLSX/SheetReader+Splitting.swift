import Platform

extension SheetReader {
  /// Reads a sheet's part, with the rows after `middle` on a second thread, and with the same result as on one.
  ///
  /// A second parser takes those rows, after the part's own opening. If that is well formed, the first parser steps over
  /// them. Otherwise it reads on alone, and meets any fault itself.
  func read(consuming buffer: ByteBuffer, splittingNear middle: Int?) throws {
    let text = buffer.bytes
    let parser = try XMLParser(handler: self)
    var position = parser.skipToStart(of: text)
    if let middle, let (opening, rows) = Self.laterRows(in: text, after: middle), position < opening {
      let start = Array(text.slice(position, opening))
      let other = try sibling()
      var isRead = false
      try together(
        { try parser.feed(position..<rows.lowerBound, consuming: buffer) },
        { isRead = (try? other.read(text.slice(rows.lowerBound, rows.upperBound), after: start)) != nil })
      position = rows.lowerBound
      if isRead, try parser.isCaughtUp() {
        buffer.discard(rows)
        try sheet.append(&other.sheet, shift: try new.take(other.new))
        row = other.row
        position = rows.upperBound
      }
    }
    try parser.feed(position..<text.count, consuming: buffer)
    try parser.finish()
  }

  private func read(_ rows: Bytes, after opening: [UInt8]) throws {
    let parser = try XMLParser(handler: self)
    try opening.withUnsafeBytes { try parser.feed(Bytes($0)) }
    try parser.feed(rows)
    try parser.feed(Bytes("</sheetData></worksheet>"))
    try parser.finish()
  }

  /// Where the rows begin, and those from the first one after `middle` that says its number.
  private static func laterRows(in text: Bytes, after middle: Int) -> (opening: Int, rows: Range<Int>)? {
    let list = Bytes("<sheetData>")
    guard let opening = text.head(middle).find(list), let start = text.find(Bytes("<row r=\""), from: middle),
      let end = (start..<text.count).reversed().first(where: {
        text[$0].is("<") && text.slice($0).hasPrefix("</sheetData>")
      })
    else { return nil }
    return (opening + list.count, start..<end)
  }
}
