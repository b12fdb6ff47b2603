/// How a dump starts and ends.
extension SQLReader {
  private static let sampleSize = 1 << 16
  private static let longestOpening = 200

  /// Whether the text starts with a comment or a statement, and goes on to make or fill a table.
  static func recognises(_ text: Bytes, isNamedSo: Bool) -> Bool {
    let opening = text.head(text.head(longestOpening).prefix(while: \.isLetter).count).string.lowercased()
    let isKeyword = statementWords.contains(opening) || lineCommands.contains(opening)
    let opensWithWord = isKeyword && text.count > opening.count && !text[opening.count].is(",")
    let opensWithComment = text.hasPrefix("--") || text.hasPrefix("/*") || text.hasPrefix("#") || text.hasPrefix("\\")
    guard isNamedSo || opensWithComment || opensWithWord else { return false }
    if isNamedSo, opensWithComment || opensWithWord { return true }
    return text.head(sampleSize).firstLines(.max).contains { line in
      let start = line.trimmed.head(longestOpening).string.lowercased()
      let isCopy = start.hasPrefix("copy ") && line.find(Bytes("FROM stdin")) != nil
      return isCopy || ["create table ", "insert into ", "insert [", "replace into "].contains(where: start.hasPrefix)
    }
  }

  /// mysqldump and pg_dump say when they have finished.
  func missingEnd(at place: SourceLocation) -> Problem? {
    let text = scanner.text
    let marks: [(opening: StaticString, end: StaticString)] = [
      ("-- MySQL dump 1", "-- Dump completed"), ("-- MariaDB dump 1", "-- Dump completed"),
      ("-- PostgreSQL database dump", "database dump complete"),
    ]
    guard let mark = marks.first(where: { text.head(Self.longestOpening).find(Bytes($0.opening)) != nil }) else {
      return nil
    }
    guard text.slice(max(0, text.count - Self.sampleSize)).find(Bytes(mark.end)) == nil else { return nil }
    let message: Phrase = "the dump lacks the comment that ends a whole one, so it may be cut off"
    var problem = Problem(.warning, .partialExport, at: place, message)
    problem.showsCut = true
    return problem
  }
}
