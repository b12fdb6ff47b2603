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

  /// Throws if the text is a web page, or a spreadsheet in Excel's old XML.
  static func refuseMarkup(_ text: Bytes) throws {
    try text.head(2048).string.lowercased().withBytes { start in
      var rest = start.trimmed
      while rest.hasPrefix("<?") || rest.hasPrefix("<!--") {
        let close = Bytes(rest.hasPrefix("<?") ? "?>" : "-->")
        rest = rest.find(close).map { rest.slice($0 + close.count).trimmed } ?? .empty
      }
      let tags: [StaticString] = ["<!doctype html", "<html", "<head>", "<body", "<meta ", "<script"]
      if tags.contains(where: rest.hasPrefix) {
        throw refusal(
          "an HTML page, perhaps a login or error page saved in place of the export",
          "Sign in and download the export again. If it opens in Excel, save it there as .xlsx or CSV.")
      }
      if rest.hasPrefix("<workbook"), rest.find(Bytes("office:spreadsheet")) != nil {
        throw refusal("an Excel 2003 XML spreadsheet", "Open it, and save it as .xlsx or CSV.")
      }
    }
  }

  private static func refusal(_ what: String, _ remedy: String) -> DirectoryError {
    DirectoryError(.unsupported, "this is \(what)", remedy: remedy, line: 1)
  }
}
