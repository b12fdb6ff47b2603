/// Functions, procedures and triggers. The statements in them are not the script's.
extension SQLReader {
  static let routineWords: Set = ["function", "procedure", "proc", "trigger", "package", "event", "rule"]

  /// Passes a routine: in SQL Server and Oracle up to the end of its batch, and elsewhere to that of its statement.
  mutating func skipRoutine() throws {
    if let end = scanner.delimiter.flatMap({ scanner.text.find($0, from: scanner.position) }) ?? endOfBatch() {
      noteRows(before: end)
      return try scanner.resume(at: end)
    }
    var depth = 0
    while token.kind != .end, depth > 0 || !token.is(";") {
      let keyword = token.keyword
      try scanner.advance()
      if keyword == "case" || (keyword == "begin" && !token.keyword.hasPrefix("tran")) { depth += 1 }
      guard keyword == "end", !["if", "loop", "while", "repeat"].contains(token.keyword) else { continue }
      depth -= 1
      _ = try scanner.take(word: "case")
    }
  }

  /// Many rows in a routine are a script that lacks the end of a batch, or one that is to be called.
  private func noteRows(before end: Int) {
    let lines = scanner.text.slice(scanner.position, end).firstLines(.max)
    guard lines.count(where: { $0.head(6).equals(ignoringCase: "insert") }) > Self.mostInsertsInRoutine else { return }
    script.note("the INSERTs inside this routine are not carried out", line: line)
  }

  private static let mostInsertsInRoutine = 3

  /// Only SQL Server's `ALTER PROCEDURE` has a body.
  mutating func isAtAlteredRoutine() -> Bool {
    Self.routineWords.contains(token.keyword)
      && endOfBatch().map { !scanner.text.slice($0).trimmed.hasPrefix("/") } == true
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
