/// Carries a plan out in an xlsx workbook, in place. Every sheet is written again, since its formulas may refer to rows
/// that move. Styles, pictures and the like stay byte for byte.
struct WorkbookPatch {
  /// The columns that will not be read back as the plan spells them.
  private(set) var uncheckedColumns: Set<String> = []
  private(set) var notes: [String] = []

  private let archive: ZipArchive
  private let contents: WorkbookReader.Contents
  /// By the sheets' names, in lower case.
  private var changes: [String: SheetChanges] = [:]
  /// The parts that are written anew, or with nil left out, by their paths in lower case.
  private var parts: [String: [UInt8]?] = [:]

  /// What belongs to a sheet and counts its rows, by the ends of the types of its relationships.
  private static let sheetPartTypes = ["/table", "/comments", "/threadedComment", "/drawing", "/vmlDrawing"]
  /// The elements of a workbook that come before `calcPr`.
  private static let beforeCalculation = ["sheets", "functionGroups", "externalReferences", "definedNames"]

  init(_ archive: ZipArchive, from old: Organization, to planned: Organization) throws {
    self.archive = archive
    var text = FrozenText()
    let collector = ValueCollector(TextBuilder(after: text))
    let reader = WorkbookReader(archive: archive, new: collector)
    contents = try reader.contents()
    let grids = try reader.read().map(\.table)
    text.append(collector.finish())
    let patches = try TablePatch.all(from: old, to: planned) { sheet, line in
      guard let grid = grids.first(where: { $0.name == sheet }) ?? grids.first(where: { $0.count > 0 }) else {
        return []
      }
      let rows = (0..<grid.lines.partitionPoint { $0 >= line }).suffix(TablePatch.mostHeadingRows).reversed()
      return rows.map { row in grid.columns.map { text[$0[row]].string } }
    }
    for (sheet, own) in Dictionary(grouping: patches.filter { !$0.isEmpty }, by: \.sheet) {
      let index = grids.firstIndex { $0.name == sheet } ?? grids.firstIndex { $0.count > 0 } ?? 0
      changes[contents.sheets[index].name.lowercased()] = SheetChanges(own)
    }
    guard !changes.isEmpty else { return }
    guard !archive.names.contains(where: { $0.hasPrefix("_xmlsignatures/") }) else {
      throw Plan.refusal("it is signed, and a change would break the signature", first: "Remove the signature.")
    }
    try rewriteSheets()
    try rewriteCharts()
    try rewriteWorkbook()
  }

  func bytes() throws -> [UInt8] {
    try Output.bytes { output in
      let zip = ZipWriter(to: output, mostEntries: archive.names.count)
      for name in archive.names where !name.hasSuffix("/") {
        guard let bytes = try parts[name.lowercased()] ?? original(name) else { continue }
        try zip.add(name) { $0.write(bytes) }
      }
      try zip.finish()
    }
  }

  private func original(_ path: String) throws -> [UInt8]? { try archive.contents(of: path).map { Array($0.bytes) } }

  private func element(_ path: String) throws -> XMLContainer {
    XMLContainer(try (parts[path.lowercased()] ?? original(path)) ?? [])
  }

  private mutating func change(_ path: String, _ edit: (inout XMLContainer) throws -> Void) throws {
    guard archive.contains(path) else { return }
    var root = try element(path)
    try edit(&root)
    parts[path.lowercased()] = root.text
  }

  private mutating func moveReferences(in path: String, on sheet: String?) throws {
    var mover = ReferenceMover(of: changes, on: sheet)
    try change(path) { root in root = try mover.moved(root) ?? root }
  }

  private mutating func rewriteSheets() throws {
    let sheets = try contents.sheets.map { SheetXML(name: $0.name, path: $0.path, text: try original($0.path) ?? []) }
    let stale = StaleFormulas(in: sheets, after: changes, tables: try tables())
    var unsavedCount = 0
    var usedStrings: Set<Int> = []
    for var sheet in sheets {
      var rewriter = RowRewriter(of: sheet, changes: changes, stale: stale, formats: contents.formats)
      let rows = try rewriter.rows()
      var mover = ReferenceMover(of: changes, on: sheet.key)
      sheet.frame = try mover.moved(sheet.frame) ?? sheet.frame
      parts[sheet.path.lowercased()] = sheet.text(rows: rows)
      uncheckedColumns.formUnion(rewriter.uncheckedColumns)
      unsavedCount += rewriter.unsavedCount
      usedStrings.formUnion(SharedStrings.used(in: rows, prefix: sheet.frame.prefix))

      guard changes[sheet.key] != nil else { continue }
      try change(ZipArchive.linksPath(of: sheet.path)) { links in
        links.parts.removeAll { mover.droppedLinks.contains($0.text.attribute("Id") ?? "") }
      }
      for link in try archive.relationships(of: sheet.path)
      where Self.sheetPartTypes.contains(where: link.type.hasSuffix) {
        try moveReferences(in: link.path, on: sheet.key)
      }
    }
    for link in contents.links where link.type.hasSuffix("/sharedStrings") {
      try change(link.path) { SharedStrings.clear(&$0, except: usedStrings) }
    }
    guard unsavedCount > 0 else { return }
    notes.append(
      "the plan changes what \(Wording.count(unsavedCount, "formula")) may give; to have their values, open the result "
        + "in a spreadsheet and save it")
  }

  private func tables() throws -> [String: StaleFormulas.Table] {
    var tables: [String: StaleFormulas.Table] = [:]
    for sheet in contents.sheets {
      for link in try archive.relationships(of: sheet.path) where link.type.hasSuffix("/table") {
        let table = try element(link.path)
        guard let name = table["displayName"], let area = table["ref"].flatMap({ CellArea($0) }) else { continue }
        let columns = (table.child("tableColumns")?.children ?? []).map {
          $0.text.attribute("name")?.lowercased() ?? ""
        }
        tables[name.lowercased()] = StaleFormulas.Table(sheet: sheet.name.lowercased(), area: area, columns: columns)
      }
    }
    return tables
  }

  /// Charts and pivot tables name the sheets that they draw on.
  private mutating func rewriteCharts() throws {
    for path in archive.names where path.hasSuffix(".xml") {
      let isPivot = path.contains("/pivotCacheDefinition")
      if isPivot || path.contains("/charts/chart") { try moveReferences(in: path, on: nil) }
      if isPivot { try change(path) { $0["refreshOnLoad"] = "1" } }
    }
  }

  /// A spreadsheet is asked to work all formulas out on opening. It then makes its own list of their order again.
  private mutating func rewriteWorkbook() throws {
    try moveReferences(in: contents.path, on: nil)
    try change(contents.path) { book in
      var settings = book.child("calcPr") ?? XMLContainer(Array("<\(book.prefix)calcPr/>".utf8))
      settings["fullCalcOnLoad"] = "1"
      book.parts.removeAll { $0.localName == "calcPr" }
      let place = book.parts.lastIndex { Self.beforeCalculation.contains($0.localName) }.map { $0 + 1 }
      book.parts.insert(NativePart(name: "calcPr", lead: [], text: settings.text), at: place ?? book.parts.endIndex)
    }
    for chain in contents.links where chain.type.hasSuffix("/calcChain") {
      parts[chain.path.lowercased()] = .some(nil)
      try change(ZipArchive.linksPath(of: contents.path)) { $0.parts.removeAll { $0.text.attribute("Id") == chain.id } }
      try change("[Content_Types].xml") { $0.parts.removeAll { $0.text.attribute("PartName") == "/" + chain.path } }
    }
  }
}
