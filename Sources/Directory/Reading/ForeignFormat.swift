/// Names files that are saved in place of an export, or in a form that is not read, and says what to save instead.
enum ForeignFormat {
  /// Throws if the raw bytes start as those of a format that is not read do.
  static func refuseBinary(_ bytes: Bytes) throws {
    // The first record of Excel 2, 3 and 4.
    if [0, 2, 4].contains(where: { bytes.starts(with: [9, $0]) }), bytes.count > 3, bytes[3] == 0 {
      throw refusal("a workbook from before Excel 5", "Open it, and save it as .xlsx or CSV.")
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
  }

  static var otherOfficeFile: DirectoryError {
    refusal("an old Office file, but not a workbook", "Copy its table into a spreadsheet, and save that as .xlsx.")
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
