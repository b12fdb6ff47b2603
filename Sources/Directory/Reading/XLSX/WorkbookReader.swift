/// Reads every sheet of an xlsx workbook.
package struct WorkbookReader {
  /// What a workbook says of itself, without its cells.
  package struct Contents {
    /// That of the part which lists the sheets.
    package let path: String
    package let links: [ZipArchive.Relationship]
    package let sheets: [(name: String, path: String, isHidden: Bool)]
    package let formats: CellFormats
  }

  private let archive: ZipArchive
  private let new: ValueCollector

  package init(archive: ZipArchive, new: ValueCollector) {
    self.archive = archive
    self.new = new
  }

  package func read() throws -> [Sheet] {
    let contents = try contents()
    let reader = SheetReader(formats: contents.formats, new: new)
    let strings = contents.links.filter { $0.type.hasSuffix("/sharedStrings") }.prefix(1).map(\.path)
    try archive.read(strings + contents.sheets.map(\.path)) { index, part in
      guard index >= strings.count else { return try XMLParser.parse(consuming: part, handler: reader) }
      let sheet = contents.sheets[index - strings.count]
      try reader.readSheet(consuming: part, name: sheet.name, isHidden: sheet.isHidden)
    }
    return reader.sheets
  }

  package func contents() throws -> Contents {
    let path = try mainPart()
    var sheets: [(name: String, id: String, isHidden: Bool)] = []
    var formats = CellFormats()
    try archive.elements(of: path) { element, _ in
      if element.name == "sheet" {
        let isHidden = ["hidden", "veryHidden"].contains(element["state"]?.string)
        sheets.append((element["name"]?.string ?? "", element["id"]?.string ?? "", isHidden))
      } else if element.name == "workbookPr", let flag = element["date1904"] {
        formats.countsFrom1904 = flag == "1" || flag == "true"
      }
    }
    let parts = try archive.relationships(of: path)
    if let styles = parts.first(where: { $0.type.hasSuffix("/styles") }) {
      try archive.elements(of: styles.path) { element, parent in
        let id = element["numFmtId"]?.wholeNumber ?? 0
        if parent == "numFmts" { formats.define(id, as: element["formatCode"]?.string ?? "") }
        if parent == "cellXfs" { formats.addStyle(format: id) }
      }
    }
    let paths = Dictionary(parts.map { ($0.id, $0.path) }) { first, _ in first }
    let found = try sheets.map { sheet in
      guard let path = paths[sheet.id], archive.contains(path) else { throw DirectoryError.damaged("workbook") }
      return (sheet.name, path, sheet.isHidden)
    }
    return Contents(path: path, links: parts, sheets: found, formats: formats)
  }

  /// The path of the part that lists the sheets.
  private func mainPart() throws -> String {
    let path =
      try archive.relationships(of: "").first { $0.type.hasSuffix("/officeDocument") }?.path ?? "xl/workbook.xml"
    guard archive.contains(path), path.hasSuffix(".xml"), !path.hasPrefix("word/"), !path.hasPrefix("ppt/") else {
      throw DirectoryError(
        .unsupported, "this is a zip archive, but not an xlsx workbook",
        remedy: "Save it as .xlsx or CSV, or unpack the archive and name the files in it.")
    }
    return path
  }
}
