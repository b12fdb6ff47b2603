/// Functions, procedures and triggers. The statements in them are not the script's.
extension SQLReader {
  static let routineWords: Set = ["function", "procedure", "proc", "trigger", "package", "event", "rule"]

  /// Passes a routine, up to the `END` of its body. One with no such body runs to the end of its batch or statement.
  mutating func skipRoutine() throws {
    if let end = scanner.delimiter.flatMap({ scanner.text.find($0, from: scanner.position) }) {
      return try scanner.resume(at: end)
    }
    let batchEnd = endOfBatch()
    var mayHaveBody = !token.is(word: "package")
    var depth = 0
    while token.kind != .end, batchEnd.map({ scanner.start < $0 }) ?? (depth > 0 || !token.is(";")) {
      let keyword = token.keyword
      try scanner.advance()
      // SQL Server's need no body, and then have blocks of their own.
      if depth == 0, ["if", "while", "case", "try"].contains(token.keyword), keyword != "begin" || token.is(word: "try")
      {
        mayHaveBody = mayHaveBody && batchEnd == nil
      }
      if keyword == "case" || (keyword == "begin" && !token.keyword.hasPrefix("tran")) { depth += 1 }
      guard keyword == "end", !["if", "loop", "while", "repeat"].contains(token.keyword) else { continue }
      depth -= 1
      _ = try scanner.take(word: "case")
      if depth == 0, mayHaveBody, token.is(";") || batchEnd != nil { return }
    }
  }

  /// Where the next line is that has only SQL Server's `GO` or Oracle's `/`.
  private mutating func endOfBatch() -> Int? {
    let text = scanner.text
    if knownBatchEnd < scanner.position {
      knownBatchEnd = scanner.position
      while knownBatchEnd < text.count {
        let line = text.slice(knownBatchEnd, text.endOfLine(from: knownBatchEnd))
        if line.trimmed == "/" || line.trimmed.equals(ignoringCase: "go") { break }
        knownBatchEnd += line.count + 1
      }
    }
    return knownBatchEnd < text.count ? knownBatchEnd : nil
  }
}
