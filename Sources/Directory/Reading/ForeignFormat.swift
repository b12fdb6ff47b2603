/// Names files that are saved in place of an export, or in a form that is not read, and says what to save instead.
enum ForeignFormat {
  /// Throws if the raw bytes start as those of a format that is not read do.
  static func refuseBinary(_ bytes: Bytes) throws {
    if bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
      if bytes.find(Bytes("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k")) != nil {
        throw refusal("an encrypted workbook", "Open it, and save a copy as .xlsx or CSV without the password.")
      }
      throw refusal("an old Excel workbook (.xls) or another old Office file", "Open it, and save it as .xlsx or CSV.")
    }
    if bytes.hasPrefix("bplist0") {
      throw refusal("a binary property list", "Convert it to an XML one: plutil -convert xml1 FILE")
    }
    if bytes.hasPrefix("%PDF-") {
      throw refusal("a PDF, which holds pages and no records", "Export the report again as CSV or .xlsx.")
    }
    if bytes.hasPrefix("```") {
      throw refusal("text inside a Markdown code fence", "Remove the lines of backticks at its start and its end.")
    }
    if bytes.hasPrefix("SQLite format 3") { throw refusal("a SQLite database", "Export its tables as CSV.") }
  }

  /// Throws if the text starts with a comment or a statement, and goes on to make or fill a table.
  static func refuseSQL(_ text: Bytes) throws {
    let opening = text.head(16).string.lowercased()
    let openings = [
      "--", "/*", "#", "create ", "insert ", "drop ", "set ", "use ", "begin", "start ", "pragma ", "lock ",
    ]
    guard openings.contains(where: opening.hasPrefix) else { return }
    let hasStatement = text.head(sampleSize).firstLines(.max).contains { line in
      line.head(13).equals(ignoringCase: "create table ") || line.head(12).equals(ignoringCase: "insert into ")
    }
    if hasStatement {
      throw refusal("an SQL dump", "Load it into a database, and export the tables of people and departments as CSV.")
    }
  }

  /// Throws if the first lines are all keys, items or what is indented below them. A CSV file may have
  /// `Report: Staff` above its headings, but not all the way down.
  static func refuseYAML(_ text: Bytes) throws {
    let lines = text.head(sampleSize).firstLines(yamlSampleLines).filter { !$0.trimmed.hasPrefix("#") }
    let allFit = lines.allSatisfy { line in
      isYAMLKey(line) || line.hasPrefix("-") || line.hasPrefix(" ") || line.hasPrefix("%YAML")
    }
    if allFit, lines.count > 1, lines.contains(where: isYAMLKey) {
      throw refusal("YAML", "Convert it to JSON, for example with: yq -o=json FILE")
    }
  }

  private static let sampleSize = 1 << 16
  private static let yamlSampleLines = 40

  /// `name: Ana`, `  reports:` or `- id: 7`.
  private static func isYAMLKey(_ line: Bytes) -> Bool {
    let colon = line.skip(to: UInt8(ascii: ":"))
    guard colon > 0, colon < line.count else { return false }
    let endsWord = colon + 1 == line.count || line[colon + 1] == .space
    return endsWord && !line.head(colon).contains { ",;|\t".utf8.contains($0) }
  }

  /// For a web page that holds no table of records.
  static var pageWithoutTable: DirectoryError {
    refusal(
      "an HTML page with no table of records, perhaps a login or error page saved in place of the export",
      "Sign in and download the export again. If it opens in Excel, save it there as .xlsx or CSV.")
  }

  private static func refusal(_ what: String, _ remedy: Phrase) -> DirectoryError {
    DirectoryError(.unsupported, "this is \(what)", remedy: remedy, line: 1)
  }
}
