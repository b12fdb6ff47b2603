extension Syntax {
  /// Tells the syntax of UTF-8 text from how it starts. The `ending` of its name counts only where that leaves it open.
  /// A property list is taken for XML until it is parsed.
  package init(of text: Bytes, ending: String, separator: UInt8?) throws {
    let start = text.trimmed
    guard let first = start.first else {
      throw DirectoryError(
        .malformed, "the file is empty", remedy: "Export it again, and check that the export finishes.", line: 1)
    }
    if first.is("<") {
      self = start.head(Self.markupSampleSize).string.lowercased().withBytes(Self.syntax(ofMarkup:))
      return
    }
    let isNamedYAML = (ending == "yaml" || ending == "yml") && YAMLReader.mayRecognise(start)
    if !isNamedYAML, SQLReader.recognises(start, isNamedSo: ending == "sql") {
      self = .sql
    } else if !isNamedYAML, JSONReader.recognises(text) {
      self = .json
    } else if !isNamedYAML, LDIFReader.recognises(start) {
      self = .ldif
    } else if separator == nil, isNamedYAML || YAMLReader.recognises(start) {
      self = .yaml
    } else {
      self = .separated(separator ?? SeparatorSniffer.separator(of: text))
    }
  }

  private static let markupSampleSize = 4096

  /// `start` is in lower case.
  private static func syntax(ofMarkup start: Bytes) -> Syntax {
    var root = start.trimmed
    while root.hasPrefix("<?") || root.hasPrefix("<!--") {
      let close = Bytes(root.hasPrefix("<?") ? "?>" : "-->")
      root = root.find(close).map { root.slice($0 + close.count).trimmed } ?? .empty
    }
    func has(_ text: StaticString) -> Bool { root.find(Bytes(text)) != nil }

    let pageTags: [StaticString] = ["<!doctype html", "<html", "<head>", "<body", "<meta ", "<script"]
    if pageTags.contains(where: root.hasPrefix) { return .html }
    // Web applications send a bare table as "Excel": `<div><table><tr><th>Name`.
    let fragmentTags: [StaticString] = ["<table", "<div", "<style", "<title", "<center", "<font", "<h1", "<h2", "<h3"]
    if fragmentTags.contains(where: root.hasPrefix), has("<tr"), has("<td") || has("<th") { return .html }
    if root.hasPrefix("<workbook") || root.hasPrefix("<ss:workbook"), has("office:spreadsheet") { return .excel2003 }
    return .xml
  }
}
